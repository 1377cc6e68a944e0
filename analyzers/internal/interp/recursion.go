package interp

import (
	"cmp"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// openRecursion returns the innermost call of fn, if it has been followed into itself
// as often as it is when only unknown data would end that.
func (m *Machine) openRecursion(fn *value.Func) (innermost *frame) {
	open := 0
	for f := m.frame; f != nil && open < m.Bounds.Recursion; f = f.caller {
		if f.code.Code != fn.Code || !slices.Equal(f.code.Captures, fn.Captures) {
			continue
		}
		if innermost = cmp.Or(innermost, f); f.covering != nil {
			return f
		}
		if f.repeating > 0 || m.Narrowed(f.entry) {
			open++
		}
	}
	if open < m.Bounds.Recursion {
		return nil
	}
	return innermost
}

// recurse stands in for a recursive call and all below it. It makes any number of
// calls whose arguments cover theirs, unless the outer call is already one of those.
func (m *Machine) recurse(outer *frame, fn *value.Func, c *Call) value.Value {
	const why = "it recurses on unknown data"
	if m.Exact || m.SummaryOf(fn.Code).Traits == 0 && !m.inIterator() && m.CodeIn(value.Tuple(c.Args)) == nil {
		return m.skip(fn, c, why)
	}
	wider, covering, covered := m.widenedCall(outer, c)
	result := m.standIn(fn, c, why)
	if !covered {
		m.repeat(value.Approximately, func() {
			m.Assume(m.NewDecision(true))
			result.Labels = value.Union(result.Labels, value.Possibly(m.Labels(m.enter(fn, wider, covering))))
		})
	}
	return Results(c.Results, func() value.Value { return result.Elem() })
}

// widenedCall covers the arguments of both calls. One that has to be widened for the second time stands for anything.
func (m *Machine) widenedCall(outer *frame, c *Call) (wider *Call, covering []bool, covered bool) {
	wider, covering, covered = new(*c), make([]bool, len(c.Args)), outer.covering != nil
	wider.Args = slices.Clone(outer.args)
	copy(covering, outer.covering)
	for i, before := range outer.args[:min(len(outer.args), len(c.Args))] {
		if covering[i] {
			continue
		}
		if wider.Args[i] = m.Widened(before, c.Args[i]); wider.Args[i] != before && outer.covering != nil {
			anything := &value.Unknown{Origin: c.At, Why: "it changes as the function recurses", Approximate: true, May: []value.Value{wider.Args[i]}}
			anything.Labels = value.Possibly(m.Labels(wider.Args[i]))
			wider.Args[i], covering[i], covered = anything, true, false
		}
	}
	return wider, covering, covered
}
