package value

import (
	"slices"
)

// NewDecision returns a decision that could go either way. It is approximate when
// only the interpreter's ignorance leaves it open.
func (w *World) NewDecision(approximate bool) Decision {
	d := w.newDecision(nil, nil)
	if approximate {
		w.approximate.add(d)
		w.approximate.add(d.Not())
	}
	return d
}

// NewException returns a decision that real runs may never take, although some take its opposite.
func (w *World) NewException() Decision {
	d := w.newDecision(nil, nil)
	w.approximate.add(d)
	return d
}

// TakeAsReal says that from now on some real run goes each way at an approximate decision.
func (w *World) TakeAsReal(d Decision) {
	w.approximate[chunkOf(d).index] &^= chunkOf(d).bits | chunkOf(d.Not()).bits
}

func (w *World) newDecision(ifSo, ifNot pathCondition) Decision {
	w.Spend(1)
	return w.decisions.add(ifSo, ifNot)
}

// Possible reports whether d can hold on the current path.
func (w *World) Possible(d Decision) bool {
	if d <= Never || w.path.has(d) {
		return d != Never
	}
	if w.given.has(d) || w.given.has(d.Not()) {
		return w.given.has(d)
	}
	path, about := w.path, w.decisions.at(d)
	if path.has(d.Not()) || path.contradicts(about.implies) || w.given.bearOn(about.implies) && w.given.all.contradicts(about.implies) {
		return false
	}
	if about.ruledOutBy != nil && w.given.isEarly(d) {
		path = path.union(w.given.all)
	}
	w.Budget -= min(len(about.ruledOutBy), len(path)) >> 2
	return !about.ruledOutBy.apply(path)
}

// Assume keeps only the paths on which d holds.
func (w *World) Assume(d Decision) {
	switch {
	case !w.Possible(d):
		w.Dead = true
	case d != Always && !w.path.has(d) && !w.given.has(d):
		w.Spend(len(w.path) >> 2)
		implied := w.decisions.at(d).implies
		if w.given.isEarly(d) {
			implied = implied.without(w.given.all)
		}
		w.path = w.path.plus(d, implied)
	}
}

// MayBeInfeasible reports whether the current path rests on an approximation.
func (w *World) MayBeInfeasible() bool {
	return w.approximate.in(w.path) != nil
}

// Forget drops what has been assumed since an earlier state, and keeps the memory.
func (w *World) Forget(since State) { w.path = since.path }

// Rejoin says that every path that was at a mark is still among the current ones. However
// approximate the branches since then were, one of them is taken.
func (w *World) Rejoin(at Mark) {
	if len(w.path) == 0 || len(w.path) == len(at.path) && &w.path[0] == &at.path[0] {
		return
	}
	for _, kind := range []decisionSet{w.approximate, w.joins} {
		if since := kind.in(w.path); since != nil {
			w.path = w.path.without(since.without(at.path))
		}
	}
}

// Questioned reports whether any path has branched on an unknown that passes a test.
func (w *World) Questioned(test func(*Unknown) bool) bool {
	asks := func(d decision) bool { return d.about != nil && test(d.about) }
	return slices.ContainsFunc(w.decisions.pages, func(p *page) bool { return slices.ContainsFunc(p[:], asks) })
}

// blame returns the unknown that leaves d open, or nil.
func (w *World) blame(d Decision) *Unknown {
	if about := w.decisions.at(d &^ 1).about; about != nil {
		return about
	}
	apart := w.decisions.at(d).implies.without(w.decisions.at(d.Not()).implies)
	for other := range apart.all() {
		if w.decisions.at(other&^1).about != nil {
			return w.decisions.at(other &^ 1).about
		}
	}
	return nil
}

// Narrowed reports whether the path has taken a branch since it was at s.
func (w *World) Narrowed(s Mark) bool { return !w.path.within(s.path) }

// Mark is the conditions of a path, without its memory.
type Mark struct{ path pathCondition }

// Mark returns the conditions of the current path.
func (w *World) Mark() Mark { return Mark{w.path} }

// shared returns what holds whichever of two paths was taken.
func (w *World) shared(a, b pathCondition) pathCondition {
	both := a.common(b)
	inA, inB := w.approximate.in(a).without(both), w.approximate.in(b).without(both)
	if len(inA) == 0 || len(inB) == 0 || areOpposites(inA, inB) {
		return both
	}
	// Each rests on an approximation of its own, so together they still do.
	return both.plus(w.NewDecision(true), nil)
}

func areOpposites(a, b pathCondition) bool {
	first, isOne := a.only()
	second, alsoOne := b.only()
	return isOne && alsoOne && first == second.Not()
}
