package value

import (
	"cmp"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Value is one of the types of this package. Nil is the zero value of every Go type.
// Values are immutable, but for what is learnt about an Unknown.
type Value interface{ From() Origin }

// Bool is a boolean.
type Bool struct {
	Origin
	Is bool
	// Label survives copying and negation.
	Label *Label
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

// Compare orders addresses by cell and path.
func (a Address) Compare(b Address) int {
	return cmp.Or(cmp.Compare(a.Cell, b.Cell), cmp.Compare(a.Path, b.Path))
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
	// As is the interface type that it was first put in, if that is known.
	As *Type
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
	// Of is the interface type that declares Callee, when what the interface holds is unknown.
	Of *Type
	// Native belongs to the interpreter that made it, and must not outlive the call that did.
	Native func(args []Value) Value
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
	// callable says that some alternative has code to call, which is worth keeping apart for longer.
	callable bool
}

// From returns the origin of one of the alternatives.
func (c *Choice) From() Origin { return OriginOf(c.Then).Or(OriginOf(c.Else)) }

// Hidden carries a model's own values through the program, where no search for labels goes.
type Hidden struct {
	Origin
	Values []Value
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
