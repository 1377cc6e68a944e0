package summary

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Formatting are the methods through which a value is printed, encoded or decoded, however deep within another it lies.
var Formatting = []string{
	"Error", "String", "GoString", "Format", "LogValue", "MarshalJSON", "UnmarshalJSON", "MarshalText", "UnmarshalText", "MarshalYAML", "UnmarshalYAML",
}

// addCallbacks adds the methods that external code can call on a value that is put in an interface.
func (s *scan) addCallbacks(box *ir.Node) {
	t := &s.types[box.Type]
	s.callees = append(s.callees, s.partsOf(s.types, t))
	methods := t.Methods
	if t.Name == "" && t.Kind == ir.KindPointer {
		t = &s.types[t.Elem]
	}
	s.noteDouble(t)
	for _, method := range methods {
		if slices.Contains(Callbacks, method) || len(box.Types) > 0 && slices.Contains(s.types[box.Types[0]].Methods, method) {
			s.addMethod(s.node, t, method)
		}
	}
}

func (b *builder) addMethod(caller *node, t *ir.Type, method string) {
	if binder := b.funcs[ir.BinderKey(t.Package+"."+t.Name, method)]; binder != nil {
		caller.callees = append(caller.callees, b.nodeOf(binder))
	}
}

// partsOf returns a node that leads to the Formatting methods of a type, and of all that it is made of.
func (b *builder) partsOf(types []ir.Type, t *ir.Type) *node {
	if n := b.parts[t]; n != nil {
		return n
	}
	n := b.newNode(nil)
	b.parts[t] = n
	for _, id := range append([]ir.TypeID{t.Key, t.Elem}, t.Args...) {
		n.callees = append(n.callees, b.partsOf(types, &types[id]))
	}
	fields := t.Fields
	if t.Package != "" {
		declared := b.structs[t.Package+"."+t.Name]
		types, fields = declared.types, declared.fields
		for _, method := range Formatting {
			b.addMethod(n, t, method)
		}
	}
	for _, field := range fields {
		n.callees = append(n.callees, b.partsOf(types, &types[field.TypeID]))
	}
	return n
}

// declaredStruct is the fields of a named struct, with the types of the package that describes them.
type declaredStruct struct {
	types  []ir.Type
	fields []ir.StructField
}

func declaredStructs(packages []*ir.Package) map[string]declaredStruct {
	structs := map[string]declaredStruct{}
	for _, pkg := range packages {
		for _, t := range pkg.Types {
			if t.Package != "" && t.Fields != nil {
				structs[t.Package+"."+t.Name] = declaredStruct{pkg.Types, t.Fields}
			}
		}
	}
	return structs
}
