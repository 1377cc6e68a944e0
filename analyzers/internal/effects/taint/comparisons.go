package taint

import (
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// Compared implements value.Observer.
func (t *Tracker) Compared(d value.Decision, x, y value.Value) {
	if u, ok := x.(*value.Unknown); ok {
		t.questioned(d, u)
		if n, isNumber := y.(value.Int); isNumber {
			t.comparedWithCharacter(d, u, rune(n.N))
			return
		}
	}
	t.equal(d, x, y)
	t.equal(d, y, x)
}

// Bounded implements value.Observer.
func (t *Tracker) Bounded(d value.Decision, u *value.Unknown, limit int64) {
	if t.questioned(d, u); value.Find(u.Labels, Agent) != nil {
		t.testsCharacter(u, d, func(c rune) bool { return int64(c) < limit })
	}
}

// questioned notes a branch on the result of a check that is not understood. Either way may be the good one.
func (t *Tracker) questioned(d value.Decision, result *value.Unknown) {
	for _, s := range t.verdicts[result] {
		s.add(guard{holds: d, mayRuleOut: All})
		s.add(guard{holds: d.Not(), mayRuleOut: All})
	}
}

// equal guards a text with the decision that it equals another, and so has no hazard that the other lacks.
func (t *Tracker) equal(d value.Decision, text, other value.Value) {
	strands := t.strandsIn(text)
	if strands == nil {
		return
	}
	gone := All
	for _, s := range t.strandsIn(other) {
		gone &^= s.May
	}
	constant, known := value.AsString(other)
	for _, s := range strands {
		s.add(guard{holds: d, rulesOut: gone, empty: known && constant == ""})
		if s.isSlice && len(constant) == 1 {
			s.parent.add(guard{holds: d.Not(), rulesOut: starting(Chars(constant))})
		}
		if !known && t.Repeating() {
			// A search through a list may only set a flag, which widening cuts loose from the decision.
			s.add(guard{holds: value.Always, mayRuleOut: gone})
		}
		if constant == ".." && s.May&Chars("/") == 0 {
			s.add(guard{holds: d.Not(), rulesOut: dots})
		}
	}
}
