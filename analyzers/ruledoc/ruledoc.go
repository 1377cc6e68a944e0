// Package ruledoc holds the page of every rule: what it reports, why, and an example that fails and one that passes.
//
// The pages of an analyzer are the files of pages/<analyzer>.txtar, each named after its rule:
//
//	-- flag --
//	error: What is reported, in one line.
//
//	Why, in one paragraph.
//
//	 a line of both examples
//	-a line of the failing one
//	+a line of the passing one
//
// The tests run both examples, and with -update rewrite docs/rules.md.
package ruledoc

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/tools/txtar"

	"github.com/rtakit/rta/analyzers"
	"github.com/rtakit/rta/sdk/plugin"
)

//go:embed pages/*.txtar
var pages embed.FS

// Rule is the page of one rule.
type Rule struct {
	ID string // "analyzer/name"
	// Severity is the gravest that the rule reports, and that of the failing example.
	Severity plugin.Severity
	// Summary is one line and Why a paragraph, both with Markdown's code spans.
	Summary, Why string
	// Failing and Passing are a literal of the SDK's, declarations, or the first and then the second.
	Failing, Passing string
}

// Analyzer returns the name of the analyzer that holds the rule.
func (r Rule) Analyzer() string {
	name, _, _ := strings.Cut(r.ID, "/")
	return name
}

// All returns every rule, analyzer by analyzer.
func All() []Rule {
	var rules []Rule
	for _, a := range analyzers.Suite() {
		data, _ := pages.ReadFile("pages/" + a.Name + ".txtar") // a test misses the rules of a missing file
		for _, file := range txtar.Parse(data).Files {
			rules = append(rules, parse(a.Name+"/"+file.Name, string(file.Data)))
		}
	}
	return rules
}

// Find returns the rule with this ID, or all those of the analyzer with this name.
func Find(name string) ([]Rule, error) {
	rules := slices.DeleteFunc(All(), func(r Rule) bool { return r.ID != name && r.Analyzer() != name })
	if len(rules) == 0 {
		return nil, fmt.Errorf("there is no rule or analyzer %q: %s", name, suggest(name))
	}
	return rules, nil
}

func suggest(name string) string {
	last := name[strings.LastIndex(name, "/")+1:]
	var similar []string
	for _, r := range All() {
		if len(last) >= 2 && strings.Contains(strings.TrimPrefix(r.ID, r.Analyzer()), last) {
			similar = append(similar, r.ID)
		}
	}
	if len(similar) == 0 {
		return "'rtavet rules' lists them"
	}
	return "try " + strings.Join(similar, " or ")
}

func parse(id, page string) Rule {
	page = strings.ReplaceAll(page, "\r\n", "\n") // as git may check it out on Windows
	head, rest, _ := strings.Cut(page, "\n\n")
	why, example, _ := strings.Cut(rest, "\n\n")
	severity, summary, _ := strings.Cut(head, ": ")
	return Rule{
		ID: id, Severity: plugin.Severity(severity), Summary: summary, Why: why,
		Failing: without(example, '+'), Passing: without(example, '-'),
	}
}

// without returns one side of a diff.
func without(diff string, otherSide byte) string {
	var b strings.Builder
	for line := range strings.Lines(diff) {
		if line == "\n" {
			b.WriteString(line)
		} else if line[0] != otherSide {
			b.WriteString(line[1:])
		}
	}
	return strings.TrimSpace(b.String())
}
