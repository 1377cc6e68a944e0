package value

import (
	"maps"
	"math"
)

// State is one or more paths through the program, at one point.
type State struct {
	heap  heap
	facts facts
	// Dead says that no path gets here.
	Dead bool
}

// World is the current State, and what is known of the decisions that states refer to.
type World struct {
	State
	// Budget is the work that may still be done.
	Budget int
	// DryRunRead says that some path has read what may be the dry-run flag.
	DryRunRead bool

	cells     Cell
	arrays    []array
	decisions decisions
	lossy     facts
	// shorthand holds the decisions that say no more than what they imply.
	shorthand facts
	tests     map[test]Decision
	compared  map[*Unknown][]comparison
	lengths   map[Slice]*Unknown
	// edited holds each unknown that has changed since the last fork, as it was.
	edited map[*Unknown]Unknown
}

// array is the cells behind a slice.
type array struct{ first, end Cell }

// NewWorld returns a world with empty memory.
func NewWorld() *World {
	return &World{
		Budget:    math.MaxInt,
		cells:     1,
		decisions: decisions{own: make([]decision, 2)},
		tests:     map[test]Decision{},
		compared:  map[*Unknown][]comparison{},
		lengths:   map[Slice]*Unknown{},
	}
}

// Fork returns a world that carries on from here, and leaves w as it is.
func (w *World) Fork() *World {
	w.edited = nil
	return &World{
		Budget:    math.MaxInt,
		State:     w.Save(),
		cells:     w.cells,
		decisions: w.decisions.fork(),
		lossy:     w.lossy,
		shorthand: w.shorthand,
		tests:     maps.Clone(w.tests),
		compared:  maps.Clone(w.compared),
		lengths:   maps.Clone(w.lengths),
	}
}

// Edit returns u for changing. Unknowns outlive a world, so Abandon takes the change back.
func (w *World) Edit(u *Unknown) *Unknown {
	if _, saved := w.edited[u]; !saved {
		if w.edited == nil {
			w.edited = map[*Unknown]Unknown{}
		}
		w.edited[u], u.parts = *u, maps.Clone(u.parts)
	}
	return u
}

// Abandon undoes the edits that no fork has seen.
func (w *World) Abandon() {
	for u, before := range w.edited {
		*u = before
	}
	w.edited = nil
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
func (w *World) Save() State { return State{w.heap.fork(), w.facts, w.Dead} }
