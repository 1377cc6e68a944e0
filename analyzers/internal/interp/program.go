package interp

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Program is the code that can be followed: a package and those it imports.
type Program struct {
	packages  map[string]*ir.Package
	funcs     map[string]*ir.Func
	constants map[string]*ir.Node
	types     map[string]*value.Type
	// plain caches each package's types as resolved outside generic code.
	plain map[*ir.Package][]*value.Type
}

// NewProgram indexes packages.
func NewProgram(packages []*ir.Package) *Program {
	p := &Program{
		packages:  map[string]*ir.Package{},
		funcs:     map[string]*ir.Func{},
		constants: map[string]*ir.Node{},
		types:     map[string]*value.Type{},
		plain:     map[*ir.Package][]*value.Type{},
	}
	for _, pkg := range packages {
		p.packages[pkg.Path] = pkg
		p.plain[pkg] = make([]*value.Type, len(pkg.Types))
		for _, constant := range pkg.Constants {
			p.constants[constant.Text] = constant.Kids[0]
		}
		for _, f := range pkg.Funcs {
			p.funcs[f.Key] = f
		}
	}
	return p
}

// Func returns the function with that key, or nil if it is not followed.
func (p *Program) Func(key string) *ir.Func { return p.funcs[key] }

// Follows reports whether the code of a package is at hand.
func (p *Program) Follows(path string) bool { return p.packages[path] != nil }

// Unencoded reports whether some struct keeps a field of that name out of JSON.
func (p *Program) Unencoded(field string) bool {
	return p.anyLists(field, func(pkg *ir.Package) []string { return pkg.Unencoded })
}

// Unprinted reports whether some struct has a field of that name that decides how it is printed.
func (p *Program) Unprinted(field string) bool {
	return p.anyLists(field, func(pkg *ir.Package) []string { return pkg.Unprinted })
}

func (p *Program) anyLists(field string, list func(*ir.Package) []string) bool {
	for _, pkg := range p.packages {
		if slices.Contains(list(pkg), field) {
			return true
		}
	}
	return false
}

// InitOrder returns root and the packages it imports, as Go initialises them:
// always the first by import path whose imports are done.
func (p *Program) InitOrder(root *ir.Package) []*ir.Package {
	pending := []*ir.Package{root}
	for i := 0; i < len(pending); i++ {
		for _, path := range pending[i].Imports {
			if pkg := p.packages[path]; pkg != nil && !slices.Contains(pending, pkg) {
				pending = append(pending, pkg)
			}
		}
	}
	slices.SortFunc(pending, func(a, b *ir.Package) int { return strings.Compare(a.Path, b.Path) })
	var order []*ir.Package
	done := map[string]bool{}
	for len(pending) > 0 {
		next := max(0, slices.IndexFunc(pending, func(pkg *ir.Package) bool {
			return !slices.ContainsFunc(pkg.Imports, func(path string) bool { return p.Follows(path) && !done[path] })
		}))
		order, done[pending[next].Path] = append(order, pending[next]), true
		pending = slices.Delete(pending, next, next+1)
	}
	return order
}

// resolve returns a type of pkg, with args in place of its type parameters.
func (p *Program) resolve(pkg *ir.Package, id ir.TypeID, args []*value.Type) *value.Type {
	if len(args) == 0 && p.plain[pkg][id] != nil {
		return p.plain[pkg][id]
	}
	described := pkg.Types[id]
	if described.Kind == ir.KindParam {
		if int(described.Len) < len(args) {
			return args[described.Len]
		}
		return p.resolve(pkg, 0, nil)
	}
	t := p.instantiate(pkg, described, args)
	if len(args) == 0 {
		p.plain[pkg][id] = t
	}
	return t
}

func (p *Program) instantiate(pkg *ir.Package, described ir.Type, args []*value.Type) *value.Type {
	t := &value.Type{Type: described}
	for _, arg := range described.Args {
		t.Args = append(t.Args, p.resolve(pkg, arg, args))
	}
	members := func() {
		if described.Elem != 0 {
			t.Key, t.Elem = p.resolve(pkg, described.Key, args), p.resolve(pkg, described.Elem, args)
		}
	}
	// A named type may hold itself, so it is interned before its members are resolved.
	if described.Name == "" {
		members()
	}
	interned := p.Intern(t)
	if interned == t && described.Name != "" {
		members()
	}
	return interned
}

// Intern returns the one Type that is identical to t.
func (p *Program) Intern(t *value.Type) *value.Type {
	t.ID = spell(t)
	known := p.types[t.ID]
	if known == nil {
		p.types[t.ID] = t
		return t
	}
	// Each package describes a type only as far as its own code needs.
	if known.Methods == nil {
		known.Methods = t.Methods
	}
	if known.Size < 0 {
		known.Size, known.Pointers = t.Size, t.Pointers
	}
	return known
}

func spell(t *value.Type) string {
	if t.Name != "" {
		var args []string
		for _, arg := range t.Args {
			args = append(args, arg.ID)
		}
		if args == nil {
			return t.Named()
		}
		return t.Named() + "[" + strings.Join(args, ",") + "]"
	}
	switch t.Kind {
	case ir.KindSlice:
		return "[]" + t.Elem.ID
	case ir.KindArray:
		return "[" + strconv.FormatInt(t.Len, 10) + "]" + t.Elem.ID
	case ir.KindMap:
		return "map[" + t.Key.ID + "]" + t.Elem.ID
	case ir.KindPointer:
		return "*" + t.Elem.ID
	case ir.KindChan:
		return "chan " + t.Elem.ID
	}
	return "?"
}
