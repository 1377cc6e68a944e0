package eval

import (
	"strconv"

	"github.com/rtakit/rta/analyzers/internal/ir"
	"github.com/rtakit/rta/analyzers/internal/value"
)

const (
	whyNil        = "it dereferences nil"
	whyOutOfRange = "its index is out of range"
)

func (m *Machine) address(n *ir.Node) value.Value {
	at := m.origin(n)
	switch n.Op {
	case ir.LocalAddr:
		return value.Pointer{Origin: at, Address: value.Address{Cell: m.frame.slots[n.Int]}}
	case ir.GlobalAddr:
		return value.Pointer{Origin: at, Address: m.global(n)}
	case ir.New:
		return m.NewPointer(m.eval(n.Kids[0]), at)
	case ir.FieldAddr:
		return m.FieldAddress(m.eval(n.Kids[0]), n.Text, at)
	}
	return m.lift2(m.eval(n.Kids[0]), m.eval(n.Kids[1]), func(list, index value.Value) value.Value {
		if n.Op == ir.ArrayAddr {
			list = m.arraySlice(list, int(n.Int), at)
		}
		return m.elementAddress(list, index, at)
	})
}

// NewPointer returns the address of a new variable that holds v.
func (m *Machine) NewPointer(v value.Value, at value.Origin) value.Pointer {
	return value.Pointer{Origin: at, Address: value.Address{Cell: m.New(v)}}
}

func (m *Machine) global(n *ir.Node) value.Address {
	if cell, followed := m.globals[n.Text]; followed {
		return value.Address{Cell: cell}
	}
	if m.foreign[n.Text] == nil {
		m.foreign[n.Text] = m.Library.Variable(n.Text, m.origin(n))
	}
	return value.Address{Within: m.foreign[n.Text]}
}

// imported notes, on a value that another package made while it was initialised,
// the expression that takes it up here. No call leads from this package to its origin.
func (m *Machine) imported(v value.Value, n *ir.Node) value.Value {
	from := value.OriginOf(v)
	if here := n.Site.Package(); from.At.Package() == here || from.At == nil || from.In(here) != nil {
		return v
	}
	from.Stack = &value.Stack{Site: &n.Site, Caller: m.stack}
	switch v := v.(type) {
	case *value.Struct:
		return &value.Struct{Origin: from, Fields: v.Fields, Rest: v.Rest}
	case *value.Text:
		return &value.Text{Origin: from, Pieces: v.Pieces}
	case value.Slice:
		v.Origin = from
		return v
	}
	return v
}

// target returns where a pointer that is no Choice leads. It ends the path if that is nowhere.
func (m *Machine) target(pointer value.Value, at value.Origin) value.Address {
	switch p := pointer.(type) {
	case value.Pointer:
		return p.Address
	case nil:
		m.Panic(at, whyNil)
		return value.Address{}
	}
	return value.Address{Within: m.Opaque(pointer)}
}

// FieldAddress returns &pointer.name.
func (m *Machine) FieldAddress(pointer value.Value, name string, at value.Origin) value.Value {
	return m.Map(pointer, func(p value.Value) value.Value {
		return value.Pointer{Origin: at, Address: m.target(p, at).Field(name)}
	})
}

// Deref returns *pointer.
func (m *Machine) Deref(pointer value.Value, at value.Origin) value.Value {
	return m.Map(pointer, func(p value.Value) value.Value { return m.Load(m.target(p, at)) })
}

// Assign does *pointer = v.
func (m *Machine) Assign(pointer, v value.Value, at value.Origin) {
	m.Split(pointer, func(p value.Value) value.Value {
		if a := m.target(p, at); !m.Dead {
			if m.Watcher.Stored != nil {
				m.Watcher.Stored(a, v, at)
			}
			m.Store(a, v)
		}
		return nil
	})
}

func (m *Machine) arraySlice(pointer value.Value, length int, at value.Origin) value.Value {
	a := m.target(pointer, at)
	if a.Within != nil {
		return a.Within
	}
	// An array that unread code gave or filled is as good as its slice.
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
		return value.Pointer{Origin: at, Address: s.At(u.Element.Index)}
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

// maxIndexChoices is the length of the longest slice whose elements are told apart under an unknown index.
const maxIndexChoices = 8

// someElement returns the address of an element that cannot be singled out.
func (m *Machine) someElement(list, index value.Value, at value.Origin) value.Value {
	s, isSlice := list.(value.Slice)
	if !isSlice {
		u := m.Opaque(list)
		if u.Spelled != nil || u.May != nil {
			return value.Pointer{Origin: at, Address: value.Address{Within: u}.Field("[]")}
		}
		if i, known := value.AsInt(index); known && u.Labels == nil {
			return value.Pointer{Origin: at, Address: value.Address{Within: u}.Field(strconv.FormatInt(i, 10))}
		}
		return u.Elem()
	}
	if s.Len > maxIndexChoices {
		u := m.Unknown(at, index)
		u.May = []value.Value{s}
		return u
	}
	var chosen value.Value = value.Pointer{Origin: at, Address: s.At(s.Len - 1)}
	for i := s.Len - 2; i >= 0; i-- {
		var here value.Decision
		if s.Open {
			here = m.NewDecision(value.IsLossy(index))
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
		return m.Unknown(at, text, index)
	case i < 0 || int(i) >= len(s):
		return m.Panic(at, whyOutOfRange)
	}
	m.Spend(len(s) >> 8)
	return value.Int{Origin: at, N: int64(s[i])}
}
