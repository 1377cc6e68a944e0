package interp

import (
	"maps"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/summary"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// forgetExposed forgets all the memory that a call which was not entered could get to. Its arguments are bound to it.
func (m *Machine) forgetExposed(call *value.Func, like *value.Unknown) {
	exposed := givenTo(call, &Call{Args: call.Bound})
	for _, writer := range m.writersIn(exposed) {
		exposed = append(exposed, givenTo(writer, &Call{Args: writer.Bound}))
	}
	reach := m.Summaries.Reach(call.Code)
	for _, code := range reach.Funcs {
		m.Used[code] = true
	}
	for _, key := range slices.Sorted(maps.Keys(reach.Variables)) {
		if cell, followed := m.globals[key]; followed {
			exposed = append(exposed, m.exposedPart(cell, reach.Variables[key]))
		}
	}
	m.HavocSparing(exposed, like, m.isFixedHandle)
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

// writersIn returns the functions in v that may write to the variables which they have captured, or to their receivers.
func (m *Machine) writersIn(v value.Value) (writers []*value.Func) {
	m.Walk(v, func(v value.Value) bool {
		if fn, ok := v.(*value.Func); ok && fn.Code != nil && len(fn.Captures)+len(fn.Bound) > 0 && m.SummaryOf(fn.Code).Traits&summary.Writes != 0 {
			writers = append(writers, fn)
		}
		return true
	})
	return writers
}

// boundCall returns a function with the arguments of a call of it.
func boundCall(fn *value.Func, c *Call) *value.Func {
	return &value.Func{Origin: c.At, Code: fn.Code, Captures: fn.Captures, Bound: c.Args}
}
