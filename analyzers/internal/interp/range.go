package interp

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// maxRangeChoices bounds the alternatives of a list that a loop is run for separately.
const maxRangeChoices = 8

// Pass runs the body of a loop once.
type Pass func(key, elem value.Value)

func (m *Machine) rangeOver(n *ir.Node) {
	at, t, over := m.origin(n), m.typeOf(n.Type), m.eval(n.Kids[0])
	here, stack := m.frame, m.stack
	pass := func(key, elem value.Value) {
		// An iterator runs the body from within frames of its own.
		caller, callerStack := m.frame, m.stack
		m.frame, m.stack = here, stack
		here.temps[n.Int], here.temps[n.Int+1] = key, elem
		m.Spend(1)
		m.exec(n.Kids[1])
		m.frame, m.stack = caller, callerStack
	}
	if value.Leaves(over) > min(maxRangeChoices, m.Bounds.Alternatives) && t.Kind != ir.KindFunc {
		over = m.Flatten(over)
	}
	m.Split(over, func(over value.Value) value.Value {
		switch t.Kind {
		case ir.KindSlice:
			m.RangeSlice(over, at, pass)
		case ir.KindMap:
			m.RangeMap(over, at, pass)
		case ir.KindFunc:
			m.RangeFunc(over, at, pass)
		case ir.KindString:
			m.rangeString(over, at, pass)
		case ir.KindInt, ir.KindUint:
			m.rangeInt(over, at, pass)
		default:
			m.rangeChannel(over, at, pass)
		}
		return nil
	})
}

func (m *Machine) rangeInt(over value.Value, at value.Origin, pass Pass) {
	n, known := value.AsInt(over)
	if known && n > int64(m.maxPasses()) {
		pass(value.Int{Origin: at}, nil)
		m.repeat(value.Approximately, func() { pass(&value.Unknown{Origin: at, Why: "the loop is too long to run", Approximate: true}, nil) })
		return
	}
	if !known {
		m.repeatOver(over, func() {
			if count, ok := over.(*value.Unknown); ok {
				m.Assume(m.Below(count, 1).Not())
			}
			if !m.Dead {
				pass(m.Unknown(at, over), nil)
			}
		})
		return
	}
	for i := int64(0); i < n && !m.Dead; i++ {
		pass(value.Int{Origin: at, N: i}, nil)
	}
}

func (m *Machine) rangeString(over value.Value, at value.Origin, pass Pass) {
	s, known := value.AsString(over)
	if !known || len(s) > m.maxPasses() {
		character := m.partOfText(at, over)
		character.Approximate = character.Approximate || known
		m.watched(over, pass, func(pass Pass) {
			m.repeat(widening(character.Approximate), func() { pass(character.Derive(), character.Elem()) })
		})
		return
	}
	for i, r := range s {
		pass(value.Int{Origin: at, N: int64(i)}, value.Int{Origin: at, N: int64(r)})
	}
}

// repeatOver runs body for each element of a collection of unknown size. If that is approximate, there may be none in any real run.
func (m *Machine) repeatOver(collection value.Value, body func()) {
	approximate := m.Opaque(collection).Approximate
	m.repeat(widening(approximate), func() {
		if approximate {
			m.Assume(m.NewDecision(true))
		}
		body()
	})
}

// RangeSlice runs pass for each element of a slice that is no Choice.
func (m *Machine) RangeSlice(over value.Value, at value.Origin, pass Pass) {
	s, isSlice := over.(value.Slice)
	if !isSlice {
		if over != nil {
			u := m.Opaque(over)
			m.watched(u, pass, func(pass Pass) { m.rangeUnknown(u, pass) })
		}
		return
	}
	var places []value.Address
	var shuffled []value.Value
	for i, raw := range m.Elems(s) {
		if elem, ok := raw.(*value.Shuffled); ok {
			places, shuffled = append(places, s.At(i)), append(shuffled, elem.Value)
		}
	}
	m.inBothOrders(shuffled, at, func(order []int) {
		for i, place := range places {
			m.Store(place, shuffled[order[i]])
		}
		m.rangeCells(s, at, pass)
	})
}

func (m *Machine) rangeUnknown(list *value.Unknown, pass Pass) {
	m.repeatOver(list, func() {
		if m.Assume(m.IsZero(list).Not()); !m.Dead {
			pass(list.Derive(), m.ElemOf(list))
		}
	})
}

// watched runs a loop whose passes the watcher may want to hear of.
func (m *Machine) watched(whole value.Value, pass Pass, loop func(Pass)) {
	var watcher LoopWatcher
	if m.Watcher.Ranges != nil {
		watcher = m.Watcher.Ranges(whole)
	}
	if watcher == nil {
		loop(pass)
		return
	}
	loop(func(key, elem value.Value) {
		if pass(key, elem); !m.Dead {
			watcher.Passed(elem)
		}
	})
	if !m.Dead {
		watcher.Finished()
	}
}

