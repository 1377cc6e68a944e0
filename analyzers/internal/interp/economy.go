package interp

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// pureBudget returns the work that a call may take under a shortcut if no rule has to hear of what it does.
func (m *Machine) pureBudget() int {
	if m.Shortcuts&Skip != 0 {
		return 2_000
	}
	return 20_000
}

// attempt makes a call within a budget. If that is not enough, or was not before for the same callee, it leaves the machine as it was.
func (m *Machine) attempt(callee string, budget int, call func() value.Value) (result value.Value, finished bool) {
	if slices.Contains(m.costly, callee) {
		return nil, false
	}
	if m.Budget <= budget {
		return call(), true
	}
	state, frame, stack, exits, bounds, running := m.Save(), m.frame, m.stack, len(m.exits), m.Bounds, m.running
	loopStart, spared := m.loopStart, m.Budget-budget
	m.Budget, m.loopStart, m.FrugalBelow = budget, 0, m.FrugalBelow-spared
	defer func() {
		m.Budget, m.loopStart, m.FrugalBelow = m.Budget+spared, loopStart, m.FrugalBelow+spared
		if r := recover(); r == (value.OverBudget{}) {
			m.State, m.frame, m.stack, m.exits, m.Bounds, m.running = state, frame, stack, m.exits[:exits], bounds, running
			m.costly = append(m.costly, callee)
		} else if r != nil {
			panic(r)
		}
	}()
	return call(), true
}

// The work after which a loop, with those within it, is finished coarsely: under a shortcut, and without one.
const (
	loopBudget      = 15_000
	exactLoopBudget = 150_000
)

// inLoop runs a loop. The outermost one gives back the bounds that economise takes away.
func (m *Machine) inLoop(run func()) {
	if m.Exact || m.loopStart != 0 {
		run()
		return
	}
	bounds := m.Bounds
	m.loopStart = m.Budget
	defer func() { m.Bounds, m.loopStart = bounds, 0 }()
	run()
}

// economise lowers the bounds for the rest of a loop that has become costly, as nested loops
// over unknown data do, and for the rest of a run that would not finish otherwise.
func (m *Machine) economise() {
	spent := m.loopStart - m.Budget
	inCostlyLoop := m.loopStart != 0 && spent >= loopBudget && (m.Shortcuts != 0 || spent >= exactLoopBudget)
	if !inCostlyLoop && m.Budget >= m.FrugalBelow {
		return
	}
	m.Taken |= m.Shortcuts & Narrow
	m.Bounds.Alternatives, m.Bounds.Passes, m.Bounds.Rounds, m.Bounds.Recursion = min(m.Bounds.Alternatives, 2), 1, 1, 1
}
