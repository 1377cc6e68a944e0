package value

import (
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Unknown is a value of any type that cannot be worked out from the source.
type Unknown struct {
	Origin
	// Why completes the sentence "this is unknown because".
	Why string
	// Lossy says that the program may well fix the value, and the evaluator lost
	// track of it. A path that rests on such a value may not exist.
	Lossy bool
	// NonZero says that it is not nil, empty or 0.
	NonZero bool
	Labels  []*Label
	// May lists references and structured values that it may be.
	May []Value
	// Options, if any, are all the texts that it can be.
	Options []string
	// Source is the unread call that gave it.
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
	summary  bool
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
	return &Unknown{Origin: u.Origin, Why: u.Why, Lossy: u.Lossy, Source: u.Source, Labels: Sticky(u.Labels)}
}

// Elem returns a new unknown for some element of u.
func (u *Unknown) Elem() *Unknown {
	elem := u.Derive()
	elem.Labels = u.Labels
	return elem
}

// Part returns a field of u, the same one each time.
func (u *Unknown) Part(name string) Value {
	if u.parts[name] == nil {
		u.setPart(name, u.Derive())
	}
	return u.parts[name]
}

func (u *Unknown) setPart(name string, v Value) {
	if u.parts == nil {
		u.parts = map[string]Value{}
	}
	u.parts[name] = v
}

// Len returns the length of u, which is 0 exactly when u is empty.
func (u *Unknown) Len() Value {
	length := u.Part("len()").(*Unknown)
	length.lengthOf = u
	return length
}