func (m *Machine) rangeCells(s value.Slice, at value.Origin, pass Pass) {
	var firstGap *value.Gap
	for i := 0; i < s.Len && !m.Dead; i++ {
		if !m.Exact && i >= m.Bounds.Passes*cellsPerPass {
			m.rangeRest(s, i, at, pass)
			return
		}
		gap, isGap := m.Raw(s.At(i)).(*value.Gap)
		if firstGap == nil {
			firstGap = gap
		}
		switch {
		case isGap:
			m.watched(gap, pass, func(pass Pass) { m.rangeGap(s, i, gap, pass) })
		case firstGap != nil:
			pass(indexOf(s, s.At(i), firstGap), m.Load(s.At(i)))
		default:
			pass(value.Int{Origin: at, N: int64(i)}, m.Load(s.At(i)))
		}
	}
}

// cellsPerPass lets a loop over a table run for longer than a counted one, whose passes are more alike.
const cellsPerPass = 4

// rangeRest covers the passes over the elements of a long slice, from one on.
func (m *Machine) rangeRest(s value.Slice, from int, at value.Origin, pass Pass) {
	cause := &value.Unknown{Origin: at, Why: "the list is too long to go through", Approximate: true}
	rest := m.GapOf(m.Elems(s)[from:], cause)
	m.repeatOver(rest, func() { pass(cause.Derive(), m.Element(rest)) })
}

// indexOf returns an index that a gap makes unknown, but that still leads to its element.
func indexOf(s value.Slice, element value.Address, gap *value.Gap) value.Value {
	return &value.Unknown{Origin: gap.Origin, Why: gap.Why, Element: &value.Element{Of: s, At: element}}
}

// rangeGap runs pass on one element that stands for all of a gap's, so what it writes there, it writes to each.
func (m *Machine) rangeGap(s value.Slice, i int, gap *value.Gap, pass Pass) {
	after := gap
	m.repeatOver(gap, func() {
		before := m.Element(gap)
		element := value.Address{Cell: m.New(before)}
		if pass(indexOf(s, element, gap), before); !m.Dead && m.Cell(element.Cell) != before {
			after = m.GapOf([]value.Value{m.Cell(element.Cell)}, m.Opaque(gap))
		}
	})
	if after != gap {
		m.SetCell(s.At(i).Cell, after)
	}
}

// RangeMap runs pass for each entry of a map.
func (m *Machine) RangeMap(over value.Value, at value.Origin, pass Pass) {
	content := m.Entries(tell(m.Watcher.Ranged, over))
	keys := make([]value.Value, len(content.List))
	for i, entry := range content.List {
		keys[i] = entry.Key
	}
	m.inBothOrders(keys, at, func(order []int) {
		start, restarted := m.Save(), false
		for _, i := range order {
			if m.Dead && !m.Exact {
				// Every path has left the loop, but a real run may start at this entry instead.
				m.State, restarted = start, true
			}
			m.rangeEntry(over, content, content.List[i], pass)
		}
		// Such a run goes on to the entries that came before, and leaves there.
		m.Dead = m.Dead || restarted
		if rest := content.Rest; rest != nil {
			m.repeatOver(rest, func() { pass(rest.Key(), m.ElemOf(rest)) })
		}
	})
}

func (m *Machine) rangeEntry(over value.Value, content *value.Entries, entry value.Entry, pass Pass) {
	switch {
	case m.Dead:
	case entry.Maybe:
		m.Repeat(func() { pass(entry.Key, entry.Value) })
	case m.Entries(over) == content:
		pass(entry.Key, entry.Value)
	default:
		// An earlier pass has changed the map.
		now := m.Lookup(over, entry.Key)
		m.either(m.Truth(now[1]), func() { pass(entry.Key, m.Resolve(now[0])) }, func() {})
	}
}

// inBothOrders runs a loop over items that have no certain order: forwards, and
// again backwards, keeping only what the two runs agree on.
func (m *Machine) inBothOrders(items []value.Value, at value.Origin, run func(order []int)) {
	order := make([]int, len(items))
	for i := range order {
		order[i] = i
	}
	switch {
	case len(items) < 2 || !m.Exact && (m.reversing || len(items) > maxRangeChoices):
		run(order)
		return
	case !m.Exact:
		m.inEitherOrder(order, run)
		return
	}
	before, first, forwards := m.Save(), m.NextCell(), m.NewDecision(false)
	m.Assume(forwards)
	run(order)
	forward := m.Save()
	m.State = before
	m.Assume(forwards.Not())
	slices.Reverse(order)
	run(order)
	backward := m.Save()
	m.State = forward
	m.Reconcile(backward, first, at)
}

// reversalBudget is the most work that a handler's loop over a map may take and still be run backwards too.
const reversalBudget = 2_000

// inEitherOrder runs a short loop forwards on one path and backwards on another. A loop within it is run once.
func (m *Machine) inEitherOrder(order []int, run func(order []int)) {
	m.reversing = true
	defer func() { m.reversing = false }()
	before, short := m.Budget, false
	m.either(m.NewDecision(false), func() {
		run(order)
		short = before-m.Budget < reversalBudget
	}, func() {
		if m.Dead = !short; short {
			slices.Reverse(order)
			run(order)
		}
	})
}
