package effects

import (
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Bounds and Budget are those of each run of a handler. Only a test changes them.
var (
	Bounds = value.DefaultBounds
	Budget = 2_000_000
)

// handling is the following of one handler.
type handling struct {
	*Setting
	Root
	*Trace
	// restricted is its last run in which nothing may change, if it has one.
	restricted *firstRun
	// used holds the functions whose code or summary any of its runs used.
	used map[*ir.Func]bool
	leftovers
}

// Follow returns the trace of each root. All must be of one program. It runs those that have changed since
// an earlier analysis, as many at a time as there are processors.
func (s *Setting) Follow(roots []Root) []*Trace {
	if len(roots) == 0 {
		return nil
	}
	kept := s.recall(roots)
	outcomes, fresh := make([]outcome, len(roots)), make([]*handling, len(roots))
	for i := range roots {
		outcomes[i], _ = kept.Get(i)
	}
	inParallel(len(roots), func(i int) {
		if outcomes[i].Trace == nil {
			fresh[i] = s.handle(roots[i])
			outcomes[i].Leaves = fresh[i].leftovers
		}
	})
	left, digests := gather(roots, outcomes)
	inParallel(len(roots), func(i int) {
		if start := roots[i].Start; outcomes[i].After != digests[start] {
			if fresh[i] == nil {
				fresh[i] = s.handle(roots[i])
			}
			fresh[i].afterOtherCalls(left[start])
			fresh[i].dropLesser()
			outcomes[i].Trace, outcomes[i].After = fresh[i].Trace, digests[start]
		}
	})
	traces := make([]*Trace, len(roots))
	for i, h := range fresh {
		if traces[i] = outcomes[i].Trace; h != nil && h.Key != "" {
			kept.Put(i, outcomes[i], slices.Collect(maps.Keys(h.used)))
		}
	}
	kept.Save()
	return traces
}

func inParallel(count int, do func(int)) {
	var next atomic.Int64
	var wg sync.WaitGroup
	for range min(count, runtime.GOMAXPROCS(0)) {
		wg.Go(func() {
			for i := int(next.Add(1) - 1); i < count; i = int(next.Add(1) - 1) {
				do(i)
			}
		})
	}
	wg.Wait()
}

func (s *Setting) handle(root Root) *handling {
	h := &handling{Setting: s, Root: root, Trace: &Trace{Followed: true}, used: map[*ir.Func]bool{}}
	if root.Class == Rehearsable {
		// A handler that never looks at the flag does the same in a real call.
		if r := h.refine(true); !r.readsFlag {
			return h
		}
	}
	h.refine(false)
	return h
}

// refine runs the handler with every shortcut, and again with fewer as long as they may be what leaves something in doubt.
func (h *handling) refine(dryRun bool) *Run {
	best := h.run(dryRun, interp.Skip|interp.Narrow, Budget)
	for _, shortcuts := range []interp.Shortcuts{interp.Narrow, 0} {
		if !best.imprecise || best.halted || best.costly || best.Taken&^shortcuts == 0 {
			continue
		}
		next := h.run(dryRun, shortcuts, Budget/4)
		if next.halted {
			best.trace.Events = append(best.trace.Events, slices.DeleteFunc(next.trace.Events, func(e Event) bool { return !e.Certain })...)
			break
		}
		best = next
	}
	best.conclude()
	h.Trace.add(best.trace)
	if h.leftovers.add(best.leftovers()); best.isRestricted() || best.seemsToRead() {
		h.restricted = best.brief()
	}
	return best
}

func (h *handling) run(dryRun bool, shortcuts interp.Shortcuts, budget int) *Run {
	r := h.newRun(h.Root, nil)
	r.DryRun, r.Shortcuts = dryRun, shortcuts
	r.call(budget)
	maps.Copy(h.used, r.Used)
	return r
}

// Isolate evaluates one call within a function, knowing nothing of that function's variables, and returns what it does.
func (s *Setting) Isolate(root Root, code *ir.Func, call *ir.Node) *Trace {
	const budget = 20_000
	r := s.newRun(root, nil)
	r.Run(budget, func() { r.Isolate(code, call) })
	return r.trace
}
