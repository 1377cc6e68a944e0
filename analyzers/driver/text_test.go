package driver

import (
	"go/token"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/sdk/plugin"
)

var dir = filepath.FromSlash("/src")

func at(file string, line, column int) token.Position {
	return token.Position{Filename: filepath.Join(dir, file), Line: line, Column: column}
}

// on returns a finding on the first occurrence of text in a line.
func on(line, text string) Finding {
	column := strings.Index(line, text) + 1
	return Finding{Line: line, Position: at("a.go", 3, column), End: at("a.go", 3, column+len(text))}
}

func text(t *testing.T, r *Report, opts TextOptions) string {
	var b strings.Builder
	opts.Dir = dir
	if err := r.WriteText(&b, opts); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func sampleReport() *Report {
	f := on("\t\tos.Remove(path)", "os.Remove")
	f.Rule, f.Severity, f.Message = "safety/read", plugin.SeverityError, "hive.list removes a file"
	f.Path = []finding.Step{{Position: at("b.go", 9, 2), Callee: "tidy"}}
	return &Report{
		Findings: []Finding{f, {Rule: "wording/stop", Severity: plugin.SeverityNote, Position: at("b.go", 1, 1), Message: "clear\x1b[2J\nit"}},
		Waivers:  []Waiver{{"spelling", "hive.feed", "curl's own", at("a_test.go", 7, 3)}},
		Plugins: []Plugin{{Name: "hive", Served: true, Capabilities: 12, Resolved: 11, Handlers: []finding.Handler{
			{Verdict: finding.Verified}, {Verdict: finding.Faulty}, {Verdict: finding.Faulty}, {Verdict: finding.Unverified},
		}, Unknown: []plugin.ValuePath{"Capabilities[3]"}}},
		Packages: 2, Excluded: 1,
	}
}

func TestText(t *testing.T) {
	const summary = `waived: spelling of hive.feed, at a_test.go:7:3: curl's own
hive: 11 of 12 capabilities resolved; handlers: 1 verified, 2 faulty, 1 not verified
checked 2 packages: 1 error, 1 note
not checked: 1 value that could not be evaluated, which rtavet catalogue lists; all but the text of 1 file that build constraints leave out
`
	for terminal, want := range map[bool]string{
		false: `a.go:3:3: hive.list removes a file (safety/read)
    via tidy at b.go:9:2
b.go:1:1: note: clear\x1b[2J\nit (wording/stop)
`,
		true: `a.go:3:3: hive.list removes a file (safety/read)
    os.Remove(path)
    ^^^^^^^^^
    via tidy at b.go:9:2

b.go:1:1: note: clear\x1b[2J\nit (wording/stop)

`,
	} {
		if diff := cmp.Diff(want+summary, text(t, sampleReport(), TextOptions{Terminal: terminal})); diff != "" {
			t.Errorf("terminal %t (-want +got):\n%s", terminal, diff)
		}
	}
}

func TestExcerpt(t *testing.T) {
	long := strings.Repeat("x", 500)
	twoLines := on(`Help: "ab" +`, "b")
	twoLines.End = at("a.go", 4, 2)
	for name, c := range map[string]struct {
		finding      Finding
		quote, under string
	}{
		"wide characters": {on(`"蜂 🐝 --all"`, "--all"), `"蜂 🐝 --all"`, `       ^^^^^`},
		"a control":       {on("\"a\x1bb\"", "\x1b"), `"a\x1bb"`, `  ^^^^`},
		"a tab within":    {on("a\tb", "b"), "a b", "  ^"},
		"no width":        {on("abc", ""), "abc", "^"},
		"two lines":       {twoLines, `Help: "ab" +`, "        ^^^^"},
		"a long line":     {on(long+"y"+long, "y"), "…" + long[:margin] + "y" + long[:margin] + "…", strings.Repeat(" ", margin+1) + "^"},
		"past its line":   {Finding{Line: "a", Position: at("a.go", 1, 9)}, "", ""},
	} {
		quote, indent, span := excerpt(c.finding)
		if under := strings.Repeat(" ", indent) + strings.Repeat("^", span); quote != c.quote || under != c.under {
			t.Errorf("%s: got\n%s\n%s\nwant\n%s\n%s", name, quote, under, c.quote, c.under)
		}
	}
}
