package interp

import (
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

const (
	// maxRounds bounds the search for a state that covers every pass of a loop.
	maxRounds = 5
	// maxOpenPasses is how many passes are run one by one after some paths have left the loop.
	maxOpenPasses = 4
	// conditionFailed is the block number by which a loop's own condition leaves it.
	conditionFailed = -1
)

// maxPasses is how many passes of a counted loop are run one by one.
func (m *Machine) maxPasses() int {
	if m.Exact {
		return 1 << 16
	}
	return 1 << 6
}

// Repeat runs body any number of times, none included.
func (m *Machine) Repeat(body func()) { m.repeat(body, false) }

func (m *Machine) repeat(body func(), lossy bool) {
	if f := m.frame; f != nil {
		f.repeating++
		defer func() { f.repeating-- }()
	}
	pending := len(m.exits)
	for round := 0; round < maxRounds && !m.Dead; round++ {
		// The paths that left in the last round are covered by those of this one.
		m.exits = m.exits[:pending]
		head := m.Save()
		body()
		if !m.Widen(head, lossy) {
			return
		}
	}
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
	open, passes := test(), 0
	for ; !m.Dead && !open && passes < m.maxPasses(); passes++ {
		m.Spend(1)
		m.exec(n.Kids[2])
		open = test() || len(m.exits) > pending && (endless || !m.Exact && passes >= maxOpenPasses || passes >= 1<<6)
	}
	if !m.Dead {
		m.repeat(func() { m.exec(n.Kids[2]); test() }, !open && m.Exact)
		m.Stop(m.origin(n), "the loop never ends")
	}
	m.land(pending, conditionFailed)
}
