package effects

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects/taint"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/stdlib"
	"github.com/rtakit/rta/analyzers/internal/interp/summary"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Run is one call of a handler, on a machine of its own. It is that machine's interp.Library.
type Run struct {
	*interp.Machine
	// DryRun says that the call is one.
	DryRun bool

	setting *Setting
	root    Root
	adapter Adapter
	library *stdlib.Library
	taint   *taint.Tracker
	trace   *Trace
	seen    map[eventKey]int

	// imprecise says that a run with fewer shortcuts might settle something that this one left in doubt.
	imprecise bool
	// doubts indexes the events that are uncertain, unless they turn out certain on another path, because of an approximation.
	doubts []int
	// costly says that it took so much of its budget that a run with fewer shortcuts would not finish.
	costly    bool
	halted    bool
	readsFlag bool
	// reached holds the external calls that were judged.
	reached map[*ir.Site]bool
	calls   map[*ir.Node]bool
	// isNew, in a run that follows another, tells the functions that it would be a loss to lose sight of.
	isNew func(summary.Candidate) bool
	// unprompted tells the calls that a background goroutine makes whatever the handler does.
	unprompted func(*ir.Site) bool

	changes
	// taintedErrors holds the calls that put each secret input in an error.
	taintedErrors map[string][]value.Origin
	owners        map[value.Cell]string
	// given holds the secrets that setters have put into clients.
	given map[property][]*value.Label
	// unset holds the fields that it read and that the root's SetLater is true of.
	unset map[value.Address]bool
	// kept is the trace of the run itself, while a rehearsal has another.
	kept *Trace
	// asksFileType says that the handler has asked what kind of file something is.
	asksFileType bool
}

func (s *Setting) newRun(root Root, volatile []value.Address) *Run {
	r := &Run{
		setting: s, root: root, library: stdlib.New(), trace: &Trace{Followed: true}, seen: map[eventKey]int{},
		reached: map[*ir.Site]bool{}, calls: map[*ir.Node]bool{}, taintedErrors: map[string][]value.Origin{},
	}
	r.library.ReadsOnly = s.isFramework
	r.Machine = root.Start.Start(r, volatile)
	r.Bounds, r.remembered, r.switches = Bounds, r.New(nil), map[librarySwitch]int{}
	r.Watcher = interp.Watcher{
		Called:    r.called,
		FieldRead: r.fieldRead,
		Stored:    r.stored,
		Lost:      r.lost,
		Rehearse:  r.rehearse,
	}
	if root.SetLater != nil {
		r.Watcher.Fetched, r.unset = r.fetched, map[value.Address]bool{}
	}
	r.taint = taint.Watch(r.Machine)
	r.adapter = root.Adapt(r)
	return r
}

func (r *Run) call(budget int) {
	anchor := value.Origin{At: r.root.At}
	r.FrugalBelow = budget - Budget/4
	halt := r.Run(budget, func() {
		if r.adapter.Call(r.Adopt(r.root.Func)); r.Dead && r.trace.Of(Exits) == nil {
			r.record(Event{Kind: Unverified, Origin: r.LastStop.Or(anchor), Detail: "no path through it returns, and on one " + r.LastStop.Why})
		}
		r.Drain(func(unprompted func(*ir.Site) bool) { r.unprompted = unprompted })
		if adapter, concludes := r.adapter.(Concluder); concludes {
			adapter.Conclude()
		}
		r.costly = budget-r.Budget > Budget/16
	})
	r.imprecise = r.imprecise || r.hasDoubts()
	if r.halted = halt != nil; r.halted {
		r.trace.Followed = false
		r.record(Event{Kind: Unverified, Origin: anchor, Detail: halt.Why})
	}
}

// Model implements interp.Library.
func (r *Run) Model(c *interp.Call) (value.Value, bool) {
	if c.Callee.Key == "errors.New" || c.Callee.Key == "fmt.Errorf" {
		r.MakesError(c)
	}
	EachUnshown(c, r.Unshown)
	r.asksFileType = r.asksFileType || tellsLinks(c.Callee)
	if v, modelled := r.adapter.Model(c); modelled {
		return v, true
	}
	if r.setting.isStated(c.Callee) && r.Func(c.Callee.Key) != nil {
		return r.External(c), true
	}
	return r.taint.Model(c, r.library.Model)
}

// Variable implements interp.Library.
func (r *Run) Variable(key string, read value.Origin) *value.Unknown {
	return r.library.Variable(key, read)
}

