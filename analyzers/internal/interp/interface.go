package interp

import (
	"go/token"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Method returns a method of the value in an interface, bound to it.
func (m *Machine) Method(receiver value.Value, method *ir.Callee, at value.Origin) value.Value {
	return m.methodOf(receiver, &value.Type{}, method, at)
}

func (m *Machine) methodOf(receiver value.Value, iface *value.Type, method *ir.Callee, at value.Origin) value.Value {
	return m.Map(receiver, func(receiver value.Value) value.Value {
		switch boxed := receiver.(type) {
		case nil:
			return m.Panic(at, whyNil)
		case *value.Interface:
			return &value.Func{Origin: at, Dispatch: boxed, Callee: method}
		}
		return &value.Func{Origin: at, Callee: method, Of: iface, Bound: []value.Value{receiver}}
	})
}

// dispatch returns the method that a call through an interface reaches.
func (m *Machine) dispatch(boxed *value.Interface, name string, at value.Origin) value.Value {
	named, pointer := boxed.Type, boxed.Value
	isPointer := named.Name == "" && named.Kind == ir.KindPointer
	if isPointer {
		named = named.Elem
	}
	binder := m.funcs[ir.BinderKey(named.Named(), name)]
	if binder == nil {
		return &value.Func{Origin: at, Callee: ir.NewCallee(named.Package, named.Name, name), Bound: []value.Value{boxed.Value}}
	}
	if !isPointer {
		pointer = m.NewPointer(boxed.Value, at)
	}
	return m.Apply(&value.Func{Code: binder, TypeArgs: named.Args}, []value.Value{pointer}, 1, at.At)
}

// Box returns v, of type t, as an interface. as is that interface's type, or nil.
func Box(v value.Value, t, as *value.Type, at value.Origin) value.Value {
	if t.Kind == ir.KindInterface {
		return v
	}
	return &value.Interface{Origin: value.OriginOf(v).Or(at), Type: t, Value: v, As: as}
}

// assert returns v.(t), or the pair of the comma-ok form.
func (m *Machine) assert(v value.Value, t *value.Type, pair bool, at value.Origin) value.Value {
	failed := func() value.Value {
		if pair {
			return value.Tuple{nil, nil}
		}
		return m.Panic(at, "its type assertion fails")
	}
	return m.Map(v, func(v value.Value) value.Value {
		holds, result := m.hasType(v, t, pair, at)
		if pair {
			result = value.Tuple{result, value.Bool{Origin: at, Is: true}}
		}
		if holds == value.Always {
			return result
		}
		return m.Either(holds, func() value.Value { return result }, failed)
	})
}

// HasType returns the decision that an interface that is no Choice holds a t, and its value as one.
func (m *Machine) HasType(v value.Value, t *value.Type) (value.Decision, value.Value) {
	switch v := v.(type) {
	case nil:
		return value.Never, nil
	case *value.Interface:
		if t.Kind == ir.KindInterface {
			return value.Decided(v.Type.Implements(t)), v
		}
		return value.Decided(v.Type == t), v.Value
	}
	return m.Both(m.IsZero(v).Not(), m.Ask(token.TYPE, v, value.NewText(value.Origin{}, t.ID))), m.contentAs(v, t)
}

// contentAs returns what an unknown interface holds, given that it is a t.
func (m *Machine) contentAs(v value.Value, t *value.Type) value.Value {
	u, ok := v.(*value.Unknown)
	if ok && u.May == nil && ir.KindBool <= t.Kind && t.Kind <= ir.KindString {
		// An interface that is not nil can still hold false, 0 or "".
		return m.Remembered(u, value.Int{N: int64(t.Kind)}, func() value.Value {
			content := u.Elem()
			content.Options = u.Options
			return content
		})
	}
	if !ok || t.Kind == ir.KindInterface || u.May == nil {
		return v
	}
	content := u.Elem()
	content.Closed = u.Closed
	for _, member := range u.May {
		if boxed, ok := member.(*value.Interface); !ok {
			content.May = append(content.May, member)
		} else if boxed.Type == t {
			content.May, content.Labels = append(content.May, boxed.Value), value.Union(content.Labels, value.Possibly(m.OwnLabels(boxed.Value)))
			content.Closed = false
		}
	}
	return content
}
