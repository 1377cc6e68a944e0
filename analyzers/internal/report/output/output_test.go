package output

import (
	"context"
	"encoding/json"
	"errors"
	"go/token"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

var root = filepath.FromSlash("/src")

func at(file string, line, column int) token.Position {
	return token.Position{Filename: filepath.Join(root, file), Line: line, Column: column}
}

func sample() *driver.Report {
	const line = `"é --all"`
	return &driver.Report{
		Packages: 1,
		Plugins: []driver.Plugin{{Name: "::stop-commands::x", Served: true, Capabilities: 1, Resolved: 1, Handlers: []finding.Handler{
			{ID: "x.a", Verdict: finding.Unverified, Reason: "it runs tool", Position: at("b.go", 4, 2)},
		}}},
		Findings: []driver.Finding{{
			Rule: "spelling/flag", Severity: plugin.SeverityError, Message: "100% [a](1) {0}\n::error::",
			Position: at("my dir/a,b.go", 3, 5), End: at("my dir/a,b.go", 3, 10), Line: line, EndLine: line,
			Path: []finding.Step{{Position: at("../mod/c.go", 9, 2), Callee: "tidy"}},
			Fix:  &driver.Fix{Message: "name the input", File: filepath.Join(root, "a.go"), Edits: []driver.Edit{{Start: 20, End: 25, Text: "`all`"}}},
		}},
	}
}

func written(t *testing.T, write func(*strings.Builder) error) string {
	t.Helper()
	var b strings.Builder
	if err := write(&b); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func decoded[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func expectJSON(t *testing.T, got, want string) {
	t.Helper()
	if diff := cmp.Diff(decoded[any](t, want), decoded[any](t, got)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestJSON(t *testing.T) {
	expectJSON(t, written(t, func(b *strings.Builder) error { return JSON(b, &driver.Report{}, root) }),
		`{"findings": [], "plugins": [], "waivers": [], "packages": 0}`)
	expectJSON(t, written(t, func(b *strings.Builder) error { return JSON(b, sample(), root) }), `{
		"findings": [{"rule": "spelling/flag", "severity": "error", "capabilities": [], "file": "my dir/a,b.go", "line": 3, "column": 5,
			"endLine": 3, "endColumn": 10, "message": "100% [a](1) {0}\n::error::", "fix": "name the input",
			"path": [{"callee": "tidy", "file": "../mod/c.go", "line": 9, "column": 2}]}],
		"plugins": [{"name": "::stop-commands::x", "package": "", "capabilities": 1, "resolved": 1, "verified": 0, "faulty": 0, "unverified": 1,
			"handlers": [{"capability": "x.a", "verdict": "unverified", "reason": "it runs tool", "file": "b.go", "line": 4, "column": 2}]}], "waivers": [], "packages": 1}`)
}

func TestCatalogue(t *testing.T) {
	d := driver.Declaration{Value: plugin.Plugin{Name: "hive", Needs: []plugin.Need{}, Capabilities: []plugin.Capability{{
		ID: "hive.list", NeedsGrant: true, Run: func(context.Context, plugin.Request) (view.View, error) { return nil, nil },
		Inputs:   []plugin.Field{{Name: "n", Default: false, Min: 0, Max: math.Inf(1)}},
		Examples: []plugin.Example{{Inputs: map[string]any{"N": []string{"a"}}}},
	}}}}
	d.Unknown = []plugin.ValuePath{"Capabilities[0].ID", `Capabilities[0].Examples[0].Inputs["N\".X"]`}
	expectJSON(t, written(t, func(b *strings.Builder) error { return Catalogue(b, []driver.Declaration{d}) }), `[{
		"name": "hive", "library": true, "unknown": ["capabilities[0].id", "capabilities[0].examples[0].inputs[\"N\\\".X\"]"],
		"capabilities": [{"id": "hive.list", "needsGrant": true,
			"inputs": [{"name": "n", "default": false, "min": 0, "max": "+Inf"}], "examples": [{"inputs": {"N": ["a"]}}]}]}]`)
}

func TestGitHub(t *testing.T) {
	const want = `::error file=my dir/a%2Cb.go,line=3,endLine=3,col=4,endColumn=8,title=spelling/flag::100%25 [a](1) {0}\n::error::%0Avia tidy at ../mod/c.go:9
::notice title=rtavet::::stop-commands::x: 1 of 1 capabilities resolved; handlers: 0 verified, 0 faulty, 1 not verified%0Achecked 1 package: 1 error, 0 notes
`
	if diff := cmp.Diff(want, written(t, func(b *strings.Builder) error { return GitHub(b, sample(), root) })); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func sarifResults(t *testing.T, r *driver.Report) []result {
	tool := Tool{Rules: []Rule{{ID: "other/rule"}, {ID: "spelling/flag"}}}
	return decoded[sarifLog](t, written(t, func(b *strings.Builder) error { return SARIF(b, r, root, tool) })).Runs[0].Results
}

func TestSARIF(t *testing.T) {
	got := sarifResults(t, sample())[0]
	got.PartialFingerprints = nil
	expectJSON(t, written(t, func(b *strings.Builder) error { return WriteJSON(b, got) }), `{
		"ruleId": "spelling/flag", "ruleIndex": 1, "level": "error", "message": {"text": "100% [a\\](1) {{0}}\n::error::"},
		"locations": [{"physicalLocation": {"artifactLocation": {"uri": "my%20dir/a,b.go", "uriBaseId": "%SRCROOT%"},
			"region": {"startLine": 3, "startColumn": 4, "endLine": 3, "endColumn": 9}}}],
		"codeFlows": [{"threadFlows": [{"locations": [{"location": {"message": {"text": "calls tidy"},
			"physicalLocation": {"artifactLocation": {"uri": "file:///mod/c.go"}, "region": {"startLine": 9}}}}]}]}],
		"fixes": [{"description": {"text": "name the input"}, "artifactChanges": [{"artifactLocation": {"uri": "a.go", "uriBaseId": "%SRCROOT%"},
			"replacements": [{"deletedRegion": {"byteOffset": 20, "byteLength": 5}, "insertedContent": {"text": "`+"`all`"+`"}}]}]}],
		"partialFingerprints": null}`)
}

func TestLineHashIsThatOfTheFindingsLine(t *testing.T) {
	r := sample()
	r.Findings[0].Position.Filename = filepath.Join(testtree.New(t, "-- a.go --\na\nb\nc\nd\n"), "a.go")
	if got := sarifResults(t, r)[0].PartialFingerprints["primaryLocationLineHash"]; got != lineHashes("c\nd\n")[0] {
		t.Errorf("line 3 has the hash %q", got)
	}
}

func TestFingerprintsAreStableAndDistinct(t *testing.T) {
	first := sarifResults(t, sample())[0].PartialFingerprints
	r := sample()
	moved := &r.Findings[0]
	moved.Position.Line, moved.Line, moved.Message = 40, "\t\t"+moved.Line, "from b.go:41"
	r.Findings = append(r.Findings, *moved)
	results := sarifResults(t, r)
	if !cmp.Equal(first, results[0].PartialFingerprints) || cmp.Equal(first, results[1].PartialFingerprints) {
		t.Errorf("%v became %v, and its twin %v", first, results[0].PartialFingerprints, results[1].PartialFingerprints)
	}
}

func TestWhatGitHubDoesNotAnnotateIsInTheStepSummary(t *testing.T) {
	report := new(driver.Report)
	for line := 1; line <= 22; line++ {
		at := token.Position{Filename: "/repo/a.go", Line: line}
		f := driver.Finding{Rule: "a/b", Severity: plugin.SeverityNote, Position: at, End: at, Message: "`@all`\n<b>"}
		if line > 11 {
			f.Severity = plugin.SeverityError
		}
		report.Findings = append(report.Findings, f)
	}
	var log, summary strings.Builder
	if err := errors.Join(GitHub(&log, report, "/repo"), StepSummary(&summary, report, "/repo")); err != nil {
		t.Fatal(err)
	}
	before, after, _ := strings.Cut(log.String(), "::notice title=rtavet::")
	if strings.Count(before, "::notice ") != 9 || strings.Count(before, "::error ") != 10 || strings.Count(after, "file=") != 3 {
		t.Errorf("the report's summary is not the tenth notice in:\n%s", &log)
	}
	message := "`` " + render.InertLine(report.Findings[0].Message) + " ``\n"
	want := "\n### rtavet: 3 more than GitHub annotates\n\n- **error** `a/b` at `a.go:22`: " + message +
		"- **note** `a/b` at `a.go:10`: " + message + "- **note** `a/b` at `a.go:11`: " + message
	if diff := cmp.Diff(want, summary.String()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}

	report.Findings = slices.Repeat(report.Findings, 2000)
	summary.Reset()
	if err := StepSummary(&summary, report, "/repo"); err != nil || summary.Len() > 1<<20 || !strings.Contains(summary.String(), "only in the step's log") {
		t.Errorf("%v: the summary of a huge report has %d bytes", err, summary.Len())
	}
}
