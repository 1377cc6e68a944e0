// Package finding holds what the analyzers report, with the detail that an
// analysis.Diagnostic has no room for.
package finding

import (
	"go/token"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/sdk/plugin"
)

// Finding is one mistake, placed in the files of the package that reports it.
type Finding struct {
	Rule     string // "analyzer/name"
	Severity plugin.Severity
	// Capabilities are the IDs of those that the mistake affects.
	Capabilities []string
	Pos, End     token.Pos
	// Message stands alone. It does not name the rule.
	Message string
	// Path leads from a handler to the offending call, outermost first.
	Path []Step
	// Fault is where the offending code is, if that is in another package than Pos.
	Fault token.Position
	// Fix is set only where the right text is certain.
	Fix *analysis.SuggestedFix
	// Loud marks a note that is reported even by drivers that hide notes.
	Loud bool
	// InHandler says that it is about what a handler does, and Unverified that it is a note which leaves open whether that is right.
	InHandler, Unverified bool
}

// Step is one call on the way from a handler to a finding. It may lie in another package.
type Step struct {
	Position token.Position
	Callee   string
}

// List is the result of every analyzer of the suite: its errors and its notes.
type List []Finding

// Analyzer returns the name of the analyzer that owns the finding's rule.
func (f Finding) Analyzer() string {
	name, _, _ := strings.Cut(f.Rule, "/")
	return name
}

// Diagnostic returns the finding as go/analysis drivers take it.
func (f Finding) Diagnostic() analysis.Diagnostic {
	d := analysis.Diagnostic{Pos: f.Pos, End: f.End, Category: f.Rule, Message: f.Message + f.route() + " (" + f.Rule + ")"}
	if f.Fix != nil {
		d.SuggestedFixes = []analysis.SuggestedFix{*f.Fix}
	}
	return d
}

// route spells the path in a few words, where it is more than the handler itself.
// As Related entries, golangci-lint would make each step an issue of its own.
func (f Finding) route() string {
	if len(f.Path) < 2 {
		return ""
	}
	callees := make([]string, len(f.Path))
	for i, step := range f.Path {
		callees[i] = step.Callee
	}
	const shown = 6
	if len(callees) > shown {
		callees = slices.Replace(callees, shown/2, len(callees)-shown/2, "…")
	}
	return " [" + strings.Join(callees, " → ") + "]"
}
