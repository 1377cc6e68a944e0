package interp

import (
	"go/token"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// bounds are those of a slice expression. One that is left out is -1.
type bounds struct{ low, high, limit int }

func (m *Machine) reslice(n *ir.Node, whole value.Value) value.Value {
	at, isText := m.origin(n), m.typeOf(n.Type).Kind == ir.KindString
	given := m.evalAll(n.Kids[1:])
	return m.Map(whole, func(whole value.Value) value.Value {
		var numbers [3]int
		for i, v := range given {
			bound, known := value.AsInt(m.Flatten(v))
			switch {
			case n.Kids[1+i].Op == ir.None:
				bound = -1
			case !known && isText:
				return m.PartOfText(at, whole, v)
			case !known:
				shorter, ok := m.withoutLast(n, whole)
				if i != 1 || !ok {
					return m.somePart(whole, m.Unknown(at, v))
				}
				whole, bound = shorter, -1
			case bound < 0:
				return m.Panic(at, whyOutOfRange)
			}
			numbers[i] = int(bound)
		}
		b := bounds{max(numbers[0], 0), numbers[1], numbers[2]}
		if isText {
			return m.substring(whole, b, at)
		}
		return m.subslice(whole, b, at)
	})
}

// withoutLast applies an upper bound of len(list)-k, if the last k elements are known to be there.
func (m *Machine) withoutLast(n *ir.Node, list value.Value) (_ value.Slice, ok bool) {
	s, isSlice := list.(value.Slice)
	bound := n.Kids[2]
	if !isSlice || n.Kids[3].Op != ir.None || bound.Op != ir.Binary || bound.Token != token.SUB || !value.Same(m.eval(bound.Kids[0]), m.Len(s)) {
		return s, false
	}
	k, _ := value.AsInt(m.eval(bound.Kids[1]))
	unplaced := func(v value.Value) bool { return value.IsGap(v) || value.IsShuffled(v) }
	if k <= 0 || int(k) >= s.Len || slices.ContainsFunc(m.Elems(s)[s.Len-int(k):], unplaced) {
		return s, false
	}
	s.Len -= int(k)
	return s, true
}

func (m *Machine) substring(text value.Value, b bounds, at value.Origin) value.Value {
	pieces := value.PiecesOf(text)
	size := value.Size(pieces)
	// Of a text with holes, only the known start can be cut off, or out.
	if value.HasHole(pieces) && max(b.low, b.high) > len(pieces[0].Text) {
		return m.PartOfText(at, text)
	}
	if b.high < 0 {
		b.high = size
	}
	if b.low > b.high || b.high > size {
		return m.Panic(at, whyOutOfRange)
	}
	return value.Join(value.OriginOf(text), value.Cut(pieces, b.low, b.high))
}

func (m *Machine) subslice(whole value.Value, b bounds, at value.Origin) value.Value {
	s, isSlice := whole.(value.Slice)
	if !isSlice && whole != nil {
		if b.low == 0 && b.high < 0 {
			return whole
		}
		if b.high == 0 {
			return m.NewSlice(at, nil, 0)
		}
		return m.somePart(whole, m.Opaque(whole))
	}
	if s.Open {
		fixed := m.fixedLen(s)
		if b.low > fixed || b.high > fixed {
			return m.somePart(s, m.Opaque(s))
		}
		s.Open = b.high < 0
	}
	if b.high < 0 {
		b.high = s.Len
	}
	if b.limit < 0 {
		b.limit = s.Cap
	}
	if b.low > b.high || b.high > b.limit || b.limit > s.Cap {
		return m.Panic(at, whyOutOfRange)
	}
	if !isSlice {
		return nil
	}
	part := s
	part.Offset, part.Len, part.Cap = s.Offset+b.low, b.high-b.low, b.limit-b.low
	if m.cutsShuffled(s, b.low) || m.cutsShuffled(s, b.high) {
		return m.somePart(s, m.Opaque(s))
	}
	return part
}

// cutsShuffled reports whether it depends on a map's order which elements of s come before an index.
func (m *Machine) cutsShuffled(s value.Slice, i int) bool {
	return 0 < i && i < s.Len && value.IsShuffled(m.Raw(s.At(i-1))) && value.IsShuffled(m.Raw(s.At(i)))
}

// somePart returns a slice of any of the elements of list, for a reason like cause.
func (m *Machine) somePart(list value.Value, cause *value.Unknown) value.Value {
	if u, ok := list.(*value.Unknown); ok {
		part := u.Derive()
		part.Labels, part.May = value.Union(part.Labels, value.Through(u.Labels, value.Sublists|value.Parts)), u.May
		return part
	}
	return m.NewSlice(cause.Origin, []value.Value{m.GapOf(m.Elems(list), cause)}, 0)
}
