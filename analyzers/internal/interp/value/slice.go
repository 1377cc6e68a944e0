package value

import "strconv"

// Slice is a slice that is not nil. Its elements are consecutive cells, or the fields of an array.
type Slice struct {
	Origin
	Base     Address
	InArray  bool
	Offset   int
	Len, Cap int
	// Open says that some cells are Gaps, so Len is not its length.
	Open bool
}

// At returns the address of an element.
func (s Slice) At(i int) Address {
	if s.InArray {
		return s.Base.Field(strconv.Itoa(s.Offset + i))
	}
	return Address{Cell: s.Base.Cell + Cell(s.Offset+i)}
}

// Gap stands in a slice for any number of elements, each like one of Of.
type Gap struct {
	Origin
	Why string
	Of  []Value
	// Approximate says that the source fixes which of them it holds, and the interpreter lost track.
	Approximate bool
}

// Shuffled is an element that ranging over a map put in its slice, at no certain place.
type Shuffled struct {
	Origin
	Value Value
}

// MapOrder is why a value is unknown when it comes of ranging over a map.
const MapOrder = "it depends on the order of a map"

// NewSlice returns a slice of elems in new memory, with room for capacity.
func (w *World) NewSlice(from Origin, elems []Value, capacity int) Slice {
	s := Slice{Origin: from, Len: len(elems), Cap: max(capacity, len(elems))}
	s.Base.Cell = w.Reserve(s.Cap + 1)
	if w.parent == nil {
		w.arrays = append(w.arrays, array{s.Base.Cell, w.cells})
	}
	w.Spend(len(elems))
	for i, elem := range elems {
		w.heap.set(s.Base.Cell+Cell(i), elem)
		_, isGap := elem.(*Gap)
		s.Open = s.Open || isGap
	}
	return s
}

// Elems returns what the cells of a slice hold, Gaps and Shuffleds included.
func (w *World) Elems(v Value) []Value {
	switch v := w.Resolve(v).(type) {
	case nil:
		return nil
	case Slice:
		w.Spend(v.Len >> 2)
		elems := make([]Value, v.Len)
		for i := range elems {
			elems[i] = w.Resolve(w.Raw(v.At(i)))
		}
		return elems
	case *Choice:
		return w.Elems(w.Flatten(v))
	case *Unknown:
		return []Value{&Gap{v.Origin, v.Why, []Value{w.ElemOf(v)}, v.Approximate}}
	default:
		return w.Elems(&Unknown{Origin: v.From(), Why: MapOrder, Approximate: true})
	}
}

// Element returns the value that reading a slice's cell gives.
func (w *World) Element(raw Value) Value {
	switch raw := w.Resolve(raw).(type) {
	case *Gap:
		return w.AnyOf(raw.Of, raw.Approximate)
	case *Shuffled:
		return &Unknown{Origin: raw.Origin, Why: MapOrder, Approximate: true, May: []Value{raw.Value}, Labels: Possibly(w.Labels(raw.Value))}
	default:
		return raw
	}
}

// EachElement visits each alternative of what reading a slice's cell gives. A gap may hold more of them than one value keeps apart.
func (w *World) EachElement(raw Value, visit func(Value)) {
	gap, isGap := w.Resolve(raw).(*Gap)
	if !isGap || len(gap.Of) < 2 {
		w.Each(w.Element(raw), visit)
		return
	}
	for _, elem := range gap.Of {
		w.Suppose(w.NewDecision(gap.Approximate), func() { w.Each(elem, visit) })
	}
}

// AnyOf returns a value that could be any one of values.
func (w *World) AnyOf(values []Value, approximate bool) Value {
	if len(values) == 0 {
		return nil
	}
	v := values[0]
	for _, other := range values[1:] {
		v = w.Choose(w.NewDecision(approximate), other, v)
	}
	return v
}

// Len returns the length of a string, slice or map.
func (w *World) Len(v Value) Value {
	return w.Map(v, func(v Value) Value {
		switch v := v.(type) {
		case nil:
			return nil
		case *Unknown:
			return v.Len()
		case Slice:
			if v.Open {
				return w.openLen(v)
			}
			return Int{v.Origin, int64(v.Len)}
		case *Text:
			if !HasHole(v.Pieces) {
				return Int{v.Origin, int64(Size(v.Pieces))}
			}
		case Map:
			return w.Len(w.Cell(v.Cell))
		case *Entries:
			if v.Exact() {
				return Int{v.Origin, int64(len(v.List))}
			}
		}
		return w.Opaque(v).Len()
	})
}

func (w *World) openLen(s Slice) Value {
	if w.lengths[s] == nil {
		whole := &Unknown{Origin: s.Origin}
		for _, elem := range w.Elems(s) {
			if gap, ok := elem.(*Gap); ok {
				whole.Origin, whole.Why, whole.Approximate = gap.Origin, gap.Why, whole.Approximate || gap.Approximate
			} else {
				whole.NonZero = true
			}
		}
		w.lengths[s] = whole
	}
	return w.lengths[s].Len()
}

// Room returns the cells between the end of s and its capacity.
func (s Slice) Room() Slice {
	s.Offset, s.Len, s.Cap = s.Offset+s.Len, s.Cap-s.Len, s.Cap-s.Len
	return s
}
