package interp

import (
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// typeTable gives each distinct type one value.Type, which does not change once it is handed out.
type typeTable struct {
	// Each package describes a type only as far as its own code needs. These have the most that any does.
	methods map[typeName][]string
	structs map[typeName]declaration
	// plain caches each package's types as resolved outside generic code.
	plain map[*ir.Package][]atomic.Pointer[value.Type]

	mu       sync.Mutex
	interned map[string]*value.Type
}

// typeName is a named type without its type arguments, or a pointer to one.
type typeName struct {
	pkg, name string
	pointer   bool
}

type declaration struct {
	pkg    *ir.Package
	fields []ir.StructField
}

func nameOf(pkg *ir.Package, t *ir.Type) typeName {
	if t.Name == "" && t.Kind == ir.KindPointer {
		return typeName{pkg.Types[t.Elem].Package, pkg.Types[t.Elem].Name, true}
	}
	return typeName{t.Package, t.Name, false}
}

func newTypeTable(packages []*ir.Package) *typeTable {
	table := &typeTable{
		methods: map[typeName][]string{}, structs: map[typeName]declaration{},
		plain: map[*ir.Package][]atomic.Pointer[value.Type]{}, interned: map[string]*value.Type{},
	}
	for _, pkg := range packages {
		table.plain[pkg] = make([]atomic.Pointer[value.Type], len(pkg.Types))
		for i := range pkg.Types {
			t := &pkg.Types[i]
			if name := nameOf(pkg, t); name.name != "" && t.Methods != nil {
				table.methods[name] = t.Methods
			}
			if t.Fields != nil && t.Package != "" {
				table.structs[nameOf(pkg, t)] = declaration{pkg, t.Fields}
			}
		}
	}
	return table
}

// Type returns a type of pkg, with args in place of its type parameters.
func (table *typeTable) Type(pkg *ir.Package, id ir.TypeID, args []*value.Type) *value.Type {
	cached := &table.plain[pkg][id]
	if t := cached.Load(); t != nil && len(args) == 0 {
		return t
	}
	table.mu.Lock()
	defer table.mu.Unlock()
	t := table.resolve(pkg, id, args)
	if len(args) == 0 {
		cached.Store(t)
	}
	return t
}

func (table *typeTable) resolve(pkg *ir.Package, id ir.TypeID, args []*value.Type) *value.Type {
	described := &pkg.Types[id]
	if described.Kind == ir.KindParam {
		if int(described.Len) < len(args) {
			return args[described.Len]
		}
		return table.resolve(pkg, 0, nil)
	}
	t := &value.Type{Type: *described}
	for _, arg := range described.Args {
		t.Args = append(t.Args, table.resolve(pkg, arg, args))
	}
	// A named type may hold itself, so it is interned before its members are resolved.
	if described.Name == "" {
		table.addMembers(t, pkg, args)
	}
	if methods := table.methods[nameOf(pkg, described)]; methods != nil {
		t.Methods = methods
	}
	interned := table.intern(t)
	if interned == t && described.Name != "" {
		table.addMembers(t, pkg, args)
	}
	return interned
}

func (table *typeTable) addMembers(t *value.Type, pkg *ir.Package, args []*value.Type) {
	if t.Type.Elem != 0 {
		t.Key, t.Elem = table.resolve(pkg, t.Type.Key, args), table.resolve(pkg, t.Type.Elem, args)
	}
	declared := declaration{pkg, t.Type.Fields}
	if t.Package != "" {
		declared, args = table.structs[typeName{t.Package, t.Name, false}], t.Args
	}
	for _, field := range declared.fields {
		t.Fields = append(t.Fields, value.FieldType{StructField: field, Type: table.resolve(declared.pkg, field.TypeID, args)})
	}
}

// Intern returns the one Type that is identical to t, which a model has described.
func (table *typeTable) Intern(t *value.Type) *value.Type {
	table.mu.Lock()
	defer table.mu.Unlock()
	return table.intern(t)
}

func (table *typeTable) intern(t *value.Type) *value.Type {
	if t.ID = spell(t); table.interned[t.ID] == nil {
		table.interned[t.ID] = t
	}
	return table.interned[t.ID]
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
