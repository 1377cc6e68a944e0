package interp

import (
	"github.com/rtakit/rta/analyzers/internal/interp/summary"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// initializerBudget is the work that one variable may take, if its initialiser does nothing else.
const initializerBudget = 2_000_000

// Initialize initialises root and the packages that it imports, and returns what halted that, if anything did.
// A variable that no reachable code mentions is left unknown, and so is one that takes too long.
func (m *Machine) Initialize(root *ir.Package, budget int) *Halt {
	order := m.InitOrder(root)
	needed := m.Summaries.Needed(root, order)
	for _, pkg := range order {
		for _, step := range pkg.Init {
			if !needed[step.Code] {
				m.leaveUnknown(step, "it is not evaluated")
			} else if halt := m.initialize(step, budget); halt != nil {
				return halt
			}
		}
	}
	return nil
}

func (m *Machine) initialize(step ir.Initializer, budget int) *Halt {
	standsAlone := step.Sets != nil && m.SummaryOf(step.Code).Traits&summary.Writes == 0
	if standsAlone {
		budget = min(budget, initializerBudget)
	}
	m.initializing = step.Code
	defer func() { m.initializing = nil }()
	before := m.Save()
	halt := m.Run(budget, func() { m.CallBlind(step.Code, nil) })
	if halt != nil && !standsAlone {
		m.State, m.hurried = before, true
		halt = m.Run(budget, func() { m.CallBlind(step.Code, nil) })
		m.hurried = false
	}
	switch {
	case halt != nil && standsAlone:
		m.State = before
		m.leaveUnknown(step, halt.Why)
		return nil
	case halt == nil && m.Dead:
		return new(m.LastStop)
	}
	return halt
}

func (m *Machine) leaveUnknown(step ir.Initializer, why string) {
	for _, key := range step.Sets {
		if cell, named := m.globals[key]; named {
			m.SetCell(cell, &value.Unknown{Origin: value.Origin{At: &step.Code.Site}, Why: why, Approximate: true})
		}
	}
}
