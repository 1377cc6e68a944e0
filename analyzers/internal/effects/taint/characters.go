package taint

import (
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// character is what has been asked of an unknown character.
type character struct {
	tests []characterTest
	// first holds the strands of the text that it starts.
	first []*strand
}

type characterTest struct {
	holds  value.Decision
	passes func(rune) bool
}

func (t *Tracker) characterOf(u *value.Unknown) *character {
	if t.characters[u] == nil {
		t.characters[u] = new(character)
	}
	return t.characters[u]
}

func (t *Tracker) comparedWithCharacter(d value.Decision, u *value.Unknown, c rune) {
	if value.Find(u.Labels, Agent) == nil {
		return
	}
	for _, s := range t.characterOf(u).first {
		s.add(guard{holds: d.Not(), rulesOut: starting(Chars(string(c)))})
		s.add(guard{holds: d, rulesOut: leading &^ starting(Chars(string(c)))})
	}
}

// canBe reports whether some current path has an unknown character be c.
func (t *Tracker) canBe(u *value.Unknown, c rune) (can bool) {
	facts := []value.Decision{t.Equal(u, value.Int{N: int64(c)})}
	for _, test := range t.characters[u].tests {
		if test.passes(c) {
			facts = append(facts, test.holds)
		} else {
			facts = append(facts, test.holds.Not())
		}
	}
	t.supposing(facts, func() { can = t.Feasibility() != value.Infeasible })
	return can
}

func (t *Tracker) supposing(facts []value.Decision, look func()) {
	if len(facts) == 0 {
		look()
		return
	}
	t.Suppose(facts[0], func() { t.supposing(facts[1:], look) })
}

// sliced hears of a part of a text. A look at any byte but the first may be a check that goes through all of them.
func (t *Tracker) sliced(part *value.Unknown, text, index value.Value) {
	strands, how := t.strandsIn(text), link{step: inPart}
	if u, ok := text.(*value.Unknown); ok && t.characters[u] != nil {
		how.step = within(charsWhere(func(c rune) bool { return t.canBe(u, c) }))
		// What is written before it may be its escape.
		defer t.guard(part, guard{holds: value.Always, mayRuleOut: All})
	}
	relabel(part, t.derived(t.Labels(text), part, how))
	for _, s := range t.own(part) {
		s.isSlice = true
	}
	switch n, known := value.AsInt(index); {
	case index == nil:
	case known && n == 0:
		t.characterOf(part).first = strands
	case !known:
		for _, s := range strands {
			s.add(guard{holds: value.Always, mayRuleOut: All})
		}
	}
}

// testsCharacter notes a decision about an unknown character, and the characters for which it holds.
func (t *Tracker) testsCharacter(v value.Value, holds value.Decision, passes func(rune) bool) {
	if u, ok := v.(*value.Unknown); ok {
		t.characterOf(u).tests = append(t.characterOf(u).tests, characterTest{holds, passes})
	}
}
