// Package analyzers lists the analyzers that check rta plugins.
package analyzers

import (
	"reflect"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/coverage"
	"github.com/rtakit/rta/analyzers/dryrun"
	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/injection"
	"github.com/rtakit/rta/analyzers/inputs"
	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/check/ambient"
	"github.com/rtakit/rta/analyzers/internal/program/lower"
	"github.com/rtakit/rta/analyzers/internal/upstream"
	"github.com/rtakit/rta/analyzers/mcp"
	"github.com/rtakit/rta/analyzers/naming"
	"github.com/rtakit/rta/analyzers/needs"
	"github.com/rtakit/rta/analyzers/process"
	"github.com/rtakit/rta/analyzers/registration"
	"github.com/rtakit/rta/analyzers/safety"
	"github.com/rtakit/rta/analyzers/sentences"
	"github.com/rtakit/rta/analyzers/spelling"
	"github.com/rtakit/rta/analyzers/wording"
	"github.com/rtakit/rta/sdk/plugin"
	speller "github.com/rtakit/rta/spelling"
)

// Suite returns every analyzer that holds rules. Each has a finding.List as its
// result, and reports its errors and loud notes as diagnostics.
func Suite() []*analysis.Analyzer {
	return []*analysis.Analyzer{
		registration.Analyzer, spelling.Analyzer, wording.Analyzer, sentences.Analyzer, naming.Analyzer,
		inputs.Analyzer, dryrun.Analyzer, safety.Analyzer, injection.Analyzer, process.Analyzer, needs.Analyzer, mcp.Analyzer, coverage.Analyzer,
	}
}

// Rules returns the ID of every rule of the suite.
func Rules() []string {
	rules := slices.Concat(sentences.Rules, naming.Rules, inputs.Rules, dryrun.Rules, safety.Rules, injection.Rules, process.Rules, needs.Rules, mcp.Rules, coverage.Rules)
	for _, a := range []*analysis.Analyzer{spelling.Analyzer, wording.Analyzer} {
		malformed, stale := check.WaiverRules(a.Name)
		rules = append(rules, malformed, stale)
	}
	for _, a := range []*analysis.Analyzer{inputs.Analyzer, dryrun.Analyzer, safety.Analyzer, injection.Analyzer, process.Analyzer, needs.Analyzer, mcp.Analyzer, coverage.Analyzer} {
		malformed, stale := check.IgnoreRules(a.Name)
		rules = append(rules, malformed, stale)
	}
	ids := slices.Concat(plugin.Rules(), upstream.Rules(), speller.Rules())
	for _, rule := range rules {
		ids = append(ids, rule.ID)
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
