package load

import (
	"fmt"
	"go/types"
	"os"
	"sync"

	"golang.org/x/tools/go/analysis"
)

// action is one analyzer's run on one package.
type action struct {
	once   sync.Once
	result any
	err    error
}

// run runs the analyzers and their requirements, each once and as many at a time as can be.
// Those whose results are supplied do not run.
func (u *Unit) run(analyzers []*analysis.Analyzer, supplied map[*analysis.Analyzer]any) error {
	u.actions = map[*analysis.Analyzer]*action{}
	for a, result := range supplied {
		u.actions[a] = &action{result: result}
		u.actions[a].once.Do(func() {})
	}
	u.addActions(analyzers)
	return u.runAll(analyzers)
}

func (u *Unit) addActions(analyzers []*analysis.Analyzer) {
	for _, a := range analyzers {
		if u.actions[a] == nil {
			u.actions[a] = new(action)
			u.addActions(a.Requires)
		}
	}
}

func (u *Unit) runAll(analyzers []*analysis.Analyzer) error {
	var wg sync.WaitGroup
	for _, a := range analyzers {
		act := u.actions[a]
		wg.Go(func() { act.once.Do(func() { act.result, act.err = u.runOne(a) }) })
	}
	wg.Wait()
	for _, a := range analyzers {
		if err := u.actions[a].err; err != nil {
			return err
		}
	}
	return nil
}

func (u *Unit) runOne(a *analysis.Analyzer) (result any, err error) {
	what := fmt.Sprintf("analyzer %s on %s", a.Name, u.ImportPath)
	defer asError(&err, what)
	if err := u.runAll(a.Requires); err != nil {
		return nil, err
	}
	if result, err = a.Run(u.pass(a)); err != nil {
		return nil, fmt.Errorf("%s: %w", what, err)
	}
	return result, nil
}

func (u *Unit) pass(a *analysis.Analyzer) *analysis.Pass {
	results := make(map[*analysis.Analyzer]any, len(a.Requires))
	for _, required := range a.Requires {
		results[required] = u.actions[required].result
	}
	n := u.node
	return &analysis.Pass{
		Analyzer: a, Fset: u.Fset, Files: u.Files, IgnoredFiles: u.Paths(u.IgnoredGoFiles),
		Pkg: n.types, TypesInfo: u.info, TypesSizes: u.sizes, Module: u.Module,
		ResultOf: results, ReadFile: u.readFile,
		Report:            func(analysis.Diagnostic) {}, // results say more than diagnostics can
		ExportPackageFact: n.facts.put,
		ImportPackageFact: func(pkg *types.Package, fact analysis.Fact) bool { return n.importFact(pkg.Path(), fact) },
		AllPackageFacts:   func() []analysis.PackageFact { return n.importedFacts(a.FactTypes) },
	}
}

func (u *Unit) readFile(path string) ([]byte, error) {
	if src := u.Source(path); src != nil {
		return src, nil
	}
	return nil, &os.PathError{Op: "read", Path: path, Err: os.ErrNotExist}
}
