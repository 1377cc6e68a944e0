package value

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Type is a type with its parameters filled in. Each distinct type has one Type.
type Type struct {
	ir.Type
	// ID spells the type out in full.
	ID        string
	Args      []*Type
	Key, Elem *Type
	// Fields are a struct's, unless its package is not followed.
	Fields []FieldType
}

// Named returns the qualified name of the type, or of what it points to.
func (t *Type) Named() string {
	if t.Name == "" && t.Kind == ir.KindPointer {
		t = t.Elem
	}
	if t.Package == "" {
		return t.Name
	}
	return t.Package + "." + t.Name
}

// FieldType is one field of a struct type.
type FieldType struct {
	ir.StructField
	Type *Type
}

// Has reports whether the type has any of the methods.
func (t *Type) Has(methods ...string) bool {
	return slices.ContainsFunc(methods, func(name string) bool { return slices.Contains(t.Methods, name) })
}

// Implements reports whether the type has a method of each name that an interface asks for.
func (t *Type) Implements(iface *Type) bool {
	return !slices.ContainsFunc(iface.Methods, func(name string) bool { return !t.Has(name) })
}

// Field returns a field of a struct type, or nil if there is none or its package is not followed.
func (t *Type) Field(name string) *FieldType {
	for i := range t.Fields {
		if t.Fields[i].Name == name {
			return &t.Fields[i]
		}
	}
	return nil
}
