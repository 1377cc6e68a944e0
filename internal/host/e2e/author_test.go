package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/hosttest"
)

// authorHome returns a home in which Go works, with the caches and settings of the real one.
func authorHome(t *testing.T) *hosttest.Home {
	t.Helper()
	if testing.Short() {
		t.Skip("it has rta build a plugin")
	}
	h := newHome(t)
	out, err := exec.Command("go", "env", "-json", "GOCACHE", "GOMODCACHE", "GOPROXY", "GOSUMDB", "GOFLAGS", "GOROOT", "CGO_ENABLED").Output()
	expect.NoError(t, err)
	settings := parse[map[string]string](t, string(out))
	for name, value := range settings {
		h.Env = append(h.Env, name+"="+value)
	}
	for _, name := range []string{"SSL_CERT_FILE", "SSL_CERT_DIR", "HTTPS_PROXY"} {
		h.Env = append(h.Env, name+"="+os.Getenv(name))
	}
	// Go's telemetry would write to the home directory from a process that outlives the test.
	shell(t, h, settings["GOROOT"]+"/bin/go telemetry off")
	h.Env = append(h.Env, "PATH="+h.Bin+":"+settings["GOROOT"]+"/bin:/usr/bin:/bin", "GOWORK=off")
	return h
}

func shell(t *testing.T, h *hosttest.Home, script string) string {
	t.Helper()
	r := h.Wait(h.Program("sh", "-ec", script))
	if r.Exit != 0 {
		t.Fatalf("%s: exit %d\n%s%s", script, r.Exit, r.Stdout, r.Stderr)
	}
	return r.Stdout
}

func checkout(t *testing.T) string {
	root, err := filepath.Abs("../../..")
	expect.NoError(t, err)
	return root
}

// newWeather scaffolds a plugin, moves into it, and returns a way to change its source.
func newWeather(t *testing.T) (h *hosttest.Home, edit func(old, replacement string)) {
	h = authorHome(t)
	h.OK("plugin", "new", "weather", "--rta-source", checkout(t))
	h.Work += "/rta-plugin-weather"
	return h, func(old, replacement string) {
		source := expect.File(t, h.Work+"/main.go")
		expect.Contains(t, source, old)
		h.WriteFile(h.Work+"/main.go", strings.Replace(source, old, replacement, 1))
	}
}

func TestScaffoldPassesItsChecks(t *testing.T) {
	h := authorHome(t)
	h.OK("plugin", "new", "weather", "--dir", "my weather", "--module", "example.com/weather")
	h.Work += "/my weather"
	expect.Contains(t, expect.File(t, h.Work+"/go.mod"), "module example.com/weather", "=> ./.rta-sdk\n")
	equal(t, "unformatted or untidy", shell(t, h, "gofmt -l .; go mod tidy -diff"), "")
	shell(t, h, "go test ./...")
	expect.Contains(t, shell(t, h, "go tool rtavet -strict ./..."), "1 of 1 capabilities resolved", "0 errors, 0 notes")
	expect.Contains(t, h.OK("plugin", "dev"), "weather.greet", "rta weather greet <name>", "free", "0 errors")
	equal(t, "the greeting", h.OK("plugin", "dev", "--", "weather", "greet", "world"), "Hello, world!\n")
	equal(t, "left in TMPDIR", list(t, h.Tmp), nil)
	equal(t, "anything was trusted", exists(h.Data+"/trust.json"), false)
}

func TestScaffoldRefusals(t *testing.T) {
	h := authorHome(t)
	for _, name := range []string{"Weather", "../up", "sys", "doctor"} {
		h.Fails(2, "core.usage", "plugin", "new", name)
	}
	h.Fails(1, "plugin.new.module", "plugin", "new", "weather", "--module", "two words")
	h.Fails(1, "plugin.new.source", "plugin", "new", "weather", "--rta-source", h.Dir)
	expect.Contains(t, h.OK("plugin", "new", "weather", "--dry-run"), "would write", "main.go")
	equal(t, "written", list(t, h.Work), nil)

	h.WriteFile(h.Work+"/main.go", "mine")
	h.Fails(1, "plugin.new.exists", "plugin", "new", "weather", "--dir", ".")
	equal(t, "written", list(t, h.Work), []string{"main.go"})
	equal(t, "my file", expect.File(t, h.Work+"/main.go"), "mine")
}

