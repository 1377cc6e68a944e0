package interp

import (
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// maxOpenPasses is how many passes are run one by one after some paths have left the loop.
const maxOpenPasses = 4

// The numbers of the blocks that the source does not show.
const (
	// conditionFailed is the one by which a loop's own condition leaves it.
	conditionFailed = -1 - iota
	// panicked is the one by which a panic reaches a function with deferred calls.
	panicked
	clauseEnded
)

// maxPasses is how many passes of a counted loop are run one by one.
func (m *Machine) maxPasses() int {
	switch {
	case m.hurried:
		return maxOpenPasses
	case m.Exact:
		return MaxElems
	}
	return m.Bounds.Passes
}

// Repeat runs body any number of times, none included.
func (m *Machine) Repeat(body func()) { m.repeat(value.Freely, body) }

// RepeatFixed is Repeat where the number is not known, and yet cannot be just any. What depends on it is approximate.
func (m *Machine) RepeatFixed(body func()) { m.repeat(value.Approximately, body) }

// Repeating reports whether a loop is running whose passes are not counted.
func (m *Machine) Repeating() bool { return m.repeating > 0 }

// repeat widens the state until it covers one more pass.
func (m *Machine) repeat(how value.Widening, body func()) {
	m.repeating++
	widened := m.widened
	defer func() { m.repeating, m.widened = m.repeating-1, widened }()
	if f := m.frame; f != nil {
		f.repeating++
		defer func() { f.repeating-- }()
	}
	pending := len(m.exits)
	// A loop may write in each pass to what earlier ones made. The cells of its first rounds show what comes of that, and no others are waited for.
	var awaited value.Cell
	guards := value.Guards{}
	for round := 1; !m.Dead; round++ {
		// The paths that left in the last round are covered by those of this one.
		m.exits = m.exits[:pending]
		m.economise()
		head := m.Save()
		if round <= m.Bounds.Rounds+2 {
			awaited = m.NextCell()
		}
		if body(); round >= m.Bounds.Rounds {
			how = value.Forgetting
		}
		if !m.Widen(head, how, awaited, guards) {
			guards.Restore(m.World)
			return
		}
		m.widened = true
	}
}

// widening returns the way to widen a loop, given whether the source fixes its passes.
func widening(fixed bool) value.Widening {
	if fixed {
		return value.Approximately
	}
	return value.Freely
}

func (m *Machine) loop(n *ir.Node) {
	pending, endless := len(m.exits), n.Kids[1].Op == ir.None
	// test leaves the loop where the condition fails, and reports whether that was an open question.
	test := func() bool {
		if m.exec(n.Kids[0]); endless || m.Dead {
			return false
		}
		before := len(m.exits)
		m.either(m.Truth(m.eval(n.Kids[1])), func() {}, func() { m.jump(conditionFailed) })
		return len(m.exits) > before
	}
	open, left := test(), false
	for passes := 0; !m.Dead && !open && !left && passes < m.maxPasses(); passes++ {
		m.Spend(1)
		m.economise()
		m.exec(n.Kids[2])
		open = test()
		left = len(m.exits) > pending && (endless || !m.Exact && passes >= maxOpenPasses || passes >= m.Bounds.Passes)
	}
	if !m.Dead {
		m.repeat(widening(!open && (!left || !endless)), func() { m.exec(n.Kids[2]); test() })
		m.block(m.origin(n), "the loop never ends")
	}
	m.land(pending, conditionFailed)
}
