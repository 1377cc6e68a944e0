package config_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/host/config"
	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

var pg = plugin.Plugin{Name: "pg", Capabilities: []plugin.Capability{
	{ID: "pg.ping", Inputs: []plugin.Field{
		{Name: "host", Type: plugin.String, Config: "host"},
		{Name: "port", Type: plugin.Int, Config: "port"},
		{Name: "ca", Type: plugin.Path, Config: "tls.ca"},
		{Name: "skip", Type: plugin.StringSlice, Config: "skip"},
	}},
	{ID: "pg.dump", Inputs: []plugin.Field{{Name: "jobs", Type: plugin.Int, Config: "jobs"}}},
}}

// resolve returns the inputs that pg.ping gets from a file.
func resolve(content, profile string) (string, error) {
	c, err := config.Parse("f", []byte(content))
	var sources input.Sources
	if err == nil {
		err = c.Fill(&sources, pg, pg.Capabilities[0], profile)
	}
	if err != nil {
		return "", err
	}
	values, refusal := input.Resolve(pg.Capabilities[0], sources)
	if refusal != nil {
		return "", refusal
	}
	return fmt.Sprint(values), nil
}

const clean = "plugins:\n  pg:\n    host: db\n    port: 5432\n    jobs: 2\n    tls:\n      ca: ~/ca.pem\n"

func TestFormsOfTheSameFile(t *testing.T) {
	t.Setenv("HOME", "/home/ada")
	for name, content := range map[string]string{
		"clean":       clean,
		"BOM, CRLF":   "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"blank lines": "\n# mine\n---\n" + strings.ReplaceAll(clean, "\n", "  \n\n") + "---\n",
		"JSON":        `{"plugins": {"pg": {"host": "db", "port": "5432", "tls.ca": "~/ca.pem", "skip": null}}}`,
		"merged":      "profiles: {a: {pg: &base {host: db, port: 1}}}\nplugins: {pg: {<<: *base, port: 5432, tls.ca: ~/ca.pem}}",
	} {
		if got, err := resolve(content, ""); got != "map[ca:/home/ada/ca.pem host:db port:5432]" {
			t.Errorf("%s: got %s, %v", name, got, err)
		}
	}
	for _, empty := range []string{"", "# nothing\n", "plugins:\n", "plugins:\n  pg:\n"} {
		if got, err := resolve(empty, ""); got != "map[]" {
			t.Errorf("%q: got %s, %v", empty, got, err)
		}
	}
}

func TestMistakes(t *testing.T) {
	bomb := "plugins:\n  x:\n    k0: &k0 {a: 1}\n"
	for i := range 12 {
		bomb += fmt.Sprintf("    k%d: &k%[1]d {a: *k%d, b: *k%[2]d, c: *k%[2]d, d: *k%[2]d}\n", i+1, i)
	}
	for content, want := range map[string]string{
		clean + "    hots: a\n":                 "f:8: unknown key plugins.pg.hots",
		clean + "    tls.ca: b\n":               "f:8: plugins.pg.tls.ca is also set on line 7",
		clean + "    host: b\n":                 `f:8: the key "host" is also on line 3`,
		clean + "    skip: [a, [b]]\n":          "f:8: plugins.pg.skip must be a list of plain values",
		clean + "    confine: maybe\n":          "f:8: plugins.pg.confine must be on or off",
		clean + "    confine: [off]\n":          "f:8: plugins.pg.confine must be on or off",
		clean + "    confine: {open: [rel]}\n":  "f:8: plugins.pg.confine.open must be a list of paths",
		clean + "    confine: {by: jail}\n":     "f:8: plugins.pg.confine.by must be landlock or namespace",
		clean + "    confine: {opne: /a}\n":     "f:8: unknown key plugins.pg.confine.opne",
		clean + "---\nplugins: {}\n":            "f:8: a second document",
		clean + "\tport: 1\n":                   "tab character",
		"plugins:\n  pg:\n    port: [1]\n":      "f:3: plugins.pg.port must be a whole number",
		"plugins:\n  pg: db\n":                  "f:2: expected `key: value` lines under plugins.pg",
		"- plugins\n":                           "f:1: expected `key: value` lines at the top",
		"plugins: &p {pg: *p}\n":                "16 levels",
		bomb:                                    "20000 values",
		"#" + strings.Repeat("x", 256<<10):      "larger than 256 KiB",
		"profiles: {a: {pg: {confine: off}}}\n": "unknown key profiles.a.pg.confine",
	} {
		profile := ""
		if strings.HasPrefix(content, "profiles") {
			profile = "a"
		}
		if _, err := resolve(content, profile); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.200q: got %v, want %s", content, err, want)
		}
	}
}

func TestChecksCoverTheWholeFile(t *testing.T) {
	c, err := config.Parse("f", []byte("plugins:\n  pgg: {confine: off}\nprofiles:\n  a:\n    pg: {jobs: many}\n"))
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprint(c.Check(pg), c.Strays([]string{"pg"}), !c.Confinement("pg").Off, !c.Confinement("pgg").Off)
	if want := "[f:5: profiles.a.pg.jobs must be a whole number] [f:2: plugins.pgg is for a plugin that is not installed] true false"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// A file gives values, or an error of this package's that names the file.
func FuzzParse(f *testing.F) {
	f.Add(clean)
	f.Add("profiles: {a: {pg: &b {skip: [&x a, *x]}}}\nplugins: {pg: {<<: [*b], confine: off}}")
	f.Fuzz(func(t *testing.T, content string) {
		if _, err := resolve(content, ""); err != nil && (view.AsError(err).Code != config.Code || !strings.HasPrefix(err.Error(), "f")) {
			t.Error(err)
		}
	})
}
