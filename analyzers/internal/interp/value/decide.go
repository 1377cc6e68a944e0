package value

import (
	"slices"
)

// Condition returns the boolean that is true where d holds.
func Condition(d Decision) Value { return choose(d, Bool{Is: true}, Bool{}) }

// Truth returns the decision that a boolean is true.
func (w *World) Truth(v Value) Decision {
	return w.Decide(v, func(leaf Value) Decision {
		if is, known := AsBool(leaf); known {
			return Decided(is)
		}
		return w.IsZero(leaf).Not()
	})
}

// outcome is one way through a Choice, to a leaf that passed a test or failed it.
type outcome struct {
	before pathCondition
	last   Decision
	after  pathCondition
	passed bool
}

// Decide returns the decision that v, whichever alternative it is, passes a test.
func (w *World) Decide(v Value, test func(leaf Value) Decision) Decision {
	v = w.Resolve(v)
	if _, ok := v.(*Choice); !ok {
		return test(v)
	}
	var outcomes []outcome
	w.outcomes(v, outcome{}, test, &outcomes)
	passed, failed := pathsOf(outcomes, true), pathsOf(outcomes, false)
	switch {
	case passed == nil || failed == nil:
		return Decided(failed == nil)
	case len(outcomes) == 2:
		return outcomes[slices.IndexFunc(outcomes, func(o outcome) bool { return o.passed })].last
	}
	d := w.newDecision(w.sharedBy(passed), w.sharedBy(failed))
	w.define(d, passed)
	w.define(d.Not(), failed)
	for _, o := range outcomes {
		contrary := d
		if o.passed {
			contrary = d.Not()
		}
		// The way to a leaf and the contrary verdict exclude each other, whichever is known first.
		w.ruleOut(o.last, exclusion{contrary, o.before})
		w.ruleOut(contrary, exclusion{Always, o.after.without(w.shorthand.in(o.after))})
	}
	return d
}

func (w *World) ruleOut(d Decision, by exclusion) {
	entry := w.decisions.edit(d)
	entry.ruledOutBy = append(entry.ruledOutBy, by)
	if by.guard != Always {
		guard := w.decisions.edit(by.guard)
		guard.guards = append(guard.guards, exclusion{d, by.rest})
	}
}

func (w *World) outcomes(v Value, way outcome, test func(Value) Decision, all *[]outcome) {
	c, ok := w.Resolve(v).(*Choice)
	if !ok {
		d := test(w.Resolve(v))
		if !w.Possible(d) || !w.Possible(d.Not()) {
			way.after, way.passed = w.path, w.Possible(d)
			*all = append(*all, way)
			return
		}
		c = &Choice{If: d, Then: Bool{Is: true}}
		test = func(leaf Value) Decision { return Decided(leaf != nil) }
	}
	before := w.path
	w.Suppose(c.If, func() { w.outcomes(c.Then, outcome{before: before, last: c.If}, test, all) })
	w.Suppose(c.If.Not(), func() { w.outcomes(c.Else, outcome{before: before, last: c.If.Not()}, test, all) })
}

func pathsOf(outcomes []outcome, passed bool) (paths []pathCondition) {
	for _, o := range outcomes {
		if o.passed == passed {
			paths = append(paths, o.after)
		}
	}
	return paths
}

// define records the paths of which one is taken wherever d holds.
func (w *World) define(d Decision, cases []pathCondition) {
	if len(cases) == 1 {
		w.shorthand.add(d)
	} else {
		w.decisions.edit(d).cases = cases
	}
}

// sharedBy returns what holds on all the paths.
func (w *World) sharedBy(paths []pathCondition) pathCondition {
	all := paths[len(paths)-1]
	for _, path := range slices.Backward(paths[:len(paths)-1]) {
		all = w.shared(all, path)
	}
	return all
}
