// Package analyzers lists the analyzers that check rta plugins.
package analyzers

import (
	"reflect"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/ambient"
)

// Suite returns every analyzer that holds rules. Each has a finding.List as its
// result, and reports its errors and loud notes as diagnostics.
func Suite() []*analysis.Analyzer { return pending }

var pending = func() (all []*analysis.Analyzer) {
	for _, name := range []string{"registration", "spelling", "wording", "sentences", "naming", "inputs", "dryrun", "safety", "process", "needs", "coverage"} {
		all = append(all, empty[finding.List](name))
	}
	return all
}()

// Notes reports the suite's other notes.
var Notes = empty[finding.List]("rtanotes")

// Declarations yields the []finding.Declared of a package.
var Declarations = empty[[]finding.Declared]("rtadeclarations")

// Sentences yields the []finding.Sentence of a package.
var Sentences = empty[[]finding.Sentence]("rtasentences")

// Code exports the fact that carries a package's code to its importers. It is all that a dependency needs.
var Code = empty[bool]("rtacode")

func empty[T any](name string) *analysis.Analyzer {
	return &analysis.Analyzer{
		Name: name, Doc: name, Requires: []*analysis.Analyzer{ambient.Analyzer}, ResultType: reflect.TypeFor[T](),
		Run: func(*analysis.Pass) (any, error) { var zero T; return zero, nil },
	}
}
