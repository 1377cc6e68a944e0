package taint

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// loop works out what a loop that ran to its end has ruled out, in all that it went through.
type loop struct {
	*Tracker
	whole value.Value
	// survives has what some element can have after its pass, and examined what the passes ask about.
	survives State
	examined Hazards
	passed   bool
	// spelled says that the elements are the characters of a text.
	spelled bool
}

func (t *Tracker) ranges(whole value.Value) interp.LoopWatcher {
	if t.strandsIn(whole) == nil {
		return nil
	}
	return &loop{Tracker: t, whole: whole}
}

// Passed implements interp.LoopWatcher.
func (l *loop) Passed(elem value.Value) {
	l.passed = true
	if u, ok := elem.(*value.Unknown); ok && l.characters[u] != nil {
		l.passedCharacter(u)
		return
	}
	for _, hole := range l.holesOf(elem) {
		for _, label := range value.OfKind(hole.Labels, Agent) {
			l.passedStrand(l.strands[label.Of])
		}
	}
}

// holesOf is holes, but for an unknown that the path has found to be a constant.
func (t *Tracker) holesOf(v value.Value) []*value.Unknown {
	if u, ok := v.(*value.Unknown); ok {
		return []*value.Unknown{u}
	}
	return t.holes(v)
}

func (l *loop) passedStrand(s *strand) {
	left := s.State
	if s.isChecked() {
		left, _ = l.remaining(s)
	}
	l.survives = l.survives.union(left)
	for _, g := range s.guards {
		if !g.empty {
			l.examined |= g.rulesOut | g.mayRuleOut
		}
	}
}

func (l *loop) passedCharacter(u *value.Unknown) {
	l.spelled = true
	left := charsWhere(func(c rune) bool { return l.canBe(u, c) }) | All&^characters
	l.survives = l.survives.union(State{left, left})
	if left == All {
		l.examined = All
	}
}

// Finished implements interp.LoopWatcher.
func (l *loop) Finished() {
	strands := l.strandsIn(l.whole)
	var had Hazards
	for _, s := range strands {
		had |= s.May
	}
	// A pass may also note a bad element for later, as in a list of problems.
	g := guard{holds: value.Always, rulesOut: had &^ l.survives.May, mayRuleOut: had&^l.survives.Sure | l.examined}
	if g.rulesOut != 0 && l.passed {
		g.holds = l.NewDecision(false)
		l.Assume(g.holds)
	} else {
		g.rulesOut = 0
	}
	for _, s := range strands {
		if s.add(g); l.spelled && s.isSlice {
			// The loop went through the runes of that.
			s.parent.add(g)
		}
	}
}

// Stored hears of an assignment. One to an element of an agent's list is taken to be made to each, as in a loop that quotes them.
func (t *Tracker) Stored(a value.Address, v value.Value) {
	if a.Within == nil || a.Path != "" || value.Find(a.Within.Labels, Agent) == nil {
		return
	}
	for s := t.strands[value.Find(a.Within.Labels, Agent).Of]; s != nil; s = s.parent {
		if list := s.holder; list != a.Within && list != nil {
			if !slices.Contains(t.holesOf(v), a.Within) || !isLoneHole(v) {
				relabel(list, t.collapse(v))
			}
			return
		}
	}
}
