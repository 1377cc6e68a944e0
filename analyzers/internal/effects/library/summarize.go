package library

import (
	"fmt"
	"go/types"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

// summarize reads a function's source. It reports whether the answer rests on the packages that import the function's.
func (l *Libraries) summarize(name Func) (s *Summary, usedImporters bool) {
	defer func() {
		// A library may be written in a newer Go than the type checker knows.
		if r := recover(); r != nil {
			s = &Summary{Unread: fmt.Sprint("reading it failed: ", r)}
		}
	}()
	pkg, err := l.program.Import(l.index, name.Package)
	if err != nil {
		return &Summary{Unread: err.Error()}, false
	}
	if name.Name == external.FuncValue {
		return l.summarizeFuncType(pkg, name.Type), false
	}
	if v, ok := pkg.Types.Scope().Lookup(name.Name).(*types.Var); ok && name.Type == "" {
		if sig, ok := v.Type().Underlying().(*types.Signature); ok {
			return l.summarizeVariable(pkg, name.Name, sig), false
		}
	}
	fn, receiver := lookUp(pkg.Types, name)
	if fn == nil {
		return &Summary{Unread: "its source does not declare it"}, false
	}
	w := l.newWalk(pkg, fn)
	if iface := interfaceOf(fn, receiver); iface != nil {
		usedImporters = w.startAtImplementations(fn, iface)
	} else {
		w.start(fn)
	}
	return w.finish(), usedImporters
}

func lookUp(pkg *types.Package, name Func) (fn *types.Func, receiver types.Type) {
	obj := pkg.Scope().Lookup(name.Name)
	if name.Type != "" {
		if obj = pkg.Scope().Lookup(name.Type); obj != nil {
			receiver = obj.Type()
			obj, _, _ = types.LookupFieldOrMethod(receiver, true, pkg, name.Name)
		}
	}
	fn, _ = obj.(*types.Func)
	return fn, receiver
}

// interfaceOf returns the interface through which a method is called, or nil if it has a body.
func interfaceOf(fn *types.Func, receiver types.Type) *types.Interface {
	if receiver == nil {
		return nil
	}
	if whole, ok := receiver.Underlying().(*types.Interface); ok {
		return whole
	}
	declaring, _ := fn.Signature().Recv().Type().Underlying().(*types.Interface)
	return declaring
}
