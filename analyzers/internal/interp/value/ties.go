package value

import (
	"cmp"
	"slices"
)

// ties are how the parts of a shape depend on each other. What f(a, a) cannot do, f(a, b) may.
type ties struct {
	// place numbers the parts. All the alternatives of one value are in the same place.
	place, within int
	// muted is not 0 within what is known of an unknown.
	muted int
	// first has where each unknown and decision was first met, and again each later meeting.
	first map[any]tie
	again []tie
	// conditions holds the decisions that booleans stand for. One may imply another, so only the same ones make the same shape.
	conditions []Decision
}

type tie struct {
	from, to int
	negated  bool
}

func (t *ties) nextPlace() {
	if t.within == 0 && t.muted == 0 {
		t.place++
	}
}

// inOnePlace keeps to the current place until its result is called.
func (t *ties) inOnePlace() func() {
	t.within++
	return func() { t.within-- }
}

func (t *ties) choice(c *Choice) {
	t.meet(min(c.If, c.If.Not()), c.If > c.If.Not())
	if _, isBool := cmp.Or(c.Then, c.Else).(Bool); isBool && t.muted == 0 {
		t.conditions = append(t.conditions, c.If)
		t.again = append(t.again, tie{to: t.place, negated: Same(c.Then, nil)})
	}
}

func (t *ties) meet(what any, negated bool) {
	switch first, met := t.first[what]; {
	case t.muted > 0:
	case t.first == nil:
		t.first = map[any]tie{what: {from: t.place, negated: negated}}
	case !met:
		t.first[what] = tie{from: t.place, negated: negated}
	case first.from != t.place:
		t.again = append(t.again, tie{first.from, t.place, first.negated != negated})
	}
}

func (t *ties) mixInto(s *shaper) {
	for _, tie := range slices.Compact(t.again) {
		mix(s, tie)
	}
	if len(t.conditions) > 1 {
		for _, d := range t.conditions {
			mix(s, d)
		}
	}
}
