package interp

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/summary"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// RangeFunc runs pass for each value that an iterator yields.
func (m *Machine) RangeFunc(iterator value.Value, at value.Origin, pass Pass) {
	if u, unknown := iterator.(*value.Unknown); unknown {
		if u.MayBeOwnCode() || u.May != nil {
			m.Apply(u, []value.Value{yieldTo(pass, at)}, 0, at.At)
		}
		m.repeatOver(u, func() { pass(u.Elem(), u.Elem()) })
		return
	}
	if fn, ok := iterator.(*value.Func); ok && !m.Exact && fn.Code != nil && m.SummaryOf(fn.Code).Traits&summary.Acts != 0 {
		m.rangeWithCleanup(fn, at, pass)
		return
	}
	m.Apply(iterator, []value.Value{yieldTo(pass, at)}, 0, at.At)
}

// yieldTo never returns false: a pass that leaves the loop takes its path along.
func yieldTo(pass Pass, at value.Origin) value.Value {
	return &value.Func{Origin: at, Native: func(args []value.Value) value.Value {
		pass(value.Nth(value.Tuple(args), 0), value.Nth(value.Tuple(args), 1))
		return value.Bool{Is: true}
	}}
}

// rangeWithCleanup also runs what an iterator does once it is told to stop. Each path that
// leaves the loop goes on twice: outside the loop, and in the iterator until that returns.
func (m *Machine) rangeWithCleanup(iterator *value.Func, at value.Origin, pass Pass) {
	stopped := m.New(nil)
	yield := &value.Func{Origin: at, Native: func(args []value.Value) value.Value {
		pending := len(m.exits)
		pass(value.Nth(value.Tuple(args), 0), value.Nth(value.Tuple(args), 1))
		for _, left := range slices.Clone(m.exits[pending:]) {
			if left.block == panicked {
				continue
			}
			goingOn := m.Save()
			m.State = left.state
			m.State = m.Save() // a fork, so that the exit keeps its memory
			m.SetCell(stopped, value.Bool{Is: true})
			m.JoinWith(goingOn, nil, nil)
		}
		return value.Condition(m.Truth(m.Cell(stopped)).Not())
	}}
	m.Apply(iterator, []value.Value{yield}, 0, at.At)
	m.Assume(m.Truth(m.Cell(stopped)).Not())
}
