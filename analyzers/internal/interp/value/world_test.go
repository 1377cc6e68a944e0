package value_test

import (
	"maps"
	"math/rand/v2"
	"testing"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// program is a random tree of branches and assignments over a few flags and cells.
type program struct {
	flag            int
	cell, number    int
	then, otherwise []program
}

const flags, cells = 4, 6

func generate(r *rand.Rand, depth int) []program {
	var steps []program
	for range r.IntN(4) {
		step := program{flag: -1, cell: r.IntN(cells), number: r.IntN(5)}
		if depth > 0 && r.IntN(2) == 0 {
			step = program{flag: r.IntN(flags), then: generate(r, depth-1), otherwise: generate(r, depth-1)}
		}
		steps = append(steps, step)
	}
	return steps
}

func runConcretely(steps []program, set int, memory map[int]int) {
	for _, step := range steps {
		switch {
		case step.flag < 0:
			memory[step.cell] = step.number
		case set>>step.flag&1 == 1:
			runConcretely(step.then, set, memory)
		default:
			runConcretely(step.otherwise, set, memory)
		}
	}
}

func runAbstractly(w *value.World, steps []program, decisions []value.Decision, at []value.Cell) value.Value {
	for _, step := range steps {
		if step.flag < 0 {
			w.SetCell(at[step.cell], value.Int{N: int64(step.number)})
			continue
		}
		w.Branch(decisions[step.flag],
			func() value.Value { return runAbstractly(w, step.then, decisions, at) },
			func() value.Value { return runAbstractly(w, step.otherwise, decisions, at) })
	}
	return nil
}

func TestJoinedMemoryIsExactOnceTheBranchesAreKnown(t *testing.T) {
	for seed := range uint64(300) {
		steps, w := generate(rand.New(rand.NewPCG(seed, 0)), 3), value.NewWorld()
		var decisions []value.Decision
		for range flags {
			decisions = append(decisions, w.NewDecision(false))
		}
		var at []value.Cell
		for i := range cells {
			// Far apart, so that the tree behind them is several levels deep.
			w.Reserve(1 << (2 * i))
			at = append(at, w.New(nil))
		}
		runAbstractly(w, steps, decisions, at)
		for set := range 1 << flags {
			want := map[int]int{0: 0, 1: 0, 2: 0, 3: 0, 4: 0, 5: 0}
			runConcretely(steps, set, want)
			if got := memoryWhen(w.Snapshot(), set, decisions, at); !maps.Equal(got, want) {
				t.Fatalf("seed %d, flags %04b: memory is %v, want %v", seed, set, got, want)
			}
		}
	}
}

func memoryWhen(w *value.World, set int, decisions []value.Decision, at []value.Cell) map[int]int {
	for flag, d := range decisions {
		if set>>flag&1 == 0 {
			d = d.Not()
		}
		w.Assume(d)
	}
	memory := map[int]int{}
	for i, cell := range at {
		if n, known := value.AsInt(w.Resolve(w.Cell(cell))); known {
			memory[i] = int(n)
		}
	}
	return memory
}

func TestTestingAnErrorRecoversTheResultThatWentWithIt(t *testing.T) {
	w := value.NewWorld()
	var results value.Value = value.Tuple{value.Int{N: 7}, nil}
	// More ways to fail than one choice keeps apart.
	for range 100 {
		failure := value.Pointer{Address: value.Address{Cell: w.New(nil)}}
		results = w.Choose(w.NewDecision(false), value.Tuple{nil, failure}, results)
	}
	succeeded := w.IsZero(value.Nth(results, 1))
	w.Suppose(succeeded.Not(), func() {
		if w.Possible(w.IsZero(value.Nth(results, 1))) {
			t.Error("an error that was found not to be nil can still be")
		}
	})
	w.Assume(succeeded)
	if n, _ := value.AsInt(w.Resolve(value.Nth(results, 0))); n != 7 || w.Dead || w.MayBeInfeasible() {
		t.Errorf("the result is %d, dead %t, approximate %t; want 7 on a certain path", n, w.Dead, w.MayBeInfeasible())
	}
}
