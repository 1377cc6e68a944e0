package effects

import (
	"github.com/rtakit/rta/analyzers/internal/effects/mutation"
	"github.com/rtakit/rta/analyzers/internal/frameworks/rta"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/stdlib"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/sdk/plugin"
)

const (
	// handlerBudget is the work that one run of a handler may take. Real ones need a few percent of it.
	handlerBudget = 1_000_000
	// Once a package's handlers have used up this much, each gets a tenth of its budget.
	packageBudget = 4 * handlerBudget
)

// Result is what the handlers of a package's plugins can do.
type Result struct {
	Traces []*Trace
	// Stray holds the uses of naming helpers that no handler reaches.
	Stray []Mention
	// StrayReads holds the inputs that are read by name where no handler leads, as in a function that suggests values.
	StrayReads map[string]bool
	// Unread holds the literals that are handed to a program or to AskOperator.
	Unread rta.Literals
}

// follower is what the runs of one package's handlers share.
type follower struct {
	*interp.Machine
	pkg    *ir.Package
	called map[*ir.Node]bool
	unread rta.Literals
	wasted int
	table  *mutation.Table
}

// Follow runs the handler of each capability that pkg declares.
func Follow(pkg *ir.Package, declared *rta.Result, table *mutation.Table) *Result {
	f := &follower{Machine: declared.Machine, pkg: pkg, table: table, called: map[*ir.Node]bool{}, unread: rta.Literals{}}
	f.Exact = false
	result, start := &Result{Unread: f.unread}, f.World
	for _, d := range declared.Judged {
		shared := newPluginState(d)
		for i := range d.Plugin.Capabilities {
			result.Traces = append(result.Traces, f.trace(shared, i))
		}
		start = d.World
	}
	f.strays(start, result)
	return result
}

func (f *follower) trace(p *pluginState, i int) *Trace {
	t := &Trace{Plugin: p.Declaration, Path: rta.Capability(i), Capability: p.Plugin.Capabilities[i]}
	if p.Handlers[i] == nil {
		return t
	}
	t.Followed = p.Known(t.Path.Field("Run"))
	if t.Safety == plugin.Write || t.Safety == plugin.Destructive {
		// A handler that never looks at the flag does the same in a real call.
		if f.run(p, t, p.Handlers[i], true); !f.DryRunRead {
			return t
		}
	}
	f.run(p, t, p.Handlers[i], false)
	return t
}

// run is one call of a handler. It is the interp.Library of that call.
type run struct {
	*follower
	library *stdlib.Library
	plugin  *pluginState
	trace   *Trace
	dryRun  bool
	// firstCell is the first that the handler itself made.
	firstCell       value.Cell
	inputs          map[string]value.Value
	seen            map[eventKey]int
	queued          []queued
	temporaryTables []string
	transaction     transaction
	// unlessFlagRead indexes the events whose doubtful paths cannot hide a check of a flag that is never read.
	unlessFlagRead []int
	// taintedErrors holds the call that first put each secret input in an error.
	taintedErrors map[string][]value.Origin
}

func (f *follower) newRun(from *value.World, p *pluginState, t *Trace) *run {
	r := &run{
		library: stdlib.New(), follower: f, plugin: p, trace: t,
		inputs: map[string]value.Value{}, seen: map[eventKey]int{}, taintedErrors: map[string][]value.Origin{},
	}
	f.Resume(from, r, interp.Watcher{
		Called:  func(n *ir.Node) { f.called[n] = true },
		Stored:  r.stored,
		Skipped: t.skip,
	})
	r.Dead, r.firstCell = false, f.NextCell()
	r.Trust()
	return r
}

func (f *follower) run(p *pluginState, t *Trace, handler value.Value, dryRun bool) {
	r := f.newRun(p.World, p, t)
	r.dryRun = dryRun
	anchor := f.anchor(t)
	budget := handlerBudget
	if f.wasted > packageBudget {
		budget /= 10
	}
	halt := f.Run(budget, func() {
		ctx := &value.Unknown{Origin: value.Origin{At: anchor}, Why: "it is the call's context", NonZero: true}
		results := f.Apply(handler, []value.Value{ctx, r.request(anchor)}, 2, anchor)
		if !r.Dead {
			r.judgeResults(value.Nth(results, 0), value.Nth(results, 1))
		}
	})
	for _, i := range r.unlessFlagRead {
		t.Events[i].Certain = t.Events[i].Certain || !f.DryRunRead
	}
	r.transaction.undo(t.Events)
	if halt != nil {
		f.wasted += budget
		t.skip(interp.Halt{Origin: value.Origin{At: anchor}, Why: halt.Why})
	}
}

// anchor returns the place in the package that stands for a capability's handler.
func (f *follower) anchor(t *Trace) *ir.Site {
	for _, source := range t.Plugin.Sources(t.Path.Field("Run")) {
		if site := source.In(f.pkg.Path); site != nil {
			return site
		}
	}
	return nil
}

// eventKey tells apart the events that are worth keeping: loops repeat them.
type eventKey struct {
	kind   Kind
	route  uint64
	detail string
}

// record returns the event's index in the trace.
func (r *run) record(kind Kind, at value.Origin, detail string, certain bool) int {
	key := eventKey{kind, at.Route(), detail}
	i, seen := r.seen[key]
	if !seen {
		i, r.trace.Events = len(r.trace.Events), append(r.trace.Events, Event{kind, at, detail, certain})
		r.seen[key] = i
	}
	r.trace.Events[i].Certain = r.trace.Events[i].Certain || certain
	return i
}

// happens records an event on the current path.
func (r *run) happens(kind Kind, at value.Origin, detail string) {
	r.record(kind, at, detail, !r.Doubtful())
}
