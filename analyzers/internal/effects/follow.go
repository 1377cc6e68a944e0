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
	// written holds the places that it wrote to and that outlive the call.
	written []value.Address
}

// Follow returns the trace of each root. It runs as many at a time as there are processors.
func (s *Setting) Follow(roots []Root) []*Trace {
	all := make([]*handling, len(roots))
	inParallel(len(roots), func(i int) { all[i] = s.handle(roots[i]) })
	written := map[*interp.Checkpoint][]value.Address{}
	for _, h := range all {
		written[h.Start] = append(written[h.Start], h.written...)
	}
	traces := make([]*Trace, len(roots))
	inParallel(len(roots), func(i int) {
		all[i].afterOtherCalls(written[roots[i].Start])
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
	h.add(best.trace)
	if h.written = append(h.written, best.Written()...); best.isRestricted() {
		h.restricted = best
	}
	return best
}

// afterOtherCalls runs the handler again if it reads what some call leaves behind, and adds the changes that only then come within reach.
func (h *handling) afterOtherCalls(written []value.Address) {
	first := h.restricted
	if h.restricted = nil; first == nil || first.halted {
		return
	}
	written = slices.DeleteFunc(slices.Clone(written), func(a value.Address) bool { return !first.HasRead(a.Cell) })
	if len(written) == 0 {
		return
	}
	slices.SortFunc(written, func(a, b value.Address) int { return cmp.Or(cmp.Compare(a.Cell, b.Cell), cmp.Compare(a.Path, b.Path)) })
	for _, e := range h.runAfter(first, slices.Compact(written)).trace.Events {
		if (e.Kind == Mutation || e.Kind == DryRunMutation || e.Kind == Unverified) && !first.reached[e.At] {
			e.Certain = false
			h.Events = append(h.Events, e)
		}
	}
}

func (h *handling) run(dryRun bool, shortcuts interp.Shortcuts) *Run {
	r := h.newRun(h.Root, nil)
	r.DryRun, r.Shortcuts = dryRun, shortcuts
	r.call()
	return r
}

func (h *handling) runAfter(first *Run, volatile []value.Address) *Run {
	r := h.newRun(h.Root, volatile)
	r.DryRun, r.Shortcuts, r.known = first.DryRun, first.Shortcuts, first.entered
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
