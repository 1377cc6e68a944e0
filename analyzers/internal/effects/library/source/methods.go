package source

import "go/types"

// Implementers returns the package's concrete types that have all the methods of an interface.
func (p *Package) Implementers(iface *types.Interface, method string) (found []*types.Named) {
	if p.methods == nil {
		p.indexMethods()
	}
	for _, named := range p.methods[method] {
		if Implements(named, iface) {
			found = append(found, named)
		}
	}
	return found
}

// Implements reports whether a pointer to the type satisfies the interface. Where type parameters
// stand in the way of comparing signatures, the methods' names and arities decide.
func Implements(named *types.Named, iface *types.Interface) bool {
	for want := range iface.Methods() {
		have := Method(named, want)
		if have == nil || have.Signature().Params().Len() != want.Signature().Params().Len() {
			return false
		}
		if generic := named.TypeParams().Len() > 0 || isGeneric(want); !generic && !types.Identical(have.Type(), want.Type()) {
			return false
		}
	}
	return true
}

func isGeneric(method *types.Func) bool {
	recv := method.Origin().Signature().Recv()
	return recv != nil && Named(recv.Type()) != nil && Named(recv.Type()).TypeParams().Len() > 0
}

// Method returns the type's own or promoted method of the same name as like, or nil.
func Method(named *types.Named, like *types.Func) *types.Func {
	obj, _, _ := types.LookupFieldOrMethod(named, true, like.Pkg(), like.Name())
	fn, _ := obj.(*types.Func)
	return fn
}

// Named returns the named type that t is or points to, or nil.
func Named(t types.Type) *types.Named {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	named, _ := types.Unalias(t).(*types.Named)
	return named
}

// NamedTypes returns the types that the package defines, in the order of their names.
func (p *Package) NamedTypes() (all []*types.Named) {
	scope := p.Types.Scope()
	for _, name := range scope.Names() {
		if obj, ok := scope.Lookup(name).(*types.TypeName); ok && !obj.IsAlias() {
			if named, ok := obj.Type().(*types.Named); ok {
				all = append(all, named)
			}
		}
	}
	return all
}

func (p *Package) indexMethods() {
	p.methods = map[string][]*types.Named{}
	for _, named := range p.NamedTypes() {
		for method := range types.NewMethodSet(types.NewPointer(named)).Methods() {
			name := method.Obj().Name()
			p.methods[name] = append(p.methods[name], named)
		}
	}
}
