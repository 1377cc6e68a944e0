package value

import (
	"maps"
	"math"
	"slices"
)

// State is one or more paths through the program, at one point.
type State struct {
	heap heap
	path pathCondition
	// Dead says that no path gets here.
	Dead bool
}

// World is the current State, and what is known of the decisions and unknowns that states refer to.
// It belongs to one goroutine.
type World struct {
	State
	Bounds Bounds
	// Budget is the work that may still be done.
	Budget int
	// Observer may be nil.
	Observer Observer
	// WrittenThroughResult hears of a store through an unknown, for each call that it is a ResultOf.
	// The place may be any that the call could get to.
	WrittenThroughResult func(call *Func, stored *Unknown)
	effort               int

	cells     Cell
	arrays    []array
	decisions decisions
	given     premises
	// approximate holds the decisions that only an approximation leaves open, joins those that only
	// record the cases of a join, and shorthand those that say no more than what they imply.
	approximate, joins, shorthand decisionSet

	tests      map[test]Decision
	compared   map[*Unknown]*comparisons
	remembered map[[2]Value]Value
	lengths    map[Slice]*Unknown
	// confidential says that some label is.
	confidential bool
	// footprint collects the reads within Anywhere.
	footprint *Footprint
	inheritance
}

// array is the cells behind a slice.
type array struct{ first, end Cell }

// NewWorld returns a world with empty memory.
func NewWorld() *World {
	w := &World{
		Bounds:     DefaultBounds,
		Budget:     math.MaxInt,
		cells:      1,
		tests:      map[test]Decision{},
		compared:   map[*Unknown]*comparisons{},
		remembered: map[[2]Value]Value{},
		lengths:    map[Slice]*Unknown{},
	}
	w.decisions.add(nil, nil) // Always and Never
	return w
}

// Snapshot returns the world as it is now. The two go on sharing their unknowns, and so one goroutine.
func (w *World) Snapshot() *World {
	w.decisions.freeze()
	now := w.continued(w.Save())
	now.inheritance, now.tests, now.lengths = w.inheritance, maps.Clone(w.tests), maps.Clone(w.lengths)
	for u, known := range w.compared {
		now.compared[u] = known.clone()
	}
	return now
}

func (w *World) continued(from State) *World {
	next := NewWorld()
	next.State, next.decisions, next.cells, next.confidential = from, w.decisions.fork(), w.cells, w.confidential
	next.given = w.given
	next.approximate, next.joins, next.shorthand = slices.Clone(w.approximate), slices.Clone(w.joins), slices.Clone(w.shorthand)
	return next
}

// OverBudget is what Spend panics with.
type OverBudget struct{}

// Spend counts work against the budget.
func (w *World) Spend(work int) {
	if w.Budget -= work; w.Budget < 0 {
		panic(OverBudget{})
	}
}

// Save returns the current state, to go back to or to join later.
func (w *World) Save() State { return State{w.heap.fork(), w.path, w.Dead} }
