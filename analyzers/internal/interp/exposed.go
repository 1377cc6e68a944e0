package interp

import (
	"maps"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/summary"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// forgetExposed forgets all the memory that a call which was not entered could get to. Its arguments are bound to it.
func (m *Machine) forgetExposed(call *value.Func, like *value.Unknown) {
	exposed := givenTo(call, &Call{Args: call.Bound})
	reach := m.reachOf(call.Code)
	for _, key := range slices.Sorted(maps.Keys(reach.Variables)) {
		if cell, followed := m.globals[key]; followed {
			exposed = append(exposed, m.exposedPart(cell, reach.Variables[key]))
		}
	}
	m.HavocSparing(m.withEnclosed(exposed), like, func(f value.Field) bool { return !reach.Replaces && m.isFixedHandle(f) })
}

// withEnclosed adds what followed code can get out of the closures and contexts among some values, at any remove.
func (m *Machine) withEnclosed(values value.Tuple) value.Tuple {
	opened := map[value.Value]bool{}
	for next := values; len(next) > 0; values = append(values, next...) {
		walked := next
		next = nil
		m.Walk(walked, func(v value.Value) bool {
			if enclosed := m.enclosedIn(v); enclosed != nil && !opened[v] {
				opened[v], next = true, append(next, enclosed...)
			}
			return true
		})
	}
	return values
}

// enclosedIn returns what a model keeps in v, the variables and the receiver of a function that may write to them, or what one may return of those.
func (m *Machine) enclosedIn(v value.Value) value.Tuple {
	switch v := v.(type) {
	case *value.Hidden:
		return v.Values
	case *value.Func:
		switch {
		case v.Dispatch != nil:
			return value.Tuple{v.Dispatch}
		case m.isWriter(v):
			return givenTo(v, &Call{Args: v.Bound})
		case v.Code == nil || v.Code.Results > 0:
			held := slices.Clone(v.Bound)
			for _, cell := range v.Captures {
				held = append(held, m.Cell(cell))
			}
			return held
		}
	}
	return nil
}

func (m *Machine) isWriter(fn *value.Func) bool {
	return len(fn.Captures)+len(fn.Bound) > 0 && fn.Code != nil && m.SummaryOf(fn.Code).Traits&summary.Writes != 0
}

// forgetRoom forgets what lies past the end of each list among some arguments, where an append would write.
func (m *Machine) forgetRoom(args []value.Value, like *value.Unknown) {
	for _, arg := range args {
		if list, ok := arg.(value.Slice); ok && !list.Open && list.Cap-list.Len <= value.DefaultBounds.Passes {
			m.Havoc(list.Room(), like)
		}
	}
}

func (m *Machine) reachOf(code *ir.Func) *summary.Reach {
	reach := m.Summaries.Reach(code)
	for _, code := range reach.Funcs {
		m.Used[code] = true
	}
	return reach
}

// methodsInReach returns the values with methods that matter, such as a transport, which a function could take from a package variable and return.
func (m *Machine) methodsInReach(code *ir.Func) []value.Value {
	h := m.historyOf(code)
	if !h.searched {
		h.searched = true
		for _, key := range slices.Sorted(maps.Keys(m.reachOf(code).Variables)) {
			if cell, followed := m.globals[key]; followed {
				h.methods = value.Held(h.methods, m.ownCodeIn(m.Cell(cell)))
			}
		}
		h.methods = slices.DeleteFunc(h.methods, func(v value.Value) bool { _, isFunc := v.(*value.Func); return isFunc })
	}
	return h.methods
}

func (m *Machine) exposedPart(variable value.Cell, access summary.Access) (part value.Value) {
	if access == summary.Whole {
		return value.Pointer{Address: value.Address{Cell: variable}}
	}
	switch v := m.Cell(variable).(type) {
	case *value.Interface:
		if v.Type.Has("Error") {
			return nil // a sentinel
		}
	case value.Slice:
		if access == summary.Members {
			return value.Tuple(m.Elems(v))
		}
	case value.Map:
		if access == summary.Members {
			return m.Cell(v.Cell)
		}
	}
	return m.Cell(variable)
}

// holdsWriter reports whether v has a function that may write to the variables which it has captured, or to its receiver.
func (m *Machine) holdsWriter(v value.Value) (holds bool) {
	m.Walk(v, func(v value.Value) bool {
		fn, isFunc := v.(*value.Func)
		holds = holds || isFunc && (fn.Dispatch != nil || m.isWriter(fn))
		return !holds
	})
	return holds
}

// boundCall returns a function with the arguments of a call of it.
func boundCall(fn *value.Func, c *Call) *value.Func {
	return &value.Func{Origin: c.At, Code: fn.Code, Captures: fn.Captures, Bound: c.Args}
}
