// Package analyzers lists the analyzers that check rta plugins.
package analyzers

import (
	"reflect"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/coverage"
	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/check/ambient"
	"github.com/rtakit/rta/analyzers/internal/program/lower"
	"github.com/rtakit/rta/analyzers/internal/suite"
	"github.com/rtakit/rta/analyzers/internal/upstream"
	"github.com/rtakit/rta/analyzers/sentences"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/spelling"
)

var members = append(slices.Clone(suite.Members), suite.Member{Analyzer: coverage.Analyzer, Rules: coverage.Rules.IDs(), Waived: suite.ByIgnore})

// Suite returns every analyzer that holds rules. Each has a finding.List as its
// result, and reports its errors and loud notes as diagnostics.
func Suite() []*analysis.Analyzer {
	var all []*analysis.Analyzer
	for _, m := range members {
		all = append(all, m.Analyzer)
	}
	return all
}

// Rules returns the ID of every rule of the suite.
func Rules() []string {
	ids := slices.Concat(plugin.Rules(), upstream.Rules(), spelling.Rules())
	for _, m := range members {
		ids = slices.Concat(ids, m.Rules, m.WaiverRules())
	}
	return ids
}

// Declarations yields the []finding.Declared of a package, without following any handler.
var Declarations = &analysis.Analyzer{
	Name:             "rtadeclarations",
	Doc:              "list the rta plugins that a package declares",
	Requires:         []*analysis.Analyzer{check.Evaluated},
	RunDespiteErrors: true,
	ResultType:       reflect.TypeFor[[]finding.Declared](),
	Run:              func(pass *analysis.Pass) (any, error) { return check.Declared(pass), nil },
}

// Verdicts is Declarations with the verdict on each handler.
var Verdicts = &analysis.Analyzer{
	Name:             "rtaverdicts",
	Doc:              "give a verdict on the handler of each capability that a package declares",
	Requires:         append(Suite(), check.Evaluated, ambient.Analyzer),
	RunDespiteErrors: true,
	ResultType:       reflect.TypeFor[[]finding.Declared](),
	Run: func(pass *analysis.Pass) (any, error) {
		var findings finding.List
		for _, a := range Suite() {
			findings = append(findings, pass.ResultOf[a].(finding.List)...)
		}
		return check.Verdicts(pass, findings), nil
	},
}

// Sentences yields the []finding.Sentence of a package.
var Sentences = sentences.List

// Code exports the fact that carries a package's code to its importers. It is all that a dependency needs.
var Code = lower.Analyzer
