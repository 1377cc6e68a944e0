package interp

import (
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Stop ends the current path for good.
func (m *Machine) Stop(at value.Origin, why string) value.Value {
	m.stops++
	return m.drop(at, why)
}

// drop ends a path that real runs hardly take, so that the others count as all there are.
func (m *Machine) drop(at value.Origin, why string) value.Value {
	if !m.Dead {
		m.Dead, m.LastStop = true, Halt{at, why}
	}
	return nil
}

// Panic ends the current path with a run-time error. Most paths that run into
// one are infeasible, so outside Exact what the deferred calls then do is approximate.
func (m *Machine) Panic(at value.Origin, why string) value.Value {
	if !m.Exact && !m.Dead {
		m.Assume(m.NewDecision(true))
	}
	m.panicWith(&value.Unknown{Origin: at, Why: "it is a run-time error", NonZero: true, Closed: true}, at, why)
	return nil
}

// Try returns the result of a call, unless it panics on every path. Then it is as if it had not been made.
func (m *Machine) Try(call func() value.Value) (result value.Value, returned bool) {
	before, pending := m.Save(), len(m.exits)
	if result = call(); m.Dead {
		m.State, m.exits = before, m.exits[:pending]
		return nil, false
	}
	return result, true
}

// panicWith hands the path to the nearest function that could recover.
func (m *Machine) panicWith(v value.Value, at value.Origin, why string) {
	for f := m.frame; f != nil && !m.Dead; f = f.caller {
		if f.code.Code.Defers && !f.unwinding {
			before := m.Save()
			m.SetCell(m.panicking, v)
			m.exits = append(m.exits, exit{f, panicked, m.Save()})
			m.State = before
			break
		}
	}
	m.drop(at, why)
}

func (m *Machine) recover() value.Value {
	v := m.Cell(m.panicking)
	m.SetCell(m.panicking, nil)
	m.recoveries++
	return v
}

func (m *Machine) deferCall(n *ir.Node) {
	call, earlier := m.prepare(n.Kids[0]), m.Cell(m.frame.deferred)
	m.SetCell(m.frame.deferred, &value.Func{Origin: m.origin(n), Native: func([]value.Value) value.Value {
		call()
		m.runDeferred(earlier)
		return nil
	}})
}

// unwind makes the deferred calls: on the paths that returned, then on those that panicked.
func (m *Machine) unwind(pending int) {
	m.frame.unwinding = true
	before, recoveries := m.Save(), m.recoveries
	m.runDeferred(m.Cell(m.frame.deferred))
	returned := m.Save()
	if m.recoveries > recoveries && !m.Exact {
		m.State = before
		m.recoverFromAnything()
	}
	m.Dead = true
	if m.land(pending, panicked); !m.Dead {
		stop := m.LastStop
		m.runDeferred(m.Cell(m.frame.deferred))
		m.either(m.IsZero(m.Cell(m.panicking)), func() {}, func() { m.panicWith(m.Cell(m.panicking), stop.Origin, stop.Why) })
	}
	m.JoinWith(returned, nil, nil)
}

// recoverFromAnything makes the deferred calls as after a panic that no path shows, such as one in
// external code. That is only to see what they call: the caller drops the path.
func (m *Machine) recoverFromAnything() {
	pending, stop := len(m.exits), m.LastStop
	m.Assume(m.NewDecision(true))
	m.SetCell(m.panicking, &value.Unknown{Origin: m.frame.code.Origin, Why: "it is the value of a panic", NonZero: true, Closed: true})
	m.runDeferred(m.Cell(m.frame.deferred))
	m.exits, m.LastStop = m.exits[:pending], stop
}

func (m *Machine) runDeferred(calls value.Value) {
	m.Split(calls, func(calls value.Value) value.Value {
		if calls != nil {
			m.Apply(calls, nil, 0, nil)
		}
		return nil
	})
}