// At returns the place that stands for the handler.
func (r *Run) At() value.Origin { return value.Origin{At: r.root.At} }

// Trace returns the record so far, for an adapter to add reads and mentions to.
func (r *Run) Trace() *Trace { return r.trace }

// ReadsInput records a read on the current path, unless that is infeasible.
func (r *Run) ReadsInput(read Read) {
	feasibility := value.Feasible
	if read.Outcome != Satisfied {
		feasibility = r.Feasibility()
	}
	same := func(other Read) bool {
		return other.Name == read.Name && other.Outcome == read.Outcome && other.SameRoute(read.Origin)
	}
	switch i := slices.IndexFunc(r.trace.Reads, same); {
	case feasibility == value.Infeasible:
	case i < 0:
		read.Certain = feasibility == value.Feasible
		r.trace.Reads = append(r.trace.Reads, read)
	case feasibility == value.Feasible:
		r.trace.Reads[i].Certain = true
	}
}

// Imprecise says that an approximation keeps the adapter from judging something.
func (r *Run) Imprecise() { r.imprecise = true }

func (r *Run) isRestricted() bool { return r.DryRun || r.root.Class == ReadOnly }

func (r *Run) called(call *ir.Node) {
	if fn := call.Kids[0]; fn.Op == ir.FuncRef && !r.calls[call] && r.isObserved(fn.Callee) {
		r.trace.Called = append(r.trace.Called, &call.Site)
		r.calls[call] = true
	}
}

// isObserved reports whether a function is followed code that a rule has to hear of, or leads to that.
func (r *Run) isObserved(callee *ir.Callee) bool {
	code := r.Func(callee.Key)
	return code != nil && (r.setting.isFramework(callee.Package) || r.SummaryOf(code).Traits&summary.Observed != 0)
}

func (r *Run) fieldRead(name string) {
	r.readsFlag = r.readsFlag || slices.ContainsFunc(r.setting.Frameworks, func(f Framework) bool { return f.DryRunField == name })
}

func (r *Run) lost(loss interp.Loss) {
	if r.isNew != nil && !slices.ContainsFunc(loss.Candidates, r.isNew) || r.Feasibility() == value.Infeasible {
		return
	}
	r.imprecise, r.trace.Followed = true, false
	r.record(Event{Kind: Unverified, Origin: loss.Origin, Detail: loss.Why})
}

// eventKey tells apart the events that are worth keeping: loops repeat them.
type eventKey struct {
	kind   Kind
	route  uint64
	detail string
	// input and doubt are those of the event.
	input, doubt string
}

// record returns the event's index in the trace.
func (r *Run) record(e Event) int {
	key := eventKey{e.Kind, e.Route(), e.Detail, e.Input, e.Doubt}
	i, seen := r.seen[key]
	if !seen {
		i, r.trace.Events = len(r.trace.Events), append(r.trace.Events, e)
		r.seen[key] = i
	}
	r.trace.Events[i].Certain = r.trace.Events[i].Certain || e.Certain
	return i
}

// Observe records an event on the current path that no rule makes an error of.
func (r *Run) Observe(kind Kind, at value.Origin, detail string) {
	r.record(Event{Kind: kind, Origin: at, Detail: detail, Certain: !r.MayBeInfeasible()})
}

// Suspect records an event that a rule may make an error of, unless the current path is infeasible.
// certain says whether it happens wherever that path is taken.
func (r *Run) Suspect(kind Kind, at value.Origin, detail string, certain bool) {
	r.suspect(Event{Kind: kind, Origin: at, Detail: detail, Certain: certain})
}

func (r *Run) suspect(e Event) {
	if feasibility := r.Feasibility(); feasibility != value.Infeasible {
		e.Certain = e.Certain && feasibility == value.Feasible
		r.doubts = append(r.doubts, r.record(e))
	}
}

func (r *Run) hasDoubts() bool {
	inDoubt := func(read Read) bool {
		return !read.Certain && !slices.ContainsFunc(r.trace.Reads, func(other Read) bool { return other.Certain && other.At == read.At && other.Name == read.Name })
	}
	return slices.ContainsFunc(r.trace.Reads, inDoubt) || slices.ContainsFunc(r.doubts, func(i int) bool {
		doubt := r.trace.Events[i]
		return !slices.ContainsFunc(r.trace.Events, func(e Event) bool {
			return e.Certain && e.Kind == doubt.Kind && e.At == doubt.At && e.Input == doubt.Input
		})
	})
}
