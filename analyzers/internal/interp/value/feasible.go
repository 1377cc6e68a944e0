package value

import "slices"

// Feasibility says whether some real run takes a path.
type Feasibility int

// The answers, from the worst up.
const (
	Infeasible Feasibility = iota
	PossiblyFeasible
	Feasible
)

// maxCaseSplits bounds the search for a run that takes a path.
const maxCaseSplits = 4096

// maxEffort bounds the work of all the searches in one world, which is not counted in its budget. Past it they split no more cases.
const maxEffort = 4_000_000

// CanAffordSearches reports whether half of that is left. Whoever makes many searches leaves the rest to the others.
func (w *World) CanAffordSearches() bool { return w.effort < maxEffort/2 }

// Feasibility looks harder at the current path than each branch on the way could afford to: it
// searches the cases of the joins and tests that the path has passed for a set that holds together.
func (w *World) Feasibility() Feasibility {
	switch {
	case w.approximate.in(w.path) == nil && (&caseSearch{w, maxCaseSplits, true}).findsRun():
		return Feasible
	case (&caseSearch{w, maxCaseSplits, false}).findsRun():
		return PossiblyFeasible
	}
	return Infeasible
}

type caseSearch struct {
	*World
	splits int
	// exact keeps it from the cases that rest on an approximation.
	exact bool
}

// ways are cases of which one has to hold.
type ways []pathCondition

func (s *caseSearch) findsRun() bool {
	if s.given.bearOn(s.path) {
		return s.search(s.path.union(s.given.all), s.path, nil, nil)
	}
	return s.search(s.path, s.path, nil, nil)
}

// search reports whether a path can take one of each of the open ways without completing a conflict. Both lists
// lack those of the decisions that it has just gained, and shrink as the path grows.
func (s *caseSearch) search(path, gained pathCondition, open []ways, conflicts []exclusion) bool {
	conflicts, consistent := s.stillPossible(path, gained, conflicts)
	s.effort += len(conflicts) + len(open) + len(path)
	if !consistent {
		return false
	}
	if open = s.narrow(path, gained, open); len(open) == 0 {
		return true
	}
	if s.splits--; s.splits < 0 || s.effort > maxEffort {
		return !s.exact // a path that is too much to search is possibly feasible
	}
	return slices.ContainsFunc(nextSplit(open), func(way pathCondition) bool {
		return s.search(path.union(way), way.without(path), open, conflicts)
	})
}

// nextSplit returns all that is forced as one way, so that a contradiction is found before any branching. With nothing forced it returns the latest ways.
func nextSplit(open []ways) ways {
	var forced pathCondition
	for _, w := range open {
		switch len(w) {
		case 0:
			return nil
		case 1:
			forced = forced.union(w[0])
		}
	}
	if forced != nil {
		return ways{forced}
	}
	return open[len(open)-1]
}

// stillPossible returns the conflicts that the path could yet complete, unless it has completed one.
func (s *caseSearch) stillPossible(path, gained pathCondition, conflicts []exclusion) (left []exclusion, consistent bool) {
	consistent = !gained.contradicts(path)
	keep := func(some []exclusion) {
		for _, e := range some {
			if consistent && !path.has(e.guard.Not()) && !e.rest.contradicts(path) {
				left = append(left, e)
				consistent = e.guard != Always && !path.has(e.guard) || !e.rest.within(path)
			}
		}
	}
	left = make([]exclusion, 0, len(conflicts))
	keep(conflicts)
	for d := range gained.all() {
		keep(s.decisions.at(d).ruledOutBy.unguarded())
		keep(s.decisions.at(d).guards)
	}
	return left, consistent
}

// narrow leaves out the ways that the path has taken one of, and of the others each case that it rules out.
func (s *caseSearch) narrow(path, gained pathCondition, open []ways) []ways {
	open = slices.Clone(open)
	for d := range gained.all() {
		if cases := s.decisions.at(d).cases; cases != nil {
			open = append(open, cases)
		}
	}
	isTaken := func(way pathCondition) bool { return way.within(path) }
	isClosed := func(way pathCondition) bool { return way.contradicts(path) || s.exact && s.approximate.in(way) != nil }
	open = slices.DeleteFunc(open, func(w ways) bool { return slices.ContainsFunc(w, isTaken) })
	for i, w := range open {
		if slices.ContainsFunc(w, isClosed) {
			open[i] = slices.DeleteFunc(slices.Clone(w), isClosed)
		}
	}
	return open
}
