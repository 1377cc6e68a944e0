// Package value is the evaluator's picture of a running program: values that
// remember their origin, memory that forks cheaply, and the conditions that
// tell one path from another.
package value

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/ir"
)

// Value is one of the types of this package. Nil is the zero value of every Go type.
// Values are immutable, but for what is learnt about an Unknown.
type Value interface{ From() Origin }

// Bool is a boolean.
type Bool struct {
	Origin
	Is bool
	// DryRun marks a request's dry-run flag, or its negation.
	DryRun bool
}

// Int is an integer of any type. A uint64 is kept as its bits.
type Int struct {
	Origin
	N int64
}

// Float is a floating-point number.
type Float struct {
	Origin
	F float64
}

// Struct is a struct, or an array whose fields are named by index.
type Struct struct {
	Origin
	Fields []Field
	// Rest supplies the fields that are not listed. They are zero without it.
	Rest *Unknown
}

// Field is one member of a Struct.
type Field struct {
	Name  string
	Value Value
}

// Get returns the named field.
func (s *Struct) Get(name string) Value {
	if s == nil {
		return nil
	}
	for i := range s.Fields {
		if s.Fields[i].Name == name {
			return s.Fields[i].Value
		}
	}
	if s.Rest != nil {
		return s.Rest.Part(name)
	}
	return nil
}

// With returns a copy of s, which may be nil, with one field set.
func (s *Struct) With(name string, v Value) *Struct {
	if s == nil {
		return &Struct{Fields: []Field{{name, v}}}
	}
	changed := &Struct{s.Origin, append(make([]Field, 0, len(s.Fields)+1), s.Fields...), s.Rest}
	if i := slices.IndexFunc(s.Fields, func(f Field) bool { return f.Name == name }); i >= 0 {
		changed.Fields[i].Value = v
	} else {
		changed.Fields = append(changed.Fields, Field{name, v})
	}
	return changed
}

// Address is a place in memory: a cell, or a field within one.
type Address struct {
	Cell Cell
	// Within replaces Cell for memory that only an unknown pointer leads to.
	Within *Unknown
	// Path holds field names, each followed by a dot.
	Path string
}

// Field returns the address of a field of what is at a.
func (a Address) Field(name string) Address {
	a.Path += name + "."
	return a
}

// Pointer is a pointer that is not nil.
type Pointer struct {
	Origin
	Address
}

// Interface is an interface value that is not nil.
type Interface struct {
	Origin
	Type  *Type
	Value Value
}

// Func is a function that is not nil: code with its environment, or a model of one.
type Func struct {
	Origin
	Code     *ir.Func
	Captures []Cell
	TypeArgs []*Type
	// Callee names a declared function, whether or not Code is at hand.
	Callee *ir.Callee
	// Bound holds a method's receiver.
	Bound []Value
	// Dispatch is the interface whose method named by Callee this is.
	Dispatch *Interface
	Native   func(args []Value) Value
}

// Tuple is the results of a call that has several. It is never stored in memory.
type Tuple []Value

// From returns no origin.
func (Tuple) From() Origin { return Origin{} }

// Choice is a value that depends on the path taken.
type Choice struct {
	If         Decision
	Then, Else Value
	leaves     int
}

// From returns the origin of one of the alternatives.
func (c *Choice) From() Origin { return OriginOf(c.Then).Or(OriginOf(c.Else)) }

// Opaque carries a model's own data through the program.
type Opaque[T any] struct {
	Origin
	Data T
}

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

// AsInt returns v if it is a known integer.
func AsInt(v Value) (int64, bool) {
	n, ok := v.(Int)
	return n.N, ok || v == nil
}

// AsFloat returns v if it is a known floating-point number.
func AsFloat(v Value) (float64, bool) {
	f, ok := v.(Float)
	return f.F, ok || v == nil
}

// AsBool returns v if it is a known boolean.
func AsBool(v Value) (is, known bool) {
	b, ok := v.(Bool)
	return b.Is, ok || v == nil
}

// Same reports whether a and b are certainly one value, wherever each was written.
func Same(a, b Value) bool {
	if a == b {
		return true
	}
	if a == nil {
		a, b = b, a
	}
	switch a := a.(type) {
	case Bool:
		is, ok := AsBool(b)
		return ok && is == a.Is
	case Int:
		n, ok := AsInt(b)
		return ok && n == a.N
	case Float:
		f, ok := AsFloat(b)
		return ok && f == a.F
	case *Text:
		return a.same(b)
	case Pointer:
		p, ok := b.(Pointer)
		return ok && p.Address == a.Address
	case Slice:
		s, ok := b.(Slice)
		s.Origin = a.Origin
		return ok && s == a
	case *Interface:
		i, ok := b.(*Interface)
		return ok && i.Type == a.Type && Same(a.Value, i.Value)
	}
	return false
}
