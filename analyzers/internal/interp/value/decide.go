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
	before facts
	last   Decision
	after  facts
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
	passed, failed := w.sharedBy(outcomes, true), w.sharedBy(outcomes, false)
	switch {
	case passed == nil || failed == nil:
		return Decided(failed == nil)
	case len(outcomes) == 2:
		return outcomes[slices.IndexFunc(outcomes, func(o outcome) bool { return o.passed })].last
	}
	d := w.newDecision(passed, failed)
	for _, o := range outcomes {
		contrary := d
		if o.passed {
			contrary = d.Not()
		}
		// The way to a leaf and the contrary verdict exclude each other, whichever is known first.
		w.ruleOut(o.last, o.before.plus(contrary, nil))
		w.ruleOut(contrary, o.after.without(w.shorthand))
		if !slices.ContainsFunc(outcomes, func(other outcome) bool { return other.passed == o.passed && other.last != o.last }) {
			w.shorthand = w.shorthand.plus(contrary.Not(), nil)
		}
	}
	return d
}

func (w *World) ruleOut(d Decision, by facts) {
	entry := w.decisions.edit(d)
	entry.ruledOutBy = append(slices.Clip(entry.ruledOutBy), by)
}

func (w *World) outcomes(v Value, way outcome, test func(Value) Decision, all *[]outcome) {
	c, ok := w.Resolve(v).(*Choice)
	if !ok {
		d := test(w.Resolve(v))
		if !w.Possible(d) || !w.Possible(d.Not()) {
			way.after, way.passed = w.facts, w.Possible(d)
			*all = append(*all, way)
			return
		}
		c = &Choice{If: d, Then: Bool{Is: true}}
		test = func(leaf Value) Decision { return Decided(leaf != nil) }
	}
	before := w.facts
	w.Suppose(c.If, func() { w.outcomes(c.Then, outcome{before: before, last: c.If}, test, all) })
	w.Suppose(c.If.Not(), func() { w.outcomes(c.Else, outcome{before: before, last: c.If.Not()}, test, all) })
}

// sharedBy returns what holds on all the outcomes of one kind, or nil if there is none.
func (w *World) sharedBy(outcomes []outcome, passed bool) facts {
	var all facts
	for _, o := range outcomes {
		switch {
		case o.passed != passed:
		case all == nil:
			all = o.after
		default:
			all = w.shared(all, o.after)
		}
	}
	return all
}
