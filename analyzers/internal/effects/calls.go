package effects

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/stdlib"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// changes is what a run keeps about the calls that may change something.
type changes struct {
	// queued holds the writes in a batch, which happen only if the batch is sent.
	queued []queued
	// remembered holds a struct with a field for each key that a verdict has asked to remember on the path.
	remembered value.Cell
	keys       []string
	// switches numbers those that the handler has set. Their settings are in remembered too.
	switches map[librarySwitch]int
	// inTransaction indexes the writes in a SQL transaction, and inDryRun the certain ones of a dry run, on any path.
	inTransaction, inDryRun []int
	committed, rolledBack   bool
}

type queued struct {
	value.Origin
	external.Verdict
}

// External implements interp.Library.
func (r *Run) External(c *interp.Call) value.Value {
	if c.Callee == nil || r.unprompted != nil && r.unprompted(c.At.At) {
		return r.library.External(c)
	}
	r.watchStreams(c)
	r.reached[c.At.At] = true
	r.committed, r.rolledBack = r.committed || c.Callee.Name == "Commit", r.rolledBack || c.Callee.Name == "Rollback"
	var gives []*value.Label
	if isWatched(c.Callee) || !r.setting.Table.Inert(c.Callee) && !r.isRelayed(c) {
		gives = r.judge(c)
	} else {
		r.watchSetter(c)
	}
	results := r.library.External(c)
	if first, ok := firstOf(results).(*value.Unknown); ok {
		first.Labels = value.Union(first.Labels, gives)
	}
	r.taint.External(c, results)
	r.passSecrets(c, results)
	r.watchFiled(c)
	return results
}

func firstOf(results value.Value) value.Value {
	if all, several := results.(value.Tuple); several {
		return all[0]
	}
	return results
}

// isRelayed reports whether a transport passes on the request of a library, whose own call has been judged.
func (r *Run) isRelayed(c *interp.Call) bool {
	request, passesOn := value.Nth(value.Tuple(c.Args), 1), c.Callee.Name == "RoundTrip"
	if c.Callee.Key == "net/http.Request.Write" {
		request, passesOn = c.Args[0], true
	}
	if !passesOn && c.Callee.Name != "Do" || len(c.Args) != 2 {
		return false
	}
	for call := c.At.Stack; call != nil; call = call.Caller {
		if r.reached[call.Site] && call.Callee != nil && strings.HasSuffix(call.Callee.Key, ".RoundTrip") && passesOn {
			return true
		}
	}
	return value.Find(c.Labels(request), stdlib.Relayed) != nil
}

// judge puts each form that a call can take to the table, and returns the labels of its first result.
func (r *Run) judge(c *interp.Call) (gives []*value.Label) {
	var afterwards []func()
	complete := explore(withOwnFlags(c), r.fieldOf, func(e *explorer, call external.Call) {
		call.Recalls = func(key string) bool { return e.turn(r.Truth(r.Load(r.memoryOf(key)))) }
		verdict := r.corroborated(r.setting.Table.Judge(call))
		if verdict.Certainty == external.Harmless && e.writesToLostStream(c) {
			verdict.Certainty, verdict.What = external.Unknown, "writes to a stream that was lost track of"
		}
		r.weigh(c, verdict, e.sawApproximate && !verdict.Definite)
		// Unknown text is taken to be plain, which the code that was skipped may show it not to be.
		r.imprecise = r.imprecise || e.sawSkipped && r.isRestricted() && slices.ContainsFunc(verdict.Uses, isDecidedByText)
		for _, use := range verdict.Uses {
			r.use(c, use)
			r.watchInjection(c, call, use)
		}
		if turns := slices.Clone(e.turns); verdict.Remember != nil {
			afterwards = append(afterwards, func() { r.remember(verdict.Remember, turns) })
		}
		if verdict.Gives != "" {
			gives = append(gives, r.NewLabel(c.At, map[bool]*value.LabelKind{false: credential, true: stored}[verdict.GivesStored], verdict.Gives))
		}
		r.watchProcess(c, e, call)
		r.watchRemoteShell(c, e, call)
		if store := secretStoreOf(call); store != "" {
			gives = append(gives, r.NewLabel(c.At, stored, "what it fetched with "+store))
		}
		gives = value.Union(gives, r.watchFileContent(c, verdict))
		if verdict.Certainty == external.Harmless {
			r.watchSetter(c)
		}
	})
	for _, store := range afterwards {
		store()
	}
	if !complete {
		r.imprecise = true
		r.weigh(c, external.Unverified("calls "+c.Callee.String()+" in too many different ways to judge each"), true)
	}
	return gives
}

