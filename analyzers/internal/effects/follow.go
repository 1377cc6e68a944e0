package effects

import (
	"cmp"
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
	restricted *Run
	leftovers
}

// Follow returns the trace of each root. It runs as many at a time as there are processors.
func (s *Setting) Follow(roots []Root) []*Trace {
	all := make([]*handling, len(roots))
	inParallel(len(roots), func(i int) { all[i] = s.handle(roots[i]) })
	left := map[*interp.Checkpoint]*leftovers{}
	for _, h := range all {
		left[h.Start] = cmp.Or(left[h.Start], new(leftovers))
		left[h.Start].add(h.leftovers)
	}
	traces := make([]*Trace, len(roots))
	inParallel(len(roots), func(i int) {
		all[i].afterOtherCalls(*left[roots[i].Start])
		all[i].dropLesser()
		traces[i] = all[i].Trace
	})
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
	h := &handling{Setting: s, Root: root, Trace: &Trace{Followed: true}}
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
	best := h.run(dryRun, interp.Skip|interp.Narrow)
	for _, shortcuts := range []interp.Shortcuts{interp.Narrow, 0} {
		if !best.imprecise || best.halted || best.Taken&^shortcuts == 0 {
			continue
		}
		next := h.run(dryRun, shortcuts)
		if next.halted {
			best.trace.Events = append(best.trace.Events, slices.DeleteFunc(next.trace.Events, func(e Event) bool { return !e.Certain })...)
			break
		}
		best = next
	}
	best.conclude()
	h.Trace.add(best.trace)
	if h.leftovers.add(best.leftovers()); best.isRestricted() {
		h.restricted = best
	}
	return best
}

func (h *handling) run(dryRun bool, shortcuts interp.Shortcuts) *Run {
	r := h.newRun(h.Root, nil)
	r.DryRun, r.Shortcuts = dryRun, shortcuts
	r.call()
	return r
}

// Isolate evaluates one call within a function, knowing nothing of that function's variables, and returns what it does.
func (s *Setting) Isolate(root Root, code *ir.Func, call *ir.Node) *Trace {
	const budget = 20_000
	r := s.newRun(root, nil)
	r.Run(budget, func() { r.Machine.Isolate(code, call) })
	return r.trace
}
