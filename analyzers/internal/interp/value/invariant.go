package value

import (
	"maps"
	"slices"
)

// Guards remember, for each cell that a loop changes, the decisions without which no pass changed it.
// One that comes up in two rounds is invariant, as a test of an input is, and widening alone would untie the cell from it.
type Guards map[Cell]guard

type guard struct {
	// initial is what the cell held before the loop.
	initial   Value
	condition pathCondition
	invariant bool
}

// observe notes a round that ended in a state, and began with a cell holding before.
func (g Guards) observe(w *World, c Cell, before Value, end State) {
	earlier, seen := g[c]
	if seen && len(earlier.condition) == 0 {
		return
	}
	condition, changed := w.whereChanged(before, end.heap.get(c))
	switch {
	case !seen:
		g[c] = guard{initial: before, condition: condition.without(end.path)}
	case changed:
		g[c] = guard{earlier.initial, earlier.condition.common(condition), true}
	}
}

// whereChanged returns the decisions that hold in every alternative of after that differs from before.
func (w *World) whereChanged(before, after Value) (condition pathCondition, changed bool) {
	c, isChoice := after.(*Choice)
	if !isChoice || after == before {
		return nil, !Same(before, after)
	}
	side := func(d Decision, v Value) (pathCondition, bool) {
		within, changed := w.whereChanged(before, v)
		return within.plus(d, w.decisions.at(d).implies), changed
	}
	then, inThen := side(c.If, c.Then)
	otherwise, inOtherwise := side(c.If.Not(), c.Else)
	switch {
	case !inThen:
		return otherwise, inOtherwise
	case !inOtherwise:
		return then, true
	}
	return then.common(otherwise), true
}

// Restore ties each cell to its guard again once the loop is over. Where the guard fails, a change is no more than possible.
func (g Guards) Restore(w *World) {
	for _, c := range slices.Sorted(maps.Keys(g)) {
		guard, widened := g[c], w.heap.get(c)
		if !guard.invariant || len(guard.condition) == 0 || IsGap(widened) {
			continue
		}
		unguarded, v := choose(w.NewException(), widened, guard.initial), widened
		for d := range guard.condition.all() {
			v = w.Choose(d, v, unguarded)
		}
		w.heap.set(c, v)
	}
}
