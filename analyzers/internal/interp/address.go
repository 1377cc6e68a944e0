package interp

import (
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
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
		m.noteField(n)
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
	return value.Address{Within: m.ExternalVariable(n.Text, m.origin(n))}
}

// ExternalVariable returns a variable of a package that is not followed, the same one each time.
func (m *Machine) ExternalVariable(key string, read value.Origin) *value.Unknown {
	if m.externals[key] == nil {
		if earlier := m.inherited[key]; earlier != nil {
			m.externals[key] = m.Adopt(earlier).(*value.Unknown)
		} else {
			m.externals[key] = m.Library.Variable(key, read)
		}
	}
	return m.externals[key]
}

func (m *Machine) noteField(n *ir.Node) {
	if m.Watcher.FieldRead != nil {
		m.Watcher.FieldRead(n.Text)
	}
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
	return m.Map(pointer, func(p value.Value) value.Value {
		a := m.target(p, at)
		v := m.Load(a)
		if m.Watcher.Fetched != nil {
			m.Watcher.Fetched(a, v)
		}
		return v
	})
}

// DerefOptional is Deref for a value that can be zero although its pointer is not nil. An unknown pointer to a struct stands for that too.
func (m *Machine) DerefOptional(pointer value.Value, at value.Origin) value.Value {
	return m.Map(pointer, func(p value.Value) value.Value {
		if u, ok := p.(*value.Unknown); ok {
			return m.Resolve(u.Pointee())
		}
		return m.Deref(p, at)
	})
}

// Assign does *pointer = v.
func (m *Machine) Assign(pointer, v value.Value, at value.Origin) {
	m.Split(pointer, func(p value.Value) value.Value {
		if a := m.target(p, at); !m.Dead {
			if m.Watcher.Stored != nil {
				m.Watcher.Stored(a, v, at)
			}
			if a.Within != nil && a.Within.Variable != "" {
				m.Entrust(a.Within.Variable[:strings.LastIndexByte(a.Within.Variable, '.')], m.CodeIn(v))
			} else if a.Within != nil {
				a.Within.Holds = value.Held(a.Within.Holds, m.CodeIn(v))
			}
			m.Store(a, v)
		}
		return nil
	})
}

// NoteEntry tells the watcher of a value that a library keeps in a container, if its key is a constant.
func (m *Machine) NoteEntry(container value.Cell, key, v value.Value, at value.Origin) {
	if boxed, ok := key.(*value.Interface); ok {
		key = boxed.Value
	}
	if _, known := value.AsString(key); known && m.Watcher.Stored != nil && at.At.Contains(value.OriginOf(key).At) {
		m.Watcher.Stored(value.Address{Cell: container}, v, at)
	}
}
