package library

import (
	"go/token"
	"go/types"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects/library/source"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// summarizeFuncType takes a value of a function type for any that the type's package makes, as Elasticsearch's client makes each operation.
func (l *Libraries) summarizeFuncType(pkg *source.Package, name string) *Summary {
	scope := pkg.Types.Scope()
	declared, _ := scope.Lookup(name).(*types.TypeName)
	if declared == nil {
		return &Summary{Unread: "its source does not declare it"}
	}
	sig, ok := declared.Type().Underlying().(*types.Signature)
	if !ok {
		return &Summary{Unread: "it is no function"}
	}
	w := l.newWalk(pkg, types.NewFunc(token.NoPos, pkg.Types, name, sig))
	w.summary.Lost = true // anybody can make one
	for _, name := range scope.Names() {
		if maker, ok := scope.Lookup(name).(*types.Func); ok && maker.Signature().Results().Len() == 1 && maker.Signature().Results().At(0).Type() == declared.Type() {
			w.steps(l.program.returned(maker), visit{fn: maker})
		}
	}
	return w.finish()
}

// summarizeVariable knows a function in a package variable by its signature, and by whether the package itself can leave the process.
func (l *Libraries) summarizeVariable(pkg *source.Package, name string, sig *types.Signature) *Summary {
	s := l.newWalk(pkg, types.NewFunc(token.NoPos, pkg.Types, name, sig)).summary
	if s.Lost = true; slices.ContainsFunc(l.index.Packages[pkg.Types.Path()].Imports, func(path string) bool { return wordlist.Has(exits, path) }) {
		s.Holds = Native
	}
	return s
}
