package taint

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// A guard is the outcome of a check.
type guard struct {
	holds value.Decision
	// rulesOut has what the text lacks wherever the decision holds, and mayRuleOut what it may lack.
	rulesOut, mayRuleOut Hazards
	// empty marks the guard that the text is empty.
	empty bool
	// ofPart marks one that comes from a check of a part, and so says nothing of the other parts.
	ofPart bool
}

// add puts a guard on a strand, and on those that it tells of.
func (s *strand) add(g guard) {
	if g.holds == value.Never || g.rulesOut|g.mayRuleOut == 0 || slices.Contains(s.guards, g) {
		return
	}
	s.guards = append(s.guards, g)
	if s.tells != nil {
		g.rulesOut, g.mayRuleOut = s.tells(g.rulesOut), s.tells(g.mayRuleOut)
		s.parent.add(g)
	} else if s.parent != nil && !g.empty && g.holds != value.Always {
		s.doubtParent(g)
	}
}

// doubtParent passes on a guard that may be one of several which together check the whole.
func (s *strand) doubtParent(g guard) {
	doubt := guard{holds: g.holds, mayRuleOut: g.rulesOut | g.mayRuleOut, ofPart: true}
	if s.machine.Repeating() {
		// The decision does not outlive its pass.
		doubt.holds, doubt.ofPart = value.Always, !s.isCopy
	}
	switch {
	case !s.isCopy || !doubt.ofPart:
		s.parent.add(doubt)
	case s.parent.isPart:
		s.parent.parent.add(doubt)
	}
}

// guard puts one on all the agent's text in v.
func (t *Tracker) guard(v value.Value, g guard) {
	for _, s := range t.strandsIn(v) {
		s.add(g)
	}
}

// allGuards returns those of a strand and of all that it comes from, in terms of its own hazards.
func (s *strand) allGuards() []guard {
	count := 0
	for from := s; from != nil; from = from.parent {
		count += len(from.guards)
	}
	if count != s.gathered.count {
		s.gathered.count, s.gathered.guards = count, s.gatherGuards()
	}
	return s.gathered.guards
}

func (s *strand) gatherGuards() (all []guard) {
	if s.parent != nil {
		for _, g := range s.parent.allGuards() {
			if g.ofPart && s.isPart {
				continue
			}
			// A part of a text that starts well may not, unless the check went further than is understood.
			lost := g.rulesOut & leading
			g.rulesOut, g.mayRuleOut = s.inherits(g.rulesOut), s.inherits(g.mayRuleOut|g.rulesOut)|lost
			if g.rulesOut|g.mayRuleOut != 0 && !slices.Contains(all, g) {
				all = append(all, g)
			}
		}
	}
	for _, g := range s.guards {
		g.rulesOut, g.mayRuleOut = s.May&^s.May.without(g.rulesOut), s.May&^s.May.without(g.mayRuleOut)
		all = append(all, g)
	}
	return all
}

// inherits returns what a strand lacks if its parent lacks some hazards.
func (s *strand) inherits(gone Hazards) Hazards { return s.May &^ s.step(s.parent.May.without(gone)) }

// remaining returns the state of a strand on the current path, and the hazards that it has there in some real run.
func (t *Tracker) remaining(s *strand) (left State, exact Hazards) {
	guards := s.allGuards()
	if !t.CanAffordSearches() {
		return t.roughly(s, guards), 0
	}
	for _, alike := range partition(s.May, guards) {
		t.failing(guards, alike, func() {
			feasibility := t.Feasibility()
			if feasibility == value.Infeasible {
				return
			}
			if left.May |= alike; feasibility == value.Feasible {
				exact |= alike
			}
			if !slices.ContainsFunc(guards, func(g guard) bool { return g.mayRuleOut&^g.rulesOut&alike != 0 && t.implied(g.holds) }) {
				left.Sure |= alike & s.Sure
			}
		})
	}
	return left, exact
}

// roughly is remaining without a search: a hazard is in doubt if any check is about it, unless the path has plainly passed one.
func (t *Tracker) roughly(s *strand, guards []guard) State {
	left := s.State
	for _, g := range guards {
		if !t.Possible(g.holds.Not()) {
			left.May &^= g.rulesOut
		}
		if !g.empty {
			left.Sure &^= g.rulesOut | g.mayRuleOut
		}
	}
	return State{left.May, left.Sure & left.May}
}

// partition splits hazards into sets that every guard treats alike.
func partition(hazards Hazards, guards []guard) []Hazards {
	sets := []Hazards{hazards}
	for _, g := range guards {
		for _, by := range []Hazards{g.rulesOut, g.mayRuleOut} {
			for i, set := range sets {
				if set&by != 0 && set&^by != 0 {
					sets = append(sets, set&^by)
					sets[i] = set & by
				}
			}
		}
	}
	return sets
}

// failing calls look on the paths where every guard against some hazards fails.
func (t *Tracker) failing(guards []guard, hazards Hazards, look func()) {
	i := slices.IndexFunc(guards, func(g guard) bool { return g.rulesOut&hazards != 0 })
	if i < 0 {
		look()
		return
	}
	t.Suppose(guards[i].holds.Not(), func() { t.failing(guards[i+1:], hazards, look) })
}

// implied reports whether a decision holds on every current path.
func (t *Tracker) implied(d value.Decision) bool {
	implied := true
	t.Suppose(d.Not(), func() { implied = t.Feasibility() == value.Infeasible })
	return implied
}

// IsEverChecked reports whether some check of an input, on any path, rules out a hazard.
func (t *Tracker) IsEverChecked(input string, hazard Hazards) bool {
	for _, s := range t.strands {
		if s.input == input && slices.ContainsFunc(s.guards, func(g guard) bool { return !g.empty && s.May&hazard != 0 && s.May.without(g.rulesOut)&hazard == 0 }) {
			return true
		}
	}
	return false
}
