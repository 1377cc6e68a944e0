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
			m.iterate(u, yieldTo(pass, at))
		}
		m.repeatOver(u, func() { pass(u.Elem(), u.Elem()) })
		return
	}
	if fn, ok := iterator.(*value.Func); ok && !m.Exact && fn.Code != nil && m.SummaryOf(fn.Code).Traits&summary.Acts != 0 {
		m.rangeWithCleanup(fn, at, pass)
		return
	}
	m.iterate(iterator, yieldTo(pass, at))
}

// iterate calls an iterator. The body of its loop is not part of it, but may be part of another.
func (m *Machine) iterate(iterator value.Value, body *value.Func) {
	outer := m.yields
	defer func() { m.yields = outer }()
	yield := &value.Func{Origin: body.Origin, Native: func(args []value.Value) value.Value {
		defer func(inner []*value.Func) { m.yields = inner }(m.yields)
		m.yields = outer
		return body.Native(args)
	}}
	m.yields = append(slices.Clip(outer), yield)
	m.Apply(iterator, []value.Value{yield}, 0, body.At)
}

// inIterator reports whether any code may lead to the body of a loop, whatever its summary says.
func (m *Machine) inIterator() bool { return len(m.yields) > 0 }

// mayYield stands in for the passes that a call which is not entered may make.
func (m *Machine) mayYield(like *value.Unknown) {
	for _, yield := range m.yields {
		m.repeatOver(like, func() { yield.Native([]value.Value{like.Elem(), like.Elem()}) })
	}
}

// yieldTo never returns false: a pass that leaves the loop takes its path along.
func yieldTo(pass Pass, at value.Origin) *value.Func {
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
	m.iterate(iterator, yield)
	m.Assume(m.Truth(m.Cell(stopped)).Not())
}
