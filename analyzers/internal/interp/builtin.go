package interp

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// builtin calls a built-in function, whose first argument has type t.
func (m *Machine) builtin(n *ir.Node, t *value.Type, args []value.Value) value.Value {
	at := m.origin(n)
	first, second := value.Nth(value.Tuple(args), 0), value.Nth(value.Tuple(args), 1)
	switch n.Text {
	case "len", "cap":
		return m.size(n.Text, t, first, at)
	case "make":
		return m.Lift(args, func(sizes []value.Value) value.Value { return m.make(t, sizes, at) })
	case "append":
		return m.Append(first, m.asSlice(second, t, at), t.Elem, at)
	case "copy":
		return m.Split(first, func(to value.Value) value.Value { return m.copy(to, m.asSlice(second, t, at), at) })
	case "delete":
		m.Delete(first, second)
	case "clear":
		m.clear(first)
	case "min", "max":
		return m.Extreme(t, args, n.Text == "max")
	case "panic":
		m.stops++
		m.panicWith(first, at, "it panics")
	case "print", "println":
		return m.external(&Call{Machine: m, At: at, Callee: ir.NewCallee("builtin", "", n.Text), Args: args})
	case "recover":
		return m.recover()
	case "close":
		m.close(first)
	default:
		return m.Unknown(at, args...)
	}
	return nil
}

func (m *Machine) size(which string, t *value.Type, v value.Value, at value.Origin) value.Value {
	if t.Kind == ir.KindPointer {
		t = t.Elem
	}
	switch {
	case t.Kind == ir.KindArray:
		return value.Int{Origin: at, N: t.Len}
	case which == "len" && t.Kind != ir.KindChan:
		return m.Len(v)
	}
	return m.Map(v, func(v value.Value) value.Value {
		if s, ok := v.(value.Slice); ok && !s.Open || v == nil {
			return value.Int{Origin: at, N: int64(s.Cap)}
		}
		return m.Unknown(at, v)
	})
}

// Extreme returns the least or the greatest of values.
func (m *Machine) Extreme(t *value.Type, values []value.Value, greatest bool) value.Value {
	best := values[0]
	for _, v := range values[1:] {
		if greatest {
			best = m.Choose(m.Less(t, best, v), v, best)
		} else {
			best = m.Choose(m.Less(t, v, best), v, best)
		}
	}
	return best
}

// asSlice converts the string that append and copy accept for a []byte.
func (m *Machine) asSlice(v value.Value, t *value.Type, at value.Origin) value.Value {
	if !IsBytes(t) {
		return v
	}
	return m.Map(v, func(v value.Value) value.Value {
		if _, isText := v.(*value.Text); isText {
			return m.Bytes(v, at)
		}
		return v
	})
}

func (m *Machine) make(t *value.Type, sizes []value.Value, at value.Origin) value.Value {
	switch {
	case t.Kind == ir.KindMap:
		return m.NewMap(at)
	case t.Kind != ir.KindSlice || len(sizes) == 0:
		return m.newChannel(at)
	}
	length, known := value.AsInt(sizes[0])
	if !known || length > MaxElems || IsBytes(t) && length > maxSpelledOut {
		cause := m.Unknown(at, sizes[0])
		if known && !IsBytes(t) {
			return &value.Unknown{Origin: at, Why: "the slice is too long", Approximate: true, NonZero: true}
		}
		return m.NewSlice(at, []value.Value{m.GapOf([]value.Value{nil}, cause)}, 0)
	}
	if length < 0 {
		return m.Panic(at, whyOutOfRange)
	}
	// Only aliasing shows a capacity, and code that leaves it unknown cannot be relying on that.
	capacity, _ := value.AsInt(sizes[len(sizes)-1])
	m.Spend(int(length))
	return m.NewSlice(at, make([]value.Value, length), int(min(capacity, MaxElems)))
}

func (m *Machine) copy(to, from value.Value, at value.Origin) value.Value {
	s, isSlice := to.(value.Slice)
	elems := m.Elems(from)
	if to != nil && (!isSlice || s.Open) || slices.ContainsFunc(elems, value.IsGap) || s.Len < len(elems) && slices.ContainsFunc(elems, value.IsShuffled) {
		model := m.Unknown(at, from, to)
		model.Labels = m.Labels(from)
		if isSlice && s.Open && len(elems) > 0 {
			m.mixInto(s, m.GapOf(elems, model))
			return model.Derive()
		}
		m.Havoc(to, model)
		m.HavocBehind(to, from)
		return model.Derive()
	}
	count := min(s.Len, len(elems))
	for i, elem := range elems[:count] {
		m.Store(s.At(i), elem)
	}
	return value.Int{Origin: at, N: int64(count)}
}

func (m *Machine) clear(v value.Value) {
	m.Split(v, func(v value.Value) value.Value {
		switch v := v.(type) {
		case value.Map:
			m.SetCell(v.Cell, &value.Entries{Origin: v.Origin})
		case value.Slice:
			for i := range v.Len {
				m.Store(v.At(i), nil)
			}
		case *value.Unknown:
			m.StoreWithin(v, "", nil)
		}
		return nil
	})
}

// mixInto lets each element of s be any of a gap's too.
func (m *Machine) mixInto(s value.Slice, gap *value.Gap) {
	for i, old := range m.Elems(s) {
		m.SetCell(s.At(i).Cell, m.GapOf([]value.Value{gap, old}, m.Opaque(gap)))
	}
}
