package value

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestFeasibilityAgreesWithTryingEveryCase(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	answers := map[Feasibility]int{}
	for range 3000 {
		w := tangledWorld(random)
		want := byEveryCase(w, w.path, nil)
		if answers[want]++; w.Feasibility() != want {
			t.Fatalf("the path %v is %d, want %d", w.path, w.Feasibility(), want)
		}
	}
	if min(answers[Infeasible], answers[PossiblyFeasible], answers[Feasible]) < 100 {
		t.Errorf("the cases are one-sided: %v", answers)
	}
}

// tangledWorld has decisions whose cases and exclusions are drawn from the earlier ones.
func tangledWorld(random *rand.Rand) *World {
	w := NewWorld()
	var made []Decision
	some := func(count int) (p pathCondition) {
		for range count {
			p = p.plus(made[random.IntN(len(made))]^Decision(random.IntN(2)), nil)
		}
		return p
	}
	for i := range 14 {
		d := w.NewDecision(i == 0)
		if i >= 8 {
			w.define(d, []pathCondition{some(2), some(2)})
			w.ruleOut(d, exclusion{Always, some(2)})
			w.ruleOut(made[random.IntN(8)], exclusion{d, some(1)})
		}
		made = append(made, d)
	}
	w.path = some(1).plus(made[11], nil).plus(made[12], nil).plus(made[13], nil)
	return w
}

func byEveryCase(w *World, path pathCondition, tried []Decision) (best Feasibility) {
	for d := range path.all() {
		if path.has(d.Not()) || w.decisions.at(d).ruledOutBy.apply(path) {
			return Infeasible
		}
	}
	for d := range path.all() {
		if cases := w.decisions.at(d).cases; cases != nil && !slices.Contains(tried, d) {
			for _, way := range cases {
				best = max(best, byEveryCase(w, path.union(way), append(slices.Clip(tried), d)))
			}
			return best
		}
	}
	if w.approximate.in(path) != nil {
		return PossiblyFeasible
	}
	return Feasible
}
