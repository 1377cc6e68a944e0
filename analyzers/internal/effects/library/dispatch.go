package library

import (
	"go/types"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/library/outline"
	"github.com/rtakit/rta/analyzers/internal/effects/library/source"
	"github.com/rtakit/rta/analyzers/internal/effects/witness"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// maxImplementers is the most types that a call through an interface is followed to. One with more is a list of hooks or codecs.
const maxImplementers = 12

// standardClients are the standard types that a library's own interfaces often stand for.
var standardClients = []Func{{"net/http", "Client", ""}, {"database/sql", "DB", ""}, {"database/sql", "Stmt", ""}}

// dispatch is a call through an interface, as seen from one package.
type dispatch struct {
	from   *source.Package
	iface  *types.Interface
	method string
}

// dispatch follows a call through an interface to the receiver's type if that is known, and else to every type that it could be.
func (w *walk) dispatch(v visit, iface *types.Interface) {
	if name := nameOf(v.fn); w.role(name) == Recorded {
		w.primitive(name, v)
		return
	}
	candidates := []*types.Named{v.args[0].Type}
	if candidates[0] == nil {
		candidates = w.implementers(iface, v.fn.Name())
	}
	methods := concreteMethods(candidates, v.fn)
	acting := actingOnes(methods, iface)
	w.noteOutsiders(v, len(acting) == 0)
	if len(methods) > maxImplementers {
		w.summary.Lost = true
		return
	}
	sure := v.reach
	for _, v.fn = range methods {
		if v.reach = outline.Perhaps; len(methods) == 1 || len(acting) == 1 && acting[0] == v.fn {
			v.reach = sure
		}
		w.follow(v)
	}
}

// noteOutsiders allows for an implementation that the library does not import: where it has none of its own, or is told to write to its caller's.
func (w *walk) noteOutsiders(v visit, hasNone bool) {
	_, isCallers := v.args[0].Text.AsParameter()
	switch {
	case isCallers && v.args[0].Type == nil && v.reach < outline.Perhaps && takesContext(v.fn) && witness.Name(v.fn.Name()).ForWrite():
		w.summary.Lost, w.summary.Escapes = true, true
	case hasNone:
		w.summary.Lost = true
		w.summary.Escapes = w.summary.Escapes || v.reach == outline.Always && isFallible(v.fn) && !wordlist.Has("*Logger logger", nameOf(v.fn).Type)
	}
}

// actingOnes leaves out the methods whose receiver keeps another value of the interface, which is then the one that acts.
func actingOnes(methods []*types.Func, iface *types.Interface) []*types.Func {
	isWrapped := func(v *types.Var) bool { return v.IsField() && v.Type().Underlying() == iface }
	return slices.DeleteFunc(slices.Clone(methods), func(method *types.Func) bool { return slices.ContainsFunc(atHand(method), isWrapped) })
}

// concreteMethods leaves out the types that only pass the call on to an embedded interface.
func concreteMethods(candidates []*types.Named, like *types.Func) (methods []*types.Func) {
	for _, named := range candidates {
		if fn := source.Method(named, like); fn != nil && !types.IsInterface(fn.Signature().Recv().Type()) && !slices.Contains(methods, fn.Origin()) {
			methods = append(methods, fn.Origin())
		}
	}
	return methods
}

func (w *walk) implementers(iface *types.Interface, method string) (all []*types.Named) {
	for _, from := range w.scope {
		key := dispatch{from, iface, method}
		found, ok := w.program.implementers[key]
		if !ok {
			found = append(w.standardImplementers(iface), w.implementersBelow(from, iface, method)...)
			w.program.implementers[key] = found
		}
		all = append(all, found...)
	}
	return all
}

func (w *walk) standardImplementers(iface *types.Interface) (found []*types.Named) {
	for _, client := range standardClients {
		if !mentionsPackage(iface, client.Package) {
			continue
		}
		if pkg, err := w.program.Import(w.index, client.Package); err == nil {
			if named := source.Named(pkg.Types.Scope().Lookup(client.Type).Type()); source.Implements(named, iface) {
				found = append(found, named)
			}
		}
	}
	return found
}

func mentionsPackage(iface *types.Interface, path string) bool {
	return iface.NumMethods() < maxImplementers && strings.Contains(iface.String(), path+".")
}

func (w *walk) implementersBelow(from *source.Package, iface *types.Interface, method string) (found []*types.Named) {
	for _, p := range w.index.Closure(from.Types.Path()) {
		if pkg, err := w.program.Import(w.index, p.Path); err == nil && w.role(Func{Package: p.Path}) == Entered {
			found = append(found, realOnes(pkg.Implementers(iface, method))...)
		}
	}
	return found
}

func realOnes(all []*types.Named) []*types.Named {
	return slices.DeleteFunc(all, func(named *types.Named) bool {
		return wordlist.Has("fake* mock* noop* nop*", strings.ToLower(named.Obj().Name())) || wordlist.Has("fake mock*", named.Obj().Pkg().Name())
	})
}

// startAtImplementations starts at every implementation of a method in the interface's own package or below.
// Where there is none, it looks in the packages that import that one, and says so.
func (w *walk) startAtImplementations(fn *types.Func, iface *types.Interface) (usedImporters bool) {
	methods := concreteMethods(w.implementers(iface, fn.Name()), fn)
	if usedImporters = len(actingOnes(methods, iface)) == 0; usedImporters {
		for _, p := range w.index.Importers(w.scope[0].Types.Path()) {
			pkg, err := w.program.Import(w.index, p.Path)
			if err != nil {
				continue
			}
			if found := concreteMethods(realOnes(pkg.Implementers(iface, fn.Name())), fn); found != nil {
				methods, w.scope = append(methods, found...), append(w.scope, pkg)
			}
		}
	}
	if len(methods) == 0 {
		w.summary.Lost = true
		w.summary.Holds |= Native // it could be anything
	}
	for _, method := range methods {
		w.start(method)
	}
	return usedImporters
}
