package value

import (
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Type is a type with its parameters filled in. Each distinct type has one Type.
type Type struct {
	ir.Type
	// ID spells the type out in full.
	ID        string
	Args      []*Type
	Key, Elem *Type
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
