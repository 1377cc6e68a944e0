package interp

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// Append returns append(list, more...), for elements of type elem.
func (m *Machine) Append(list, more value.Value, elem *value.Type, at value.Origin) value.Value {
	if value.Leaves(list)*value.Leaves(more) > m.Bounds.Alternatives {
		more = m.Flatten(more)
	}
	return m.Split(list, func(list value.Value) value.Value {
		return m.Split(more, func(more value.Value) value.Value { return m.AppendElems(list, m.Elems(more), elem, at) })
	})
}

// AppendElems appends cells to a list that is no Choice, in place if they fit.
func (m *Machine) AppendElems(list value.Value, more []value.Value, elem *value.Type, at value.Origin) value.Value {
	if len(more) == 0 {
		return list
	}
	s, isSlice := list.(value.Slice)
	closed := (isSlice || list == nil) && !s.Open && !slices.ContainsFunc(more, value.IsGap)
	length := s.Len + len(more)
	m.Spend(len(more))
	switch {
	case length > MaxElems:
		return &value.Unknown{Origin: at, Why: "the slice is too long", Approximate: true, Labels: m.Labels(append(value.Tuple{list}, more...))}
	case !closed:
		return m.NewSlice(value.OriginOf(list).Or(at), append(m.Elems(list), more...), 0)
	case length > s.Cap:
		return m.NewSlice(value.OriginOf(list).Or(at), append(m.Elems(list), more...), GrownCapacity(s.Cap, length, elem))
	}
	for _, v := range more {
		m.Store(s.At(s.Len), v)
		s.Len++
	}
	return s
}

// GrownCapacity returns the capacity that append gives a slice that has outgrown
// its own. It decides whether two appends to one slice overwrite each other.
func GrownCapacity(old, needed int, elem *value.Type) int {
	const doublesBelow = 256
	capacity := needed
	if needed <= 2*old {
		capacity = 2 * old
		if old >= doublesBelow {
			for capacity = old; capacity < needed; {
				capacity += (capacity + 3*doublesBelow) / 4
			}
		}
	}
	if elem == nil || elem.Size <= 0 {
		return capacity
	}
	return allocated(capacity*int(elem.Size), elem.Pointers) / int(elem.Size)
}

// allocated returns the bytes that the runtime hands out when asked for size.
func allocated(size int, pointers bool) int {
	const (
		word, page   = 8, 8192
		headerAbove  = 512
		largestClass = 32768
		// The compiler may put a smaller slice on the stack, which would hide its size class.
		largestOnStack = 32
	)
	header := 0
	if pointers && size > headerAbove {
		header = word
	}
	switch {
	case size <= largestOnStack:
		return (size + word - 1) / word * word
	case size > largestClass-word:
		return (size + page - 1) / page * page
	}
	return cap(slices.Grow([]byte(nil), size+header)) - header
}
