package settings_test

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rtakit/rta/analyzers/internal/settings"
	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
	"github.com/rtakit/rta/sdk/plugin"
)

const sample = `overrides:
  - paths: [legacy, "*_gen.go", ./cmd/old/..., "api/**/v?.go"]
    rules:
      spelling: off
  - paths: legacy/new/
    rules: {spelling/flag: error}
rules:
  spelling/flag: note
  spelling: error
effects:
  example.com/db.*: reads
  example.com/db.Client.Purge*: writes
  example.com/db.Client.PurgePlan: reads
  gopkg.in/queue.v2.Send: writes
`

func TestSeverity(t *testing.T) {
	for form, text := range map[string]string{
		"clean": sample, "CRLF": strings.ReplaceAll(sample, "\n", "\r\n"), "BOM": "\uFEFF" + sample,
		"blank lines": "\n---\n" + strings.ReplaceAll(sample, "\n", "\n\n") + "---\n",
	} {
		s, err := settings.Parse(filepath.FromSlash("/repo/.rtavet.yml"), []byte(text))
		if err != nil {
			t.Fatalf("%s: %v", form, err)
		}
		for file, want := range map[string]plugin.Severity{
			"main.go": "note", "legacy/a.go": "off", "x/legacy/y/a.go": "off", "legacy2/a.go": "note", "x/a_gen.go": "off",
			"cmd/old/x/a.go": "off", "x/cmd/old/a.go": "note", "api/v1.go": "off", "api/x/y/v2.go": "off", "api/v10.go": "note",
			"legacy/new/a.go": "error", "../legacy/a.go": "note",
		} {
			if got := s.Severity("spelling", "spelling/flag", filepath.Join("/repo", file)); got != want {
				t.Errorf("%s: in %s the rule is %q, want %q", form, file, got, want)
			}
		}
		if other, unset := s.Severity("spelling", "spelling/bare-words", "/repo/a.go"), s.Severity("needs", "needs/unused", "/repo/a.go"); other != "error" || unset != "" {
			t.Errorf("%s: the analyzer's other rule is %q, and one that is not set %q", form, other, unset)
		}
	}
}

func TestEffectOf(t *testing.T) {
	s, err := settings.Parse("f", []byte(sample))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		pkg, typ, name string
		stated, writes bool
	}{
		{"example.com/db", "", "Open", true, false},
		{"example.com/db", "Client", "Get", true, false},
		{"example.com/db", "Client", "PurgeAll", true, true},
		{"example.com/db", "Client", "PurgePlan", true, false},
		{"example.com/db/admin", "", "Drop", false, false},
		{"gopkg.in/queue.v2", "", "Send", true, true},
	} {
		if e, stated := s.EffectOf(c.pkg, c.typ, c.name); stated != c.stated || e.Writes != c.writes {
			t.Errorf("%+v: got %+v, %v", c, e, stated)
		}
	}
}

var mistakes = map[string]string{
	"\nrule: {}":                              `f:2: unknown key "rule": the keys here are effects, overrides, rules`,
	"rules:\n  needs: warning":                `f:2: expected one of ["error" "note" "off"], not "warning"`,
	"rules:\n  needs:":                        `f:2: expected one of`,
	"rules:\n  needs: off\n  needs: note":     `f:3: "needs" is already set on line 2`,
	"rules:\n  registration: off":             `f:2: "registration" cannot be turned off`,
	"rules:\n  registration/id: note":         `f:2: "registration/id" cannot be turned off`,
	"rules:\n  - needs":                       `f:2: expected lines of the form`,
	"rules:\n\tneeds: off":                    `f:2: found character that cannot start any token: indent with spaces`,
	"```yaml\nrules: {}\n```":                 "f:1: found character that cannot start any token: indent with spaces, not tabs, and quote a text that starts with @ or `",
	"rules: {}\n---\neffects: {}":             `f:3: a second document`,
	"rules: &r {}\noverrides: [*r]":           `f:2: aliases are not read`,
	"overrides:\n  - rules: {needs: off}":     `f:2: this override has no "paths"`,
	"overrides:\n  - paths: [../x]":           `f:2: path "../x": name something in or under`,
	"overrides:\n  - paths: ['a\\b']":         `separate directories with /`,
	"overrides:\n  - paths: ['!a']":           `cannot be negated`,
	"overrides:\n  - path: a":                 `f:2: unknown key "path"`,
	"effects:\n  Purge: writes":               `f:2: "Purge" names no function`,
	"effects:\n  example.com/db.Get: nothing": `f:2: expected one of ["reads" "writes"]`,
	"rules:\n  needs: off\n  nedes: off":      `f:3: no such rule`,
}

func TestMistakes(t *testing.T) {
	for text, want := range mistakes {
		s, err := settings.Parse("f", []byte(text))
		if err == nil {
			err = s.CheckNames(func(name string) error { return map[string]error{"nedes": errors.New("no such rule")}[name] })
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestLoadTakesTheNearestInTheRepository(t *testing.T) {
	root := testtree.New(t, `-- .rtavet.yml --
-- repo/.git --
-- repo/go.mod --
-- repo/deep/.rtavet.yml --
-- repo/own/go.mod --
-- repo/own/.rtavet.yml --
-- repo/typo/go.mod --
-- repo/typo/.rtavet.yaml --
-- loose/go.mod --
`)
	for dir, want := range map[string]string{
		"repo/pkg": "", "repo/own/pkg": "repo/own/.rtavet.yml", "loose": ".rtavet.yml",
		"repo/deep": "repo/deep/.rtavet.yml: this file is not read inside a module: move it to repo",
		"repo/typo": "repo/typo/.rtavet.yaml: this file is not read: rename it to .rtavet.yml",
	} {
		s, err := settings.Load(filepath.Join(root, dir))
		got := s.Path
		if err != nil {
			got = err.Error()
		}
		if got = filepath.ToSlash(strings.ReplaceAll(got, root+string(filepath.Separator), "")); got != want {
			t.Errorf("%s: got %q, want %q", dir, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	for text := range mistakes {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := settings.Parse("/f", []byte(text))
		if err != nil && !strings.HasPrefix(err.Error(), "/f:") {
			t.Errorf("the error names no file: %v", err)
		}
		s.EffectOf("example.com/db", "Client", "Get")
		if got := s.Severity("registration", "registration/id", "/legacy/a.go"); got != "" && got != plugin.SeverityError {
			t.Errorf("a registration rule is %q", got)
		}
	})
}
