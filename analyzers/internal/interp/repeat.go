package interp

import (
	"maps"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/summary"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

const (
	// repeatBudget is the work that the calls of one function take before they are compared with each other.
	repeatBudget = 1_000
	// actingRepeatBudget takes its place for one that acts, whose results decide more.
	actingRepeatBudget = 8_000
	// maxRehearsals bounds those of one function.
	maxRehearsals = 12
)

// history is what a run knows of its calls of one function.
type history struct {
	spent int
	// shapes holds those of the arguments that it has been given, with the rehearsals of the ones that came again.
	shapes    map[uint64][]*rehearsal
	rehearsed int
	// methods holds the answer of methodsInReach, once searched is set.
	methods  []value.Value
	searched bool
}

// rehearsal is a call that was made for all paths together, and then undone.
type rehearsal struct {
	// others holds the cells that it read and was not given, and state the shape of all that it used.
	others []value.Cell
	state  value.Shape
	// idle says that no rule learnt anything from it, and that to forget what it wrote covers all it did.
	idle    bool
	written []value.Address
	labels  []*value.Label
	// shares says that what it gave or wrote refers to memory that it did not make.
	// fresh says that a result does so only through memory that it made.
	shares, fresh bool
}

// unlessRepeated makes a call, unless one like it has been seen to tell the rules nothing new.
// An error classifier, a hint and a stack of HTTP transports are all met many times in one handler.
func (m *Machine) unlessRepeated(fn *value.Func, s summary.Summary, c *Call, call func() value.Value) value.Value {
	h, acts := m.historyOf(fn.Code), s.Traits&summary.Acts != 0
	if h.spent >= repeatBudget && (!acts || h.spent >= actingRepeatBudget) {
		if r, now := m.rehearsalFor(h, fn, c, acts, call); r != nil && r.idle {
			return m.replay(r, now, fn, c)
		}
	}
	before := m.Budget
	result := call()
	h.spent += before - m.Budget
	return result
}

func (m *Machine) historyOf(code *ir.Func) *history {
	if m.earlier[code] == nil {
		m.earlier[code] = &history{shapes: map[uint64][]*rehearsal{}}
	}
	return m.earlier[code]
}

// rehearsalFor returns one that covers a call, and the present shape of what that uses. The first call of its shape has none.
func (m *Machine) rehearsalFor(h *history, fn *value.Func, c *Call, acts bool, call func() value.Value) (*rehearsal, value.Shape) {
	given := value.Tuple{fn, value.Tuple(c.Args)}
	shape, ok := m.ShapeOf(given, acts)
	earlier, met := h.shapes[shape.Sum]
	if !ok || !met {
		h.shapes[shape.Sum] = earlier
		return nil, shape
	}
	for _, r := range earlier {
		if now, ok := m.ShapeOf(r.withOthers(given), acts); !r.idle || ok && now.Sum == r.state.Sum {
			return r, now
		}
	}
	if h.rehearsed++; h.rehearsed > maxRehearsals {
		return nil, shape
	}
	r := m.rehearse(fn, c, shape, call)
	if r.state, ok = m.ShapeOf(r.withOthers(given), acts); !ok {
		r.idle = false
	}
	h.shapes[shape.Sum] = append(earlier, r)
	return r, r.state
}

func (r *rehearsal) withOthers(given value.Tuple) value.Tuple {
	for _, cell := range r.others {
		given = append(slices.Clip(given), value.Map{Cell: cell})
	}
	return given
}

func (m *Machine) rehearse(fn *value.Func, c *Call, shape value.Shape, call func() value.Value) *rehearsal {
	r, code := new(rehearsal), m.ownCodeIn(givenTo(fn, c))
	pending, stops, lastStop, waits, tried := len(m.exits), m.stops, m.LastStop, m.waits, m.tried
	defer m.undoGoroutines()()
	m.Taken |= Skip
	m.Anywhere(func(used *value.Footprint) {
		var made value.Tuple
		news := m.Watcher.Rehearse(func() { made = value.Tuple{call()} })
		result := made
		for a := range used.Written {
			if a.Cell != m.flags {
				r.written, made = append(r.written, a), append(made, m.Raw(a))
			}
		}
		for _, cell := range append(shape.Cells, m.flags) {
			delete(used.Read, cell)
		}
		r.others, r.labels = slices.Sorted(maps.Keys(used.Read)), value.Possibly(value.Except(m.Labels(made), value.Steering))
		r.idle = !news && !m.Dead && !used.Labelled && m.waits == waits && !m.Confidential(made) && len(value.Held(code, m.ownCodeIn(made))) == len(code) &&
			!m.holdsWriter(result)
		r.shares, r.fresh = m.RefersToEarlier(made, true), !m.RefersToEarlier(result, false)
	})
	slices.SortFunc(r.written, value.Address.Compare)
	m.exits, m.stops, m.LastStop, m.tried = m.exits[:pending], stops, lastStop, tried
	return r
}

// replay answers for a call that a rehearsal covers.
func (m *Machine) replay(r *rehearsal, now value.Shape, fn *value.Func, c *Call) value.Value {
	m.Taken |= Skip
	like := m.standIn(fn, c, "the result of "+fn.Code.Name()+" is not worked out again")
	like.Labels, like.Holds = value.Union(like.Labels, r.labels), m.CodeIn(givenTo(fn, c))
	if r.shares {
		like.ResultOf, like.Fresh = []value.Value{boundCall(fn, c)}, r.fresh
	}
	tell(m.Watcher.Skipped, givenTo(fn, c))
	for _, a := range r.written {
		if i := slices.Index(r.state.Cells, a.Cell); i >= 0 {
			a.Cell = now.Cells[i]
		}
		m.HavocAt(a, like)
		m.wake(m.waiters[a.Cell])
	}
	if m.panicIfItMay(fn, c); !r.shares {
		return Results(c.Results, func() value.Value { return like.Elem() })
	}
	return resultsLike(like, c)
}