func TestDevShowsABrokenDeclarationAtItsLine(t *testing.T) {
	h, edit := newWeather(t)
	const broken = `Idempotent: true, Scope: "city",`
	edit("Idempotent: true,", broken)
	before, _, _ := strings.Cut(expect.File(t, h.Work+"/main.go"), broken)
	place := fmt.Sprintf("main.go:%d:", 1+strings.Count(before, "\n"))

	report := h.Run("plugin", "dev")
	equal(t, "exit", report.Exit, 1)
	expect.Contains(t, report.Stdout, place, broken, "^^^^^^", "registration/")
	expect.Contains(t, h.Run("plugin", "dev", "-o", "json").Stdout, place, `"id":"findings"`)
	expect.Contains(t, h.Fails(1, "plugin.invalid", "plugin", "dev", "--", "weather", "greet", "world"), place, broken)

	edit(broken, "Idempotent: 1,")
	expect.Contains(t, h.Fails(1, "plugin.dev.build", "plugin", "dev"), place)
}

func TestDevSaysWhyAPluginIsNotLoaded(t *testing.T) {
	h, edit := newWeather(t)
	edit("Greet someone", `Greet\u202e someone`)
	expect.Contains(t, h.Fails(1, "plugin.invalid", "plugin", "dev", "--", "weather", "greet", "world"), "U+202E")

	edit("func main() {", `func main() { _ = strings.Repeat("", len(Plugin().Name)-8);`)
	edit(`\u202e`, "")
	expect.Contains(t, h.Fails(1, "plugin.launch", "plugin", "dev"), "exited before its handshake", "panic: strings: negative Repeat count")
}

func TestDevFailsOnAFindingButStillRunsACommand(t *testing.T) {
	h, edit := newWeather(t)
	edit("answer in capitals", "like --loud")
	report := h.Run("plugin", "dev")
	equal(t, "exit", report.Exit, 1)
	expect.Contains(t, report.Stdout, "weather.greet", "spelling/")
	run := h.Run("plugin", "dev", "--", "weather", "greet", "world")
	equal(t, "the command", fmt.Sprint(run.Exit, " ", run.Stdout), "0 Hello, world!\n")
	expect.Contains(t, run.Stderr, "spelling/")
}

func TestDevOpensOnlyWhatIsDeclared(t *testing.T) {
	h := authorHome(t)
	lab := checkout(t) + "/internal/host/e2e/testdata/lab"
	report := h.Run("plugin", "dev", lab).Stdout
	expect.Contains(t, report, "ssh (~/.ssh), netrc (~/.netrc)", "rta plugin trust lab && rta plugin allow lab ssh netrc",
		"rta grant allow lab.wipe <file> --agent <agent>", "never")
	expect.Contains(t, h.OK("plugin", "dev", lab, "--", "lab", "read", h.WriteFile(".ssh/key", "open")), "open")
	closed := h.Run("plugin", "dev", lab, "--", "lab", "read", h.WriteFile(".aws/key", "closed"))
	equal(t, "refused", closed.Exit == 1, !strings.Contains(report, "not confined"))
	h.Fails(3, "core.confirm.required", "plugin", "dev", lab, "--", "lab", "wipe", "x")
}

func TestDevReadsAPluginForUpstreamWithoutRunningIt(t *testing.T) {
	h := authorHome(t)
	r := h.Run("plugin", "dev", checkout(t)+"/testdata/plugins/ledger")
	equal(t, "exit", r.Exit, 1)
	expect.Contains(t, r.Stdout, "netrc (~/.netrc)", "rta ledger ", "capabilities resolved")
	expect.Contains(t, r.Stderr, "plugin.dev.upstream")
}

func TestDevSaysWhatItLacksBeforeBuilding(t *testing.T) {
	h := newHome(t)
	for _, dir := range []string{"absent", h.WriteFile("main.go", "")} {
		expect.Contains(t, h.Fails(2, "core.usage", "plugin", "dev", dir), dir+" is not a directory")
	}
	h.Env = append(h.Env, "TMPDIR="+h.Tmp+"/absent")
	h.Fails(1, "plugin.tmpdir.unusable", "plugin", "dev")
}
