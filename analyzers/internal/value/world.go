package value

import (
	"maps"
	"math"
	"slices"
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
	decisions []decision
	lossy     facts
	tests     map[test]Decision
	compared  map[*Unknown][]comparison
	lengths   map[Slice]*Unknown
	// edited holds each unknown that has changed since the last fork, as it was.
	edited map[*Unknown]Unknown
}

// array is the cells behind a slice.
type array struct{ first, end Cell }

// decision is what follows from a Decision.
type decision struct {
	implies facts
	// ruledOutBy lists sets of facts, any of which makes it impossible.
	ruledOutBy []facts
	// about is the unknown that it asks about, if it asks about one.
	about *Unknown
}

// NewWorld returns a world with empty memory.
func NewWorld() *World {
	return &World{
		Budget:    math.MaxInt,
		cells:     1,
		decisions: make([]decision, 2),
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
		decisions: slices.Clone(w.decisions),
		lossy:     w.lossy,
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

// NewDecision returns a decision that could go either way. It is lossy when
// only the evaluator's ignorance leaves it open.
func (w *World) NewDecision(lossy bool) Decision {
	d := w.newDecision(nil, nil)
	if lossy {
		w.lossy = w.lossy.plus(d, nil).plus(d.Not(), nil)
	}
	return d
}

func (w *World) newDecision(ifSo, ifNot facts) Decision {
	w.Spend(1 + len(w.decisions)>>9)
	w.decisions = append(w.decisions, decision{implies: ifSo}, decision{implies: ifNot})
	return Decision(len(w.decisions) - 2)
}

// Possible reports whether d can hold on the current path.
func (w *World) Possible(d Decision) bool {
	if d <= Never || w.facts.has(d) {
		return d != Never
	}
	if w.facts.has(d.Not()) || w.facts.contradicts(w.decisions[d].implies) {
		return false
	}
	w.Budget -= len(w.decisions[d].ruledOutBy) >> 2
	return !slices.ContainsFunc(w.decisions[d].ruledOutBy, func(f facts) bool { return f.within(w.facts) })
}

// Assume keeps only the paths on which d holds.
func (w *World) Assume(d Decision) {
	switch {
	case !w.Possible(d):
		w.Dead = true
	case d != Always && !w.facts.has(d):
		w.Spend(len(w.facts) >> 3)
		w.facts = w.facts.plus(d, w.decisions[d].implies)
	}
}

// Doubtful reports whether the current path rests on a lossy value, and so may not exist.
func (w *World) Doubtful() bool { return w.facts.overlaps(w.lossy) }

// Forget drops what has been assumed since an earlier state, and keeps the memory.
func (w *World) Forget(since State) { w.facts = since.facts }

// Trust takes the current path as given, whatever it rests on.
func (w *World) Trust() { w.lossy = w.lossy.without(w.facts) }

// Questioned reports whether any path has branched on an unknown that passes a test.
func (w *World) Questioned(test func(*Unknown) bool) bool {
	return slices.ContainsFunc(w.decisions, func(d decision) bool { return d.about != nil && test(d.about) })
}

// blame returns the unknown that leaves d open, or nil.
func (w *World) blame(d Decision) *Unknown {
	if about := w.decisions[d&^1].about; about != nil {
		return about
	}
	apart := w.decisions[d].implies.without(w.decisions[d.Not()].implies)
	for other := Decision(2); int(other) < len(apart)*64; other++ {
		if apart.has(other) && w.decisions[other&^1].about != nil {
			return w.decisions[other&^1].about
		}
	}
	return nil
}

// Narrowed reports whether the path has taken a branch since it was at s.
func (w *World) Narrowed(s Mark) bool { return !w.facts.within(s.facts) }

// Mark is the conditions of a path, without its memory.
type Mark struct{ facts facts }

// Mark returns the conditions of the current path.
func (w *World) Mark() Mark { return Mark{w.facts} }

// shared returns what holds whichever of two paths was taken.
func (w *World) shared(a, b facts) facts {
	both := a.common(b)
	if !a.overlaps(w.lossy) || !b.overlaps(w.lossy) || both.overlaps(w.lossy) || a.common(w.lossy).contradicts(b) {
		return both
	}
	// Each is doubtful for a reason of its own, so together they still are.
	return both.plus(w.NewDecision(true), nil)
}

// Resolve returns what v is on the current path, as far as that is decided.
func (w *World) Resolve(v Value) Value {
	for {
		switch x := v.(type) {
		case *Choice:
			if !w.Possible(x.If) {
				v = x.Else
			} else if !w.Possible(x.If.Not()) {
				v = x.Then
			} else {
				return v
			}
		case *Unknown:
			return w.knownEqual(x)
		default:
			return v
		}
	}
}

// Each calls visit for each alternative of v, on the paths where v is that.
// The visitor must not write to memory that already exists.
func (w *World) Each(v Value, visit func(Value)) {
	v = w.Resolve(v)
	c, ok := v.(*Choice)
	if !ok {
		visit(v)
		return
	}
	w.Suppose(c.If, func() { w.Each(c.Then, visit) })
	w.Suppose(c.If.Not(), func() { w.Each(c.Else, visit) })
}

// Suppose calls look as if d held, unless it cannot.
func (w *World) Suppose(d Decision, look func()) {
	if w.Spend(1); w.Possible(d) {
		before := w.facts
		w.Assume(d)
		look()
		w.facts = before
	}
}

// Map returns f of v, for each alternative of v. f must not write to memory that
// already exists, but it may end the path.
func (w *World) Map(v Value, f func(Value) Value) Value {
	v = w.Resolve(v)
	c, ok := v.(*Choice)
	if !ok {
		return f(v)
	}
	return w.Either(c.If, func() Value { return w.Map(c.Then, f) }, func() Value { return w.Map(c.Else, f) })
}

// Either is Branch for functions that leave existing memory alone.
func (w *World) Either(d Decision, then, otherwise func() Value) Value {
	w.Spend(1)
	before, wasDead := w.facts, w.Dead
	side := func(d Decision, f func() Value) (Value, facts, bool) {
		w.facts, w.Dead = before, false
		if w.Assume(d); w.Dead {
			return nil, nil, false
		}
		v := f()
		return v, w.facts, !w.Dead
	}
	a, factsA, aliveA := side(d, then)
	b, factsB, aliveB := side(d.Not(), otherwise)
	w.Dead = wasDead || !aliveA && !aliveB
	switch {
	case !aliveB:
		w.facts = factsA
		return a
	case !aliveA:
		w.facts = factsB
		return b
	}
	w.facts = before
	return w.simplify(choose(d, a, b))
}

// Branch runs then where d holds and otherwise where it does not, and joins the paths and the results.
func (w *World) Branch(d Decision, then, otherwise func() Value) Value {
	switch {
	case !w.Possible(d):
		return otherwise()
	case !w.Possible(d.Not()):
		return then()
	}
	before := w.Save()
	w.Assume(d)
	a := then()
	afterThen := w.Save()
	w.State = before
	w.Assume(d.Not())
	return w.JoinWith(afterThen, a, otherwise())
}

// Split is Map for a function that may write to memory.
func (w *World) Split(v Value, f func(Value) Value) Value {
	v = w.Resolve(v)
	c, ok := v.(*Choice)
	if !ok {
		return f(v)
	}
	return w.Branch(c.If, func() Value { return w.Split(c.Then, f) }, func() Value { return w.Split(c.Else, f) })
}
