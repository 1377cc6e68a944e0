package interp

import (
	"cmp"
	"go/token"
	"strconv"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

func (m *Machine) arraySlice(pointer value.Value, length int, at value.Origin) value.Value {
	a := m.target(pointer, at)
	if a.Within != nil {
		return a.Within
	}
	// An array that external code gave or filled is as good as its slice.
	if whole, ok := m.Raw(a).(*value.Unknown); ok {
		return whole
	}
	if length > MaxElems {
		return &value.Unknown{Origin: at, Why: "the array is too long", May: []value.Value{pointer}}
	}
	return value.Slice{Origin: at, Base: a, InArray: true, Len: length, Cap: length}
}

func (m *Machine) elementAddress(list, index value.Value, at value.Origin) value.Value {
	s, isSlice := list.(value.Slice)
	if !isSlice && list != nil {
		return m.someElement(list, index, at)
	}
	i, known := value.AsInt(index)
	if u, ok := index.(*value.Unknown); ok && u.Element != nil && value.Same(u.Element.Of, s) {
		return value.Pointer{Origin: at, Address: u.Element.At}
	}
	switch {
	case known && 0 <= i && int(i) < m.fixedLen(s):
		return value.Pointer{Origin: at, Address: s.At(int(i))}
	case s.Len == 0 || known && !s.Open:
		return m.Panic(at, whyOutOfRange)
	}
	return m.someElement(s, index, at)
}

// fixedLen returns how many elements of s are at a known index.
func (m *Machine) fixedLen(s value.Slice) int {
	for i := 0; s.Open && i < s.Len; i++ {
		if _, isGap := m.Raw(s.At(i)).(*value.Gap); isGap {
			return i
		}
	}
	return s.Len
}

// someElement returns the address of an element that cannot be singled out.
func (m *Machine) someElement(list, index value.Value, at value.Origin) value.Value {
	s, isSlice := list.(value.Slice)
	if !isSlice {
		u := m.Opaque(list)
		if u.Spelled != nil || u.May != nil {
			return value.Pointer{Origin: at, Address: value.Address{Within: u}.Field(value.Elements)}
		}
		if i, known := value.AsInt(index); known && u.Labels == nil {
			return value.Pointer{Origin: at, Address: value.Address{Within: u}.Field(strconv.FormatInt(i, 10))}
		}
		if value.Leaves(index) == 1 {
			return m.Remembered(u, index, func() value.Value { return u.Elem() })
		}
		return u.Elem()
	}
	if s.Len > m.Bounds.For(m.Raw(s.At(0))) {
		list := m.Unknown(at, index)
		list.May, list.Closed, list.Approximate = []value.Value{s}, true, true
		return m.Remembered(s, index, func() value.Value {
			return value.Pointer{Origin: at, Address: value.Address{Within: list}.Field(value.Elements)}
		})
	}
	var chosen value.Value = value.Pointer{Origin: at, Address: s.At(s.Len - 1)}
	for i := s.Len - 2; i >= 0; i-- {
		var here value.Decision
		if s.Open {
			here = m.Ask(token.LBRACK, index, value.Pointer{Address: s.At(i)})
		} else {
			here = m.Equal(index, value.Int{N: int64(i)})
		}
		chosen = m.Choose(here, value.Pointer{Origin: at, Address: s.At(i)}, chosen)
	}
	return chosen
}

func (m *Machine) byteAt(text, index value.Value, at value.Origin) value.Value {
	s, knownText := value.AsString(text)
	i, knownIndex := value.AsInt(index)
	switch {
	case !knownText || !knownIndex:
		return m.sliced(m.partOfText(at, text, index), text, cmp.Or[value.Value](index, value.Int{}))
	case i < 0 || int(i) >= len(s):
		return m.Panic(at, whyOutOfRange)
	}
	m.Spend(len(s) >> 8)
	return value.Int{Origin: at, N: int64(s[i])}
}
