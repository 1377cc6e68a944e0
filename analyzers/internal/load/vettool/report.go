package vettool

import (
	"go/ast"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/settings/project"
	"github.com/rtakit/rta/sdk/plugin"
)

// reporter decides which findings go vet hears of.
type reporter struct {
	notes bool
	// unasked is set when go vet wanted facts only, and we report all the same.
	unasked bool
}

// wrap returns for each analyzer one of the same name that reports in its place.
func (r *reporter) wrap(suite []*analysis.Analyzer) []*analysis.Analyzer {
	var wrapped []*analysis.Analyzer
	for _, a := range suite {
		wrapped = append(wrapped, &analysis.Analyzer{
			Name: a.Name, Doc: a.Doc, URL: a.URL, Requires: []*analysis.Analyzer{a, testVariant},
			Run: func(pass *analysis.Pass) (any, error) {
				findings, err := project.Shown(pass, pass.ResultOf[a].(finding.List))
				r.report(pass, findings)
				return nil, err
			},
		})
	}
	return wrapped
}

func (r *reporter) report(pass *analysis.Pass, findings finding.List) {
	if r.unasked && pass.ResultOf[testVariant].(bool) {
		return // the package proper has reported
	}
	for _, f := range findings {
		if f.Severity == plugin.SeverityError || f.Loud || r.notes {
			pass.Report(f.Diagnostic())
		}
	}
}

// testVariant tells a package that is built for a test: it, or one that it imports, has test files.
// Nothing in go vet's configuration says so.
var testVariant = &analysis.Analyzer{
	Name:       "rtatestvariant",
	Doc:        "tell the packages that are built for a test",
	FactTypes:  []analysis.Fact{new(forTest)},
	ResultType: reflect.TypeFor[bool](),
	Run: func(pass *analysis.Pass) (any, error) {
		variant := len(pass.AllPackageFacts()) > 0 || slices.ContainsFunc(pass.Files, func(f *ast.File) bool {
			return strings.HasSuffix(pass.Fset.File(f.FileStart).Name(), "_test.go")
		})
		if variant {
			pass.ExportPackageFact(new(forTest))
		}
		return variant, nil
	},
}

type forTest struct{}

func (*forTest) AFact() {}
