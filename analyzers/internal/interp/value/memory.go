package value

import (
	"strings"
)

// Reserve returns the first of n new cells, which hold zero until they are set.
func (w *World) Reserve(n int) Cell {
	w.Spend(1 + n>>4)
	w.cells += Cell(n)
	return w.cells - Cell(n)
}

// NextCell returns the cell after the last that has been made.
func (w *World) NextCell() Cell { return w.cells }

// New returns a new cell that holds v.
func (w *World) New(v Value) Cell {
	c := w.Reserve(1)
	w.heap.set(c, v)
	return c
}

// Cell returns what a cell holds.
func (w *World) Cell(c Cell) Value {
	w.footprint.noteRead(c)
	return w.own(c, w.heap.get(c))
}

// SetCell replaces what a cell holds.
func (w *World) SetCell(c Cell, v Value) {
	w.noteWrite(Address{Cell: c})
	w.heap.set(c, v)
}

// Raw returns what is stored at an address, which may be a Gap or a Shuffled.
func (w *World) Raw(a Address) Value {
	var v Value = a.Within
	if a.Within == nil {
		v = w.Cell(a.Cell)
	}
	for name, rest, more := strings.Cut(a.Path, "."); more; name, rest, more = strings.Cut(rest, ".") {
		v = w.Field(v, name)
	}
	return v
}

// Load returns the value at an address.
func (w *World) Load(a Address) Value { return w.Element(w.Raw(a)) }

// Field returns a field of a struct.
func (w *World) Field(v Value, name string) Value {
	var field Value
	switch v := w.Element(v).(type) {
	case *Struct:
		w.Spend(len(v.Fields) >> 4)
		if v.Rest != nil && !v.has(name) {
			return w.Field(v.Rest, name)
		}
		field = v.Get(name)
	case *Unknown:
		field = w.PartOf(v, name)
	case *Choice:
		return w.Map(v, func(leaf Value) Value { return w.Field(leaf, name) })
	}
	return w.Resolve(field)
}

// Store puts v at an address.
func (w *World) Store(a Address, v Value) {
	if a.Within != nil {
		w.StoreWithin(a.Within, a.Path, v)
		return
	}
	w.noteWrite(a)
	w.heap.set(a.Cell, w.replace(w.Cell(a.Cell), a.Path, v))
}

// replace returns old with v at a path within it.
func (w *World) replace(old Value, path string, v Value) Value {
	if gap, ok := old.(*Gap); ok {
		// The write goes to one of the elements that the gap stands for.
		return widening{World: w, subsuming: true}.intoGap(gap, w.replace(w.Element(gap), path, v))
	}
	name, rest, more := strings.Cut(path, ".")
	if !more {
		return v
	}
	return w.Map(w.Element(old), func(old Value) Value {
		s, _ := old.(*Struct)
		if u, ok := old.(*Unknown); ok {
			s = &Struct{Origin: u.Origin, Rest: u}
		}
		if s != nil {
			w.Spend(len(s.Fields) >> 1)
		}
		return s.With(name, w.replace(s.Get(name), rest, v))
	})
}

// StoreWithin notes a write through an unknown reference. Such memory is not
// kept per path, so whatever is read from it later is approximate.
func (w *World) StoreWithin(u *Unknown, path string, v Value) {
	written := u
	if w.footprint != nil && w.Labels(v) != nil {
		w.footprint.Labelled = true
	}
	if u.Spelled != nil {
		// With a byte changed, it is no longer the text that it was made from.
		u.Spelled, u.Labels = nil, Through(u.Labels, Anything)
	}
	if name, _, more := strings.Cut(path, "."); more {
		written = u.Derive()
		u.setPart(name, written)
		if name == Elements {
			w.forgetFacts(u)
			u.setPart(length, &Unknown{Origin: u.Origin, Why: u.Why, Approximate: true})
		}
	} else {
		w.forgetFacts(u)
		u.ForgetParts()
	}
	written.Approximate, written.Spelled, written.Labels = true, nil, Union(written.Labels, w.Labels(v))
	for _, target := range u.May {
		w.havocWithin(target, path, &Unknown{Origin: u.Origin, Why: u.Why, Approximate: true, Labels: Possibly(written.Labels)})
	}
	w.HavocBehind(u, v)
	if written.Closed = false; IsReference(v) {
		widening{World: w}.remember(written, v)
	}
}
