package value

import (
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Unknown is a value of any type that cannot be worked out from the source.
type Unknown struct {
	Origin
	// Why completes the sentence "this is unknown because".
	Why string
	// Approximate says that the program may well fix the value, and the interpreter lost
	// track of it. A path that rests on such a value may be infeasible.
	Approximate bool
	// NonZero says that it is not nil, empty or 0.
	NonZero bool
	Labels  []*Label
	// May lists references and structured values that it may be.
	May []Value
	// Closed says that May has all the followed code that calling it, or a method of it, can run.
	Closed bool
	// Holds lists the followed functions, and values with followed methods, that external code may have put in it.
	Holds []Value
	// ResultOf lists the calls that were not entered and may have given it, each as a Func that is bound to its arguments.
	ResultOf []Value
	// Fresh says that it refers to memory which those calls made, so that only its parts can refer to older.
	Fresh bool
	// Variable is the key of the external package variable that it is, or is a part of.
	Variable string
	// Options, if any, are all the texts that it can be.
	Options []string
	// Source is the external call that gave it.
	Source *Source
	// Spelled is the text of a []byte.
	Spelled *Text
	// Feeds are the buffers that a write to this writer ends up in.
	Feeds []*Unknown
	// Element is set on a loop's index into a slice of unknown length: it is where that index leads.
	Element *Element

	lengthOf *Unknown
	parts    map[string]Value
	// summary marks one that stands for several values, and may take in more.
	summary bool
	// top marks a summary that takes in anything, and keeps no structure.
	top      bool
	compared bool
}

// unknownPath is why a value is unknown when no one unknown is to blame.
const unknownPath = "it is set under a condition, or in a loop, that is not known"

// Source is a call of code that is not followed.
type Source struct {
	Callee *ir.Callee
	// Args starts with the receiver, if there is one.
	Args []Value
}

// Element is the place of one of a slice's elements.
type Element struct {
	Of Slice
	At Address
}

// Derive returns a new unknown that is drawn from u, and holds none of its text.
func (u *Unknown) Derive() *Unknown {
	return &Unknown{Origin: u.Origin, Why: u.Why, Approximate: u.Approximate, Source: u.Source, Holds: u.Holds, ResultOf: u.ResultOf, Labels: Through(u.Labels, Anything)}
}

// Elem returns a new unknown for some element of u.
func (u *Unknown) Elem() *Unknown {
	elem := u.Derive()
	elem.Labels = u.Labels
	return elem
}

// Key returns a new unknown for some key of u.
func (u *Unknown) Key() *Unknown {
	key := u.Derive()
	key.Labels = Union(key.Labels, Through(u.Labels, Members))
	return key
}

// Part returns a field of u, the same one each time.
func (u *Unknown) Part(name string) Value {
	if u.parts[name] == nil {
		part := u.Derive()
		part.Variable, part.Labels = u.Variable, Union(part.Labels, inField(u.Labels, name))
		u.setPart(name, part)
	}
	return u.parts[name]
}

// Pointee returns what u points to, the same one each time.
func (u *Unknown) Pointee() Value {
	const name = "*"
	if u.parts[name] == nil {
		pointee := u.Elem()
		pointee.May, pointee.Options, pointee.Variable, pointee.Spelled = u.May, u.Options, u.Variable, u.Spelled
		u.setPart(name, pointee)
	}
	return u.parts[name]
}

// ForgetParts says that what u refers to has been overwritten, so that nothing known of its fields holds any longer.
func (u *Unknown) ForgetParts() { u.parts = nil }

func (u *Unknown) setPart(name string, v Value) {
	if u.parts == nil {
		u.parts = map[string]Value{}
	}
	u.parts[name] = v
}

// Len returns the length of u, which is 0 exactly when u is empty.
func (u *Unknown) Len() Value {
	count := u.Part(length).(*Unknown)
	count.lengthOf = u
	return count
}

// length is the name under which its length is a part of an unknown.
const length = "len()"

// MayBeOwnCode reports whether u may be a followed function, or have followed methods, that neither May nor Holds lists.
func (u *Unknown) MayBeOwnCode() bool {
	return !u.Closed && (u.Approximate || u.Source == nil && u.Variable == "")
}

// PartOf is Part, but also covers that field of each value that u may be.
func (w *World) PartOf(u *Unknown, name string) Value {
	if u.parts[name] == nil && u.May != nil {
		u.setPart(name, w.covering(u, u.Part(name).(*Unknown), name))
	}
	return u.Part(name)
}

// Elements is the name under which the elements of an unknown list or map are a part of it.
const Elements = "[]"

// ElemOf is Elem, but also covers the elements of each list or map that u may be.
func (w *World) ElemOf(u *Unknown) *Unknown { return w.covering(u, u.Elem(), Elements) }

func (w *World) covering(whole, part *Unknown, name string) *Unknown {
	certain := part.Labels
	for _, member := range whole.May {
		for _, v := range w.inside(member, name, 0) {
			part = widening{World: w}.absorb(part, v)
		}
	}
	part.Labels = Union(certain, Possibly(part.Labels))
	return part
}

// maxIndirections ends the search of an interface that points to itself.
const maxIndirections = 8

// inside returns a field of v, or its elements.
func (w *World) inside(v Value, name string, depth int) (parts []Value) {
	if depth > maxIndirections {
		return nil
	}
	w.Each(v, func(v Value) {
		switch v := v.(type) {
		case *Interface:
			parts = append(parts, w.inside(v.Value, name, depth+1)...)
		case Pointer:
			parts = append(parts, w.inside(w.Load(v.Address), name, depth+1)...)
		case *Overflow:
			parts = append(parts, v.partOf(name))
		case *Struct:
			parts = append(parts, v.Get(name))
		case Slice:
			for _, raw := range w.Elems(v) {
				parts = append(parts, w.Element(Unshuffled(raw)))
			}
		case Map, *Entries:
			for _, entry := range w.Entries(v).List {
				parts = append(parts, entry.Value)
			}
		}
	})
	return parts
}
