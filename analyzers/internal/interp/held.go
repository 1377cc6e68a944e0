package interp

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// CodeIn returns the functions, and the values with followed methods, that v holds or refers to and that may matter.
func (m *Machine) CodeIn(v value.Value) (code []value.Value) {
	m.Walk(v, func(v value.Value) bool {
		if u, ok := v.(*value.Unknown); ok {
			code = value.Held(code, u.Holds)
		} else if m.matters(v) {
			code = value.Held(code, []value.Value{v})
		}
		return true
	})
	return code
}

// ownCodeIn is CodeIn, less what external code may have put in an unknown. That code had its chance to call it, and gets another wherever the unknown goes.
func (m *Machine) ownCodeIn(v value.Value) (code []value.Value) {
	m.Walk(v, func(v value.Value) bool {
		if m.matters(v) {
			code = value.Held(code, []value.Value{v})
		}
		return true
	})
	return code
}

func (m *Machine) matters(v value.Value) bool {
	switch v := v.(type) {
	case *value.Interface:
		return m.typeMatters(v.Type)
	case *value.Func:
		switch {
		case m.inIterator() && (v.Code != nil || slices.Contains(m.yields, v)):
			return true
		case v.Code != nil:
			return m.SummaryOf(v.Code).Matters()
		case v.Dispatch != nil && m.MethodMatters(v.Dispatch.Type, v.Callee.Name):
			return true
		}
		return v.Callee != nil && (m.Summaries.OfExternal(v.Callee).Matters() || slices.ContainsFunc(v.Bound, m.matters))
	}
	return false
}

// typeMatters reports whether code that is handed a value of a type can make a call through it that matters.
func (m *Machine) typeMatters(t *value.Type) bool {
	return t != nil && (slices.ContainsFunc(t.Methods, func(name string) bool { return m.MethodMatters(t, name) }) || m.ActingParts(t) != nil)
}

// MethodMatters reports whether a type has followed code for a method, which may matter.
func (m *Machine) MethodMatters(t *value.Type, name string) bool {
	if t.Package == "" && (t.Elem == nil || !m.Follows(t.Elem.Package)) {
		return false
	}
	binder := m.funcs[ir.BinderKey(t.Named(), name)]
	return binder != nil && (m.inIterator() || m.SummaryOf(binder).Matters())
}

// Entrust notes that an external package keeps code in variables of its own, and returns all that it does.
func (m *Machine) Entrust(pkg string, code []value.Value) []value.Value {
	key := pkg + "."
	if code == nil && m.externals[key] == nil && m.inherited[key] == nil {
		return nil
	}
	kept := m.ExternalVariable(key, value.Origin{})
	kept.Holds = value.Held(kept.Holds, code)
	return kept.Holds
}
