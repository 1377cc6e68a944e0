package value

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

// Feasibility looks harder at the current path than each branch on the way could afford to: it
// searches the cases of the joins and tests that the path has passed for a set that holds together.
func (w *World) Feasibility() Feasibility {
	w.Inquiries++
	s := &caseSearch{World: w, splits: maxCaseSplits}
	return s.best(w.path, nil)
}

type caseSearch struct {
	*World
	splits int
}

func (s *caseSearch) best(path, split pathCondition) Feasibility {
	next, consistent := s.nextSplit(path, split)
	atMost := Feasible
	switch {
	case !consistent:
		return Infeasible
	case s.approximate.in(path) != nil:
		atMost = PossiblyFeasible
	}
	if next == Always {
		return atMost
	}
	if s.splits--; s.splits < 0 {
		return PossiblyFeasible
	}
	found, split := Infeasible, split.plus(next, nil)
	for _, way := range s.decisions.at(next).cases {
		if found < atMost && !path.contradicts(way) {
			found = max(found, s.best(path.union(way), split))
		}
	}
	return found
}

// nextSplit returns the latest decision of a path whose cases are still to be tried, or Always.
func (s *caseSearch) nextSplit(path, split pathCondition) (next Decision, consistent bool) {
	for d := range path.all() {
		about := s.decisions.at(d)
		if path.has(d.Not()) || about.ruledOutBy.apply(path) {
			return Always, false
		}
		if about.cases != nil && !split.has(d) {
			next = d
		}
	}
	return next, true
}
