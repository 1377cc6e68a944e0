package driver

import (
	"cmp"
	"crypto/sha256"
	"go/token"
	"slices"

	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/sdk/plugin"
)

// Report is the outcome of a check. Its lists are in source order, and its file names absolute.
type Report struct {
	Findings []Finding
	Waivers  []Waiver
	Plugins  []Plugin
	// Packages counts those that were checked.
	Packages int
	// Excluded counts the files that build constraints leave out, of which only the text was read.
	Excluded int
	// Sources are the checked packages that settings and a baseline can apply to.
	Sources []Source
	// Settings are the paths of the settings files that applied.
	Settings  []string
	Baselines []Baseline
}

// Finding is one mistake.
type Finding struct {
	Rule     string // "analyzer/name"
	Severity plugin.Severity
	// Capabilities are the IDs of those that the mistake affects.
	Capabilities []string
	// End is just past the offending bytes, or equal to Position.
	Position, End token.Position
	// Line and EndLine are the source lines that hold those two, where they are the package's own.
	Line, EndLine string
	// Code is the first line of the offending source, by which a baseline knows the finding.
	Code    string
	Message string
	// Path leads from a handler to the offending call, outermost first.
	Path []finding.Step
	// Fix is nil unless the right text is certain and the file is the user's to edit.
	Fix *Fix
}

// Fix is a set of edits to one file.
type Fix struct {
	Message string
	File    string
	// Sum is the SHA-256 of the content that the edits are meant for.
	Sum   [sha256.Size]byte
	Edits []Edit
}

// Edit replaces the bytes from Start up to End.
type Edit struct {
	Start, End int
	Text       string
}

// Waiver is a call of sdktest.Skip.
type Waiver struct {
	Analyzer string
	// ID is "" when it is not a constant.
	ID       string
	Reason   string
	Position token.Position
}

// Count returns the number of findings of one severity.
func (r *Report) Count(severity plugin.Severity) (n int) {
	for _, f := range r.Findings {
		if f.Severity == severity {
			n++
		}
	}
	return n
}

func merge(reports []Report) *Report {
	all := new(Report)
	for _, r := range reports {
		all.Findings = append(all.Findings, r.Findings...)
		all.Waivers = append(all.Waivers, r.Waivers...)
		all.Plugins = append(all.Plugins, r.Plugins...)
		all.Sources = append(all.Sources, r.Sources...)
		all.Packages += r.Packages
		all.Excluded += r.Excluded
	}
	slices.SortFunc(all.Findings, compareFindings)
	slices.SortStableFunc(all.Waivers, func(a, b Waiver) int { return comparePositions(a.Position, b.Position) })
	all.Plugins = outermost(all.Plugins, func(p Plugin) Plugin { return p })
	return all
}

func compareFindings(a, b Finding) int {
	return cmp.Or(comparePositions(a.Position, b.Position), cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Message, b.Message))
}

func comparePositions(a, b token.Position) int {
	return cmp.Or(cmp.Compare(a.Filename, b.Filename), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
}
