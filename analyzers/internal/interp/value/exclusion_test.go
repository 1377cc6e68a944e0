package value

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestLookingUpExclusionsMissesNone(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	some := func(count int) (p pathCondition) {
		for range count {
			p = p.plus(Decision(2+random.IntN(400)), nil)
		}
		return p
	}
	answers := map[bool]int{}
	for range 2000 {
		all, path := exclusions{{Always, some(2)}}, some(random.IntN(60))
		for guard := range some(30).all() {
			all = append(all, exclusion{guard, some(random.IntN(2))})
		}
		want := slices.ContainsFunc(all, func(e exclusion) bool { return (e.guard == Always || path.has(e.guard)) && e.rest.within(path) })
		if answers[want]++; all.apply(path) != want {
			t.Fatalf("%v on the path %v: want %t", all, path, want)
		}
	}
	if min(answers[true], answers[false]) < 100 {
		t.Errorf("the cases are one-sided: %v", answers)
	}
}