func isDecidedByText(use external.Use) bool {
	return use.Kind == external.Statement || use.Kind == external.Command || use.Detail == external.ForWriting
}

// memoryOf returns the place that says whether a key has been remembered.
func (r *Run) memoryOf(key string) value.Address {
	if !slices.Contains(r.keys, key) {
		r.keys = append(r.keys, key)
	}
	return value.Address{Cell: r.remembered}.Field(strconv.Itoa(slices.Index(r.keys, key)))
}

// remember notes what a verdict asks to on the paths that take all of some turns.
func (r *Run) remember(entries []string, turns []value.Decision) {
	taken := value.Always
	for _, d := range turns {
		taken = r.Both(taken, d)
	}
	for _, entry := range entries {
		key, holds := external.Remembered(entry)
		r.Store(r.memoryOf(key), r.Choose(taken, value.Bool{Is: holds}, r.Load(r.memoryOf(key))))
	}
}

// weigh records a verdict. approximate says that it rests on an argument that is.
func (r *Run) weigh(c *interp.Call, verdict external.Verdict, approximate bool) {
	r.imprecise = r.imprecise || approximate && r.isRestricted() && verdict.Certainty != external.Harmless && verdict.Certainty != external.Certain
	switch {
	case verdict.Queued:
		r.queued = append(r.queued, queued{c.At, verdict})
	case verdict.Sends:
		for _, q := range r.queued {
			q.Certainty = external.Certain
			r.mutates(c, q.Origin, q.Verdict)
		}
	case verdict.Certainty == external.Harmless, r.asksServerForDryRun(c):
	case verdict.Certainty != external.Unknown:
		r.mutates(c, c.At, verdict)
	case !r.isRestricted():
		r.trace.Opaque = true
		r.Observe(Uses, c.At, verdict.What)
	case r.Feasibility() != value.Infeasible:
		r.imprecise = r.imprecise || r.MayBeInfeasible()
		r.record(Event{Kind: Unverified, Origin: c.At, Detail: "it " + verdict.What})
	}
}

func (r *Run) mutates(c *interp.Call, at value.Origin, verdict external.Verdict) {
	feasibility := r.Feasibility()
	if feasibility == value.Infeasible {
		return
	}
	kind, certain := DryRunMutation, verdict.Certainty == external.Certain
	if !r.DryRun {
		kind, certain = Mutation, certain && !verdict.UnknownSQL
	}
	event := r.record(Event{Kind: kind, Origin: at, Detail: verdict.What, Certain: certain && feasibility == value.Feasible, Removes: verdict.Removes, NoUndo: verdict.NoUndo})
	if feasibility != value.Feasible && r.isRestricted() && (certain || !verdict.Definite) {
		r.doubts = append(r.doubts, event)
	}
	if certain && r.DryRun {
		r.inDryRun = append(r.inDryRun, event)
	}
	if c.Callee.Type == "Tx" {
		r.inTransaction = append(r.inTransaction, event)
	}
}

// conclude settles what only the whole run can.
func (r *Run) conclude() {
	events := r.trace.Events
	for _, i := range r.inDryRun {
		// No path, however approximate, can hide a test of a flag that is never read.
		events[i].Certain = events[i].Certain || !r.readsFlag && r.trace.Followed
	}
	for _, i := range r.inTransaction {
		// Not every statement can be taken back, so a run that only ever rolls back still leaves a doubt.
		events[i].Certain = events[i].Certain && (r.committed || !r.rolledBack)
	}
	r.dropProbesOfChecks()
}
