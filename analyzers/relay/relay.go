// Package relay hands the suite's findings to a driver that has its own idea of
// which to show, and how.
package relay

import (
	"cmp"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/finding"
)

// Relay makes analyzers that share one run of a suite.
type Relay struct{ suite []*analysis.Analyzer }

// New returns a relay for analyzers whose results are of type finding.List.
func New(suite []*analysis.Analyzer) Relay {
	var r Relay
	for _, a := range suite {
		r.suite = append(r.suite, silenced(a))
	}
	return r
}

// silenced keeps a prerequisite from reporting, which gopls takes for a bug.
func silenced(a *analysis.Analyzer) *analysis.Analyzer {
	quiet := *a
	quiet.Run = func(pass *analysis.Pass) (any, error) {
		muted := *pass
		muted.Report = func(analysis.Diagnostic) {}
		return a.Run(&muted)
	}
	return &quiet
}

// Analyzer returns an analyzer that gives report a list of its own of a package's findings, in source order, as its settings and baseline have them.
func (r Relay) Analyzer(name, doc string, report func(*analysis.Pass, finding.List)) *analysis.Analyzer {
	return &analysis.Analyzer{
		Name: name, Doc: doc, Requires: r.suite, RunDespiteErrors: true,
		Run: func(pass *analysis.Pass) (any, error) {
			var all finding.List
			for _, a := range r.suite {
				all = append(all, pass.ResultOf[a].(finding.List)...)
			}
			slices.SortStableFunc(all, func(a, b finding.Finding) int { return cmp.Compare(a.Pos, b.Pos) })
			report(pass, shown(pass, all))
			return nil, nil
		},
	}
}
