package value

import (
	"maps"
	"slices"
)

// maxRelated bounds the comparisons of one unknown that each new one is related to.
const maxRelated = 64

// comparisons are the decisions that compare one unknown with constants.
type comparisons struct {
	equal     map[Value]Decision
	constants map[Decision]Value
	anyEqual  pathCondition
	// noneEqual denies the first equalities.
	noneEqual pathCondition
	below     []bound
}

// bound is the decision that an unknown integer is less than limit.
type bound struct {
	limit int64
	holds Decision
}

func (w *World) comparisonsOf(u *Unknown) *comparisons {
	if w.compared[u] == nil {
		w.compared[u], u.compared = &comparisons{equal: map[Value]Decision{}, constants: map[Decision]Value{}}, true
	}
	return w.compared[u]
}

// forgetFacts lets an unknown that has been written to be compared afresh.
func (w *World) forgetFacts(u *Unknown) { delete(w.compared, u) }

func (c *comparisons) clone() *comparisons {
	return &comparisons{maps.Clone(c.equal), maps.Clone(c.constants), slices.Clone(c.anyEqual), c.noneEqual, slices.Clip(c.below)}
}

// equalsConstant returns the decision that u is c, which rules out its being any other constant.
func (w *World) equalsConstant(u *Unknown, c Value) Decision {
	isZero := Same(c, nil)
	if isZero && u.lengthOf != nil {
		u = u.lengthOf
	}
	if s, isText := AsString(c); isZero && u.NonZero || isText && u.Options != nil && !slices.Contains(u.Options, s) {
		return Never
	}
	known := w.comparisonsOf(u)
	if d, asked := known.equal[Bare(c)]; asked {
		return d
	}
	d, implied := w.NewDecision(u.Approximate), known.noneEqual
	if n, isInt := AsInt(c); isInt {
		for _, b := range known.below {
			implied = implied.plus(b.holds^Decided(n < b.limit), nil)
		}
	}
	w.decisions.edit(d).implies, w.decisions.edit(d).about = implied, u
	if len(known.equal)+1 == len(u.Options) && len(u.Options) <= maxRelated {
		// It has to be one of its options, and this is the last.
		w.decisions.edit(d.Not()).ruledOutBy = exclusions{{Always, known.noneEqual}}
	}
	if len(known.equal) < maxRelated {
		known.noneEqual = known.noneEqual.plus(d.Not(), nil)
	}
	known.equal[Bare(c)], known.constants[d] = d, c
	known.anyEqual = known.anyEqual.withLatest(d)
	w.noteComparison(d, u, c)
	return d
}

// knownEqual returns the constant that the path has found u to be, or else u.
func (w *World) knownEqual(u *Unknown) Value {
	if !u.compared || w.compared[u] == nil {
		return u
	}
	known := w.compared[u]
	for _, path := range [...]pathCondition{w.path, w.given.all} {
		if d, found := known.anyEqual.firstIn(path); found {
			return known.constants[d]
		}
	}
	return u
}

// Below returns the decision that an unknown integer is less than n.
func (w *World) Below(u *Unknown, n int64) Decision {
	switch isLength := u.lengthOf != nil; {
	case isLength && n <= 0:
		return Never
	case isLength && n == 1:
		return w.IsZero(u)
	}
	known := w.comparisonsOf(u)
	if i := slices.IndexFunc(known.below, func(b bound) bool { return b.limit == n }); i >= 0 {
		return known.below[i].holds
	}
	d := w.NewDecision(u.Approximate)
	var ifSo, ifNot pathCondition
	if u.lengthOf != nil {
		ifNot = ifNot.plus(w.IsZero(u).Not(), nil)
	}
	for _, b := range known.below[:min(len(known.below), maxRelated)] {
		if b.limit > n {
			ifSo = ifSo.plus(b.holds, nil)
		} else {
			ifNot = ifNot.plus(b.holds.Not(), nil)
		}
	}
	w.decisions.edit(d).implies, w.decisions.edit(d.Not()).implies, w.decisions.edit(d).about = ifSo, ifNot, u
	known.below = append(known.below, bound{n, d})
	if w.Observer != nil {
		w.Observer.Bounded(d, u, n)
	}
	return d
}

// Equalities returns the decisions made so far that an unknown equals a constant, where the two pass a test.
func (w *World) Equalities(test func(*Unknown, Value) bool) (all []Decision) {
	for u, known := range w.compared {
		for d, constant := range known.constants {
			if test(u, constant) {
				all = append(all, d)
			}
		}
	}
	slices.Sort(all)
	return all
}
