package value

import "slices"

// decision is what follows from a Decision.
type decision struct {
	implies    pathCondition
	ruledOutBy exclusions
	// guards holds the exclusions that it is the guard of, each with the decision that is ruled out in its place.
	guards []exclusion
	// cases, if it has any, are conditions of which one holds wherever it does.
	cases []pathCondition
	// about is the unknown that it asks about, if it asks about one.
	about *Unknown
}

// decisions is indexed by Decision. The first are shared with other worlds, so that
// starting a handler costs the same however many the declaration has made.
type decisions struct{ shared, own []decision }

func (t *decisions) len() int { return len(t.shared) + len(t.own) }

// at returns a decision for reading.
func (t *decisions) at(d Decision) *decision {
	if int(d) < len(t.shared) {
		return &t.shared[d]
	}
	return &t.own[int(d)-len(t.shared)]
}

// edit returns a decision for changing.
func (t *decisions) edit(d Decision) *decision {
	if int(d) < len(t.shared) {
		*t = decisions{own: slices.Concat(t.shared, t.own)}
	}
	return t.at(d)
}

func (t *decisions) fork() decisions {
	if len(t.own) > 0 {
		*t = decisions{shared: slices.Concat(t.shared, t.own)}
		// Each world that goes on from here appends to lists of its own.
		for i := range t.shared {
			t.shared[i].ruledOutBy = slices.Clip(t.shared[i].ruledOutBy)
		}
	}
	return *t
}
