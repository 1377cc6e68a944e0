package check

import (
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/check/ambient"
	"github.com/rtakit/rta/analyzers/internal/settings"
	"github.com/rtakit/rta/sdk/plugin"
)

// Find returns what is wrong with a subject.
type Find func(*Subject) []Issue

// Analyzer returns the analyzer that the text of a doc.go names and describes.
// It reports the findings of run that every driver shows. Its result has them all, as
// they are before the settings: a handler is no sounder for a rule being turned off.
func Analyzer(docFile string, run func(*analysis.Pass) finding.List) *analysis.Analyzer {
	_, section, _ := strings.Cut(strings.ReplaceAll(docFile, "\r", ""), "// # Analyzer ")
	section, _, _ = strings.Cut(section, "\npackage ")
	name, _, _ := strings.Cut(section, "\n")
	_, doc, _ := strings.Cut(section, name+": ")
	return &analysis.Analyzer{
		Name:             name,
		Doc:              strings.NewReplacer("\n// ", "\n", "\n//", "\n").Replace(doc),
		Requires:         []*analysis.Analyzer{Evaluated, ambient.Analyzer, settings.Analyzer},
		RunDespiteErrors: true,
		ResultType:       reflect.TypeFor[finding.List](),
		Run: func(pass *analysis.Pass) (any, error) {
			findings := run(pass)
			for _, f := range settings.Of(pass).Apply(pass.Fset, findings) {
				if f.Severity == plugin.SeverityError || f.Loud {
					pass.Report(f.Diagnostic())
				}
			}
			return findings, nil
		},
	}
}

// ContextOf returns what the driver knows beyond the pass.
func ContextOf(pass *analysis.Pass) *ambient.Context {
	return pass.ResultOf[ambient.Analyzer].(*ambient.Context)
}

// Strict runs rules that nothing can waive.
func Strict(find Find) func(*analysis.Pass) finding.List {
	return func(pass *analysis.Pass) finding.List {
		if s := SubjectOf(pass); s != nil {
			return s.Report(pass, find(s), find)
		}
		return nil
	}
}

// Report places issues, but for those that find gives for a library of the same module, which reports them itself.
func (s *Subject) Report(pass *analysis.Pass, issues []Issue, find Find) finding.List {
	return place(pass, s, s.unreported(find, issues))
}

// unreported drops the issues that another package of the module reports on its own.
func (s *Subject) unreported(find Find, issues []Issue) []Issue {
	isForeign := func(i Issue) bool { return i.written().Package() != s.Package.Path }
	if !slices.ContainsFunc(issues, isForeign) {
		return issues
	}
	reported := map[cause][]string{}
	for _, library := range s.libraries() {
		for _, i := range find(library) {
			reported[i.cause()] = append(reported[i.cause()], i.Capability)
		}
	}
	return slices.DeleteFunc(issues, func(i Issue) bool {
		capabilities := reported[i.cause()]
		if !i.InHandler {
			return capabilities != nil
		}
		// Two handlers that reach one call wrongly are two mistakes.
		repeats := slices.ContainsFunc(capabilities, func(id string) bool { return mayBe(id, i.Capability) })
		if repeats {
			s.elsewhere.add(i)
		}
		return repeats
	})
}
