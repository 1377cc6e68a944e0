package value

import (
	"slices"
)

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
	w.Spend(1 + w.decisions.len()>>9)
	w.decisions.own = append(w.decisions.own, decision{implies: ifSo}, decision{implies: ifNot})
	return Decision(w.decisions.len() - 2)
}

// Possible reports whether d can hold on the current path.
func (w *World) Possible(d Decision) bool {
	if d <= Never || w.facts.has(d) {
		return d != Never
	}
	if w.facts.has(d.Not()) || w.facts.contradicts(w.decisions.at(d).implies) {
		return false
	}
	w.Budget -= len(w.decisions.at(d).ruledOutBy) >> 2
	return !slices.ContainsFunc(w.decisions.at(d).ruledOutBy, func(f facts) bool { return f.within(w.facts) })
}

// Assume keeps only the paths on which d holds.
func (w *World) Assume(d Decision) {
	switch {
	case !w.Possible(d):
		w.Dead = true
	case d != Always && !w.facts.has(d):
		w.Spend(len(w.facts) >> 3)
		w.facts = w.facts.plus(d, w.decisions.at(d).implies)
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
	asks := func(d decision) bool { return d.about != nil && test(d.about) }
	return slices.ContainsFunc(w.decisions.shared, asks) || slices.ContainsFunc(w.decisions.own, asks)
}

// blame returns the unknown that leaves d open, or nil.
func (w *World) blame(d Decision) *Unknown {
	if about := w.decisions.at(d &^ 1).about; about != nil {
		return about
	}
	apart := w.decisions.at(d).implies.without(w.decisions.at(d.Not()).implies)
	for other := Decision(2); int(other) < len(apart)*64; other++ {
		if apart.has(other) && w.decisions.at(other&^1).about != nil {
			return w.decisions.at(other &^ 1).about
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
