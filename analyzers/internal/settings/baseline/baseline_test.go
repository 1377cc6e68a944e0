package baseline_test

import (
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/analyzers/internal/settings/baseline"
)

var path = filepath.FromSlash("/repo/" + baseline.FileName)

// stored is a file of format version 1, which every later rtavet has to read.
const stored = "# Findings that rtavet leaves out. `rtavet baseline` rewrites this file.\n" + `version: 1
findings:
  - file: hive/list.go
    rule: safety/read-mutates
    severity: error
    capabilities: [hive.list, hive.show]
    code: os.Remove(old)
    message: it removes a file
`

func removal(edit func(*baseline.Entry)) baseline.Entry {
	e := baseline.Entry{
		File: filepath.FromSlash("/repo/hive/list.go"), Rule: "safety/read-mutates", Severity: "error",
		Capabilities: []string{"hive.list", "hive.show"}, Code: "os.Remove(old)", Message: "it removes a file",
	}
	if edit != nil {
		edit(&e)
	}
	return e
}

func TestStoredForms(t *testing.T) {
	want := &baseline.Baseline{Path: path, Entries: []baseline.Entry{removal(nil)}}
	for _, text := range []string{stored, "\uFEFF" + stored, strings.ReplaceAll(stored, "\n", "\r\n"), strings.ReplaceAll(stored, "\n", "\n\n")} {
		got, err := baseline.Parse(path, []byte(text))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%q: %v (-want +got):\n%s", text, err, diff)
		}
	}
	if text, err := want.Format(); string(text) != stored {
		t.Errorf("%v: written as\n%s", err, text)
	}
}

func TestMatch(t *testing.T) {
	reworded := removal(func(e *baseline.Entry) { e.Message = "it deletes" })
	note := removal(func(e *baseline.Entry) { e.Severity = "note" })
	for name, c := range map[string]struct {
		entry    baseline.Entry
		findings []baseline.Entry
		held     []bool
		used     bool
	}{
		"reworded":           {removal(nil), []baseline.Entry{reworded}, []bool{true}, true},
		"made again":         {removal(nil), []baseline.Entry{reworded, removal(nil)}, []bool{false, true}, true},
		"become a note":      {removal(nil), []baseline.Entry{note}, []bool{true}, true},
		"become an error":    {note, []baseline.Entry{removal(nil)}, []bool{false}, false},
		"in another file":    {removal(func(e *baseline.Entry) { e.File += "2" }), []baseline.Entry{removal(nil)}, []bool{true}, true},
		"in another package": {removal(func(e *baseline.Entry) { e.File += "/x.go" }), []baseline.Entry{removal(nil)}, []bool{false}, false},
		"other code":         {removal(func(e *baseline.Entry) { e.Code = "os.Remove(all)" }), []baseline.Entry{removal(nil)}, []bool{false}, false},
		"a capability more":  {removal(func(e *baseline.Entry) { e.Capabilities = []string{"hive.list"} }), []baseline.Entry{removal(nil)}, []bool{false}, true},
		"a capability less":  {removal(func(e *baseline.Entry) { e.Capabilities = []string{"hive.a", "hive.list", "hive.show"} }), []baseline.Entry{removal(nil)}, []bool{true}, true},
	} {
		held, used := (&baseline.Baseline{Entries: []baseline.Entry{c.entry}}).Match(c.findings)
		if !cmp.Equal(held, c.held) || used[0] != c.used {
			t.Errorf("%s: held %v and used %v, want %v and %v", name, held, used[0], c.held, c.used)
		}
	}
}

func TestMistakes(t *testing.T) {
	for edit, want := range map[[2]string]string{
		{"version: 1", "version: 2"}:                  `:2: this rtavet reads version 1 of the baseline, not "2"`,
		{"safety/read-mutates", "registration/id"}:    `:4: "registration/id" cannot be accepted`,
		{"    severity: error\n", ""}:                 `:4: an entry needs a file, a rule and a severity`,
		{"code:", "line:"}:                            `:8: unknown key "line"`,
		{"  - file:", "<<<<<<< HEAD\n=====\n- file:"}: `:4: `,
	} {
		if _, err := baseline.Parse(path, []byte(strings.Replace(stored, edit[0], edit[1], 1))); err == nil || !strings.Contains(err.Error(), path+want) {
			t.Errorf("%q: got %v, want %s", edit, err, want)
		}
	}
}

// FuzzParse holds what is read to being written and read again unchanged.
func FuzzParse(f *testing.F) {
	f.Add(stored)
	f.Add("findings: {file: ../a, rule: 'null', severity: note, capabilities: ['', '~'], code: \" #\\t\"}")
	f.Fuzz(func(t *testing.T, text string) {
		b, err := baseline.Parse(path, []byte(text))
		if err != nil {
			return
		}
		readsBack(t, b)
	})
}

// FuzzEntry does the same for any text that a finding can hold.
func FuzzEntry(f *testing.F) {
	f.Add("hive.list", `"a": [1, 2] # x`, "- it's\n  ~")
	f.Add("0", "\x99", "0")
	f.Add("null", "~", "\uFEFF\x00\u2028")
	f.Fuzz(func(t *testing.T, id, code, message string) {
		readsBack(t, &baseline.Baseline{Path: path, Entries: []baseline.Entry{
			removal(func(e *baseline.Entry) { e.Capabilities, e.Code, e.Message = []string{id}, code, message }),
		}})
	})
}

func readsBack(t *testing.T, b *baseline.Baseline) {
	text, err := b.Format()
	if err != nil || !utf8.Valid(text) {
		t.Fatalf("%v: %q", err, text)
	}
	again, err := baseline.Parse(path, text)
	if err != nil {
		t.Fatalf("%v:\n%s", err, text)
	}
	held, used := again.Match(b.Entries)
	for i := range b.Entries {
		if !held[i] || !used[i] {
			t.Fatalf("entry %d of %+v is lost in:\n%s", i, b.Entries, text)
		}
	}
}
