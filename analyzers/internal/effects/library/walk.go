package library

import (
	"cmp"
	"go/types"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/library/outline"
	"github.com/rtakit/rta/analyzers/internal/effects/library/source"
	"github.com/rtakit/rta/analyzers/internal/effects/witness"
)

const (
	// maxVisits bounds a walk at each degree of reach, and maxRemoteVisits at the last. Past either, the summary is Lost.
	maxVisits       = 2000
	maxRemoteVisits = 1000
	// maxContexts is how many sets of arguments a function is visited with, before one more visit that knows none.
	maxContexts = 8
)

// walk is the search from one function. It takes the surest calls first, and among those the nearest.
type walk struct {
	*Libraries
	evidence
	// scope holds the packages whose types may implement an interface, with what they import.
	scope       []*source.Package
	args        []outline.Operand
	readsByName bool
	queues      [outline.Perhaps + 1][]visit
	seen        map[*types.Func][][]outline.Operand
}

type visit struct {
	fn    *types.Func
	args  []outline.Operand
	reach outline.Reach
	depth int
}

func (l *Libraries) newWalk(pkg *source.Package, fn *types.Func) *walk {
	w := &walk{Libraries: l, scope: []*source.Package{pkg}, seen: map[*types.Func][][]outline.Operand{}}
	w.summary, w.args = signatureOf(fn)
	w.summary.Stated, w.readsByName = pkg.Stated(fn), witness.Name(fn.Name()).ForRead()
	return w
}

func (w *walk) start(fn *types.Func) {
	if recv := fn.Signature().Recv(); recv != nil {
		w.summary.Attached |= w.heldBy(recv.Type())
	}
	if results := fn.Signature().Results(); results.Len() > 0 {
		w.summary.Opens |= w.heldBy(results.At(0).Type())
	}
	w.follow(visit{fn: fn, args: w.args})
}

func (w *walk) finish() *Summary {
	w.run(outline.Always, outline.Sometimes)
	// Behind a request that is plain to see lie only its transports, credentials and codecs.
	if !w.summary.showsRequest(w.readsByName) {
		w.run(outline.Perhaps)
	}
	for _, pkg := range w.scope {
		w.summary.Holds |= w.holds(pkg)
	}
	w.summary.Holds = cmp.Or(w.summary.Holds, w.summary.Attached)
	return w.summary
}

// run visits all that is reached so surely.
func (w *walk) run(reaches ...outline.Reach) {
	for _, reach := range reaches {
		budget := maxVisits
		if reach == outline.Perhaps {
			budget = maxRemoteVisits
		}
		for i := 0; i < len(w.queues[reach]) && budget > 0; i++ {
			if v := w.queues[reach][i]; w.admit(&v) {
				w.steps(w.program.outline(v.fn), v)
				budget--
			}
		}
		w.summary.Lost = w.summary.Lost || budget == 0
	}
}

// admit reports whether a visit could find something new.
func (w *walk) admit(v *visit) bool {
	contexts := w.seen[v.fn]
	if len(contexts) >= maxContexts {
		v.args = nil
	}
	if slices.ContainsFunc(contexts, func(args []outline.Operand) bool { return slices.Equal(args, v.args) }) {
		return false
	}
	w.seen[v.fn] = append(contexts, v.args)
	return true
}

func (w *walk) steps(steps []outline.Step, v visit) {
	for _, step := range steps {
		if slices.ContainsFunc(step.Guards, func(g outline.Guard) bool { return g.Fails(v.args) }) {
			continue
		}
		switch reach := max(v.reach, step.Reach); step.Kind {
		case outline.Call:
			w.call(step, v, reach)
		case outline.Constant:
			w.constant(step.Text, reach, v.depth)
		case outline.Mention:
			w.word(string(step.Text), reach, v.depth)
		case outline.Lost:
			w.lose(v.fn, reach)
		case outline.Emit:
			w.lose(v.fn, reach)
			w.summary.Emits = w.summary.Emits || reach < outline.Perhaps
		case outline.Native:
			w.summary.Lost = true
			w.summary.Holds |= Native
			w.summary.Escapes = w.summary.Escapes || reach < outline.Perhaps
		}
	}
}

// lose notes that a function does what cannot be followed, and so may use whatever its package holds.
func (w *walk) lose(in *types.Func, reach outline.Reach) {
	if w.summary.Lost = true; reach == outline.Always {
		w.summary.Holds |= w.holds(w.program.Of(in))
	}
}

func (w *walk) call(step outline.Step, from visit, reach outline.Reach) {
	next := visit{fn: step.Func, reach: reach, depth: from.depth + 1}
	if w.role(nameOf(step.Func)) == Skipped {
		return
	}
	for _, arg := range step.Args {
		next.args = append(next.args, arg.In(from.args))
	}
	if step.Interface != nil {
		w.dispatch(next, step.Interface)
	} else {
		w.follow(next)
	}
}

// follow goes on to a function that is not abstract.
func (w *walk) follow(v visit) {
	v.fn = v.fn.Origin()
	switch name := nameOf(v.fn); w.role(name) {
	case Recorded:
		w.primitive(name, v)
	case Entered:
		if v.depth > 0 && !strings.HasPrefix(name.Name, "Set") {
			w.word(name.Name, v.reach, v.depth+1)
		}
		if !w.isSelfContained(v.fn) {
			w.queues[v.reach] = append(w.queues[v.reach], v)
		}
	case Skipped:
	}
}
