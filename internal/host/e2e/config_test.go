package e2e

import (
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/mcp/mcptest"
)

func TestConfigAndProfilesFillInputs(t *testing.T) {
	h := labHome(t)
	h.Configure(`
plugins:
  lab:
    text: 1.10
    tags: [a, "b,c"]
    limits: {count: 1}
profiles:
  staging:
    lab:
      limits.count: 2
  other:
    net: {server: "127.0.0.1"}
`)
	equal(t, "config", h.OK("lab", "echo"), `{"count":1,"tags":["a","b,c"],"text":"1.10"}`+"\n")
	expect.Contains(t, h.OK("lab", "echo", "--profile", "staging"), `"count":2,`, `"text":"1.10"`)
	expect.Contains(t, h.OK("lab", "echo", "--profile", "staging", "--count", "3"), `"count":3,`)
	expect.Contains(t, h.Fails(1, "core.profile.unknown", "lab", "echo", "--profile", "prod"), "other, staging")
	expect.Contains(t, h.Fails(2, "core.usage", "lab", "echo", "--profile", ""), "is empty")
	h.Fails(1, "core.profile.empty", "lab", "echo", "--profile", "other")

	h.Env = append(h.Env, "RTA_LAB_TOKEN=open sesame")
	expect.Contains(t, h.OK("lab", "login", "--profile", "staging"), `welcome by cli in profile "staging"`)
}

func TestConfigMistakesAreNamedWithTheirLine(t *testing.T) {
	h := labHome(t)
	for content, want := range map[string]string{
		"plugins:\n  lab:\n    txet: a\n":                   "config.yaml:3: unknown key plugins.lab.txet",
		"plugins:\n  lab:\n    limits:\n      count: ten\n": "config.yaml:4: plugins.lab.limits.count must be a whole number",
		"\nplugin:\n  lab: {}\n":                            `config.yaml:2: unknown key "plugin"`,
	} {
		h.Configure(content)
		expect.Contains(t, h.Fails(1, "core.config.invalid", "lab", "echo"), want)
		report := h.Run("doctor")
		equal(t, "doctor's exit", report.Exit, 1)
		expect.Contains(t, report.Stdout, want)
		h.OK("plugin", "list")
	}
}

func TestDirectoriesFollowTheEnvironment(t *testing.T) {
	h := newHome(t)
	h.Env = append(h.Env, "XDG_CONFIG_HOME="+h.Work+"/c", "XDG_DATA_HOME="+h.Work+"/d")
	h.Install("lab", labPackage)
	h.WriteFile(h.Work+"/c/rta/config.yaml", "plugins: {lab: {text: xdg}}")
	expect.Contains(t, h.OK("lab", "echo"), "xdg")
	equal(t, "XDG data", exists(h.Work+"/d/rta/trust.json"), true)

	h.Env = append(h.Env, "RTA_CONFIG="+h.WriteFile("own.yaml", "plugins: {lab: {text: own}}"), "RTA_DATA_DIR=relative")
	h.Fails(1, "plugin.untrusted", "lab", "echo")
	h.OK("plugin", "trust", "lab")
	expect.Contains(t, h.OK("lab", "echo"), "own")
	equal(t, "own data", exists(h.Work+"/relative/trust.json"), true)
}

// An MCP client's settings name a command, its arguments and its environment, and no shell reads them.
func TestTildeThatNoShellHasSeen(t *testing.T) {
	h := newHome(t)
	h.Env = append(h.Env, "RTA_CONFIG=~/own.yaml", "RTA_DATA_DIR=~/data")
	h.WriteFile("own.yaml", "plugins: {lab: {text: own}}")
	h.Install("lab", labPackage)
	expect.Contains(t, h.OK("lab", "echo"), "own")
	equal(t, "data at home", exists(h.Dir+"/data/trust.json"), true)

	h.WriteFile("project/notes", "")
	expect.Contains(t, mcptest.Stdio(t, h, "--as", "tester", "--root", "~/project").InitializeResult().Instructions, h.Dir+"/project")
}

func TestDoctorNoticesAConfigUnderTheOtherExtension(t *testing.T) {
	h := newHome(t)
	expect.Contains(t, h.OK("doctor"), "config.yaml (not there yet)")
	misnamed := h.WriteFile(h.Config+"/config.yml", "plugins: {}")
	expect.Contains(t, h.Run("doctor").Stdout, misnamed+" is not read", "mv "+misnamed+" "+h.Config+"/config.yaml")
	h.Fails(1, "core.config.invalid", "mcp", "serve", "--as", "bot")
}
