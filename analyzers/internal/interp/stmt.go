package interp

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// exit is the paths that have jumped out of a block which has not ended yet.
type exit struct {
	frame *frame
	block int64
	state value.State
}

func (m *Machine) exec(n *ir.Node) {
	if m.Dead {
		return
	}
	if m.Spend(1); n.Site.FileNumber > 0 {
		m.statement = &n.Site
	}
	entry, pending, stops := m.Mark(), len(m.exits), m.stops
	m.step(n)
	if !m.Dead && m.stops == stops && !slices.ContainsFunc(m.exits[min(pending, len(m.exits)):], func(e exit) bool { return e.block != panicked }) {
		m.Rejoin(entry)
	}
}

func (m *Machine) step(n *ir.Node) {
	switch n.Op {
	case ir.Let:
		m.frame.temps[n.Int] = m.eval(n.Kids[0])
	case ir.Block:
		pending := len(m.exits)
		for _, kid := range n.Kids {
			m.exec(kid)
		}
		m.land(pending, n.Int)
	case ir.Assign:
		m.assign(n)
	case ir.If:
		m.either(m.Truth(m.eval(n.Kids[0])), func() { m.exec(n.Kids[1]) }, func() { m.exec(n.Kids[2]) })
	case ir.Jump:
		m.jump(n.Int)
	case ir.Loop:
		m.inLoop(func() { m.loop(n) })
	case ir.Range:
		m.inLoop(func() { m.rangeOver(n) })
	case ir.Cases:
		m.cases(n)
	case ir.Select:
		m.anyOf(n, n.Kids)
	case ir.Go:
		m.goStatement(n.Kids[0])
	case ir.Defer:
		m.deferCall(n)
	case ir.Send:
		m.send(m.eval(n.Kids[0]), m.eval(n.Kids[1]))
	}
}

// either is Branch for statements.
func (m *Machine) either(d value.Decision, then, otherwise func()) {
	m.Branch(d, func() value.Value { then(); return nil }, func() value.Value { otherwise(); return nil })
}

func (m *Machine) jump(block int64) {
	if !m.Dead {
		// Nothing writes to the state it leaves behind, so the memory needs no fork.
		m.exits = append(m.exits, exit{m.frame, block, m.State})
		m.Dead = true
	}
}

// land joins in the paths that left a block, among the exits from pending on.
// The latest go first, which undoes the branches in the order they nest.
func (m *Machine) land(pending int, block int64) {
	for i := len(m.exits) - 1; i >= pending; i-- {
		if e := m.exits[i]; e.block == block && e.frame == m.frame {
			m.exits = append(m.exits[:i], m.exits[i+1:]...)
			m.JoinWith(e.state, nil, nil)
		}
	}
}

func (m *Machine) assign(n *ir.Node) {
	count := len(n.Kids) / 2
	targets := n.Kids[:count]
	// Each target has up to two operands, all evaluated before any is assigned to.
	operands := make([][2]value.Value, count)
	for i, target := range targets {
		switch target.Op {
		case ir.None, ir.Declare:
		case ir.Lookup:
			operands[i] = [2]value.Value{m.eval(target.Kids[0]), m.eval(target.Kids[1])}
		default:
			operands[i][0] = m.eval(target)
		}
	}
	for i, v := range m.evalAll(n.Kids[count:]) {
		switch target := targets[i]; target.Op {
		case ir.None:
		case ir.Declare:
			m.frame.slots[target.Int] = m.New(v)
		case ir.Lookup:
			if to, ok := operands[i][0].(value.Map); ok && isConstant(target.Kids[1]) && m.Watcher.Stored != nil {
				m.Watcher.Stored(value.Address{Cell: to.Cell}, v, m.origin(n))
			}
			if operands[i][0] == nil {
				m.assignToNilMap(m.origin(n))
			} else {
				m.put(operands[i][0], operands[i][1], v)
			}
		default:
			m.Assign(operands[i][0], v, m.origin(n))
		}
	}
}

// assignToNilMap perhaps goes on in a handler, where an unknown map that is found to be empty looks nil.
func (m *Machine) assignToNilMap(at value.Origin) {
	if m.Exact {
		m.Panic(at, "it assigns to a nil map")
	} else {
		m.Assume(m.NewDecision(true))
	}
}

func isConstant(n *ir.Node) bool { return n.Op == ir.Literal || n.Op == ir.Sum || n.Op == ir.Int }

func (m *Machine) anyOf(n *ir.Node, cases []*ir.Node) {
	switch len(cases) {
	case 0:
		m.block(m.origin(n), "it blocks for ever")
	case 1:
		m.exec(cases[0])
	default:
		m.either(m.NewDecision(false), func() { m.exec(cases[0]) }, func() { m.anyOf(n, cases[1:]) })
	}
}

// cases runs a switch over many constants. Each clause starts from the same path, which
// keeps the time linear. The price is that the default does not know that all the tests failed.
func (m *Machine) cases(n *ir.Node) {
	pending, open := len(m.exits), false
	for _, clause := range n.Kids[:len(n.Kids)-1] {
		for _, test := range clause.Kids[1:] {
			switch matches := m.Truth(m.eval(test)); {
			case !m.Possible(matches):
			case m.Possible(matches.Not()):
				before := m.Save()
				m.Assume(matches)
				m.exec(clause.Kids[0])
				m.jump(clauseEnded)
				m.State, open = before, true
			default:
				m.exec(clause.Kids[0])
				m.land(pending, clauseEnded)
				return
			}
		}
	}
	if open {
		m.Assume(m.NewDecision(true))
	}
	m.exec(n.Kids[len(n.Kids)-1])
	m.land(pending, clauseEnded)
}
