package effects

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/stdlib"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// Model implements interp.Library.
func (r *run) Model(c *interp.Call) (value.Value, bool) {
	r.watchErrorText(c)
	r.unread.Watch(c)
	if sdkpath.RoleOf(c.Callee.Package) == sdkpath.Plugin {
		switch c.Callee.Type {
		case "Request":
			return r.requestMethod(c)
		case "Surface":
			return r.namingHelper(c)
		}
	}
	return r.library.Model(c)
}

// Variable implements interp.Library.
func (r *run) Variable(key string, read value.Origin) *value.Unknown {
	return r.library.Variable(key, read)
}

// Unread implements interp.Library.
func (r *run) Unread(c *interp.Call) value.Value {
	if c.Callee != nil {
		r.watchProcess(c)
		r.transaction.watch(c.Callee)
		explore(c, func(call external.Call) {
			r.judgeMutation(c, call)
			watchMachine(call, func(kind Kind, detail string) { r.happens(kind, c.At, detail) })
		})
	}
	return r.library.Unread(c)
}

func (r *run) judgeMutation(c *interp.Call, call external.Call) {
	call.Recalls = func(key string) bool { return slices.Contains(r.temporaryTables, key) }
	verdict := r.table.Judge(call)
	r.temporaryTables = append(r.temporaryTables, verdict.Remember...)
	switch {
	case verdict.Queued:
		r.queued = append(r.queued, queued{c.At, verdict})
	case verdict.Sends:
		for _, q := range r.queued {
			q.Certainty = external.Certain
			r.mutates(c, q.Origin, q.Verdict)
		}
	case verdict.Certainty != external.Harmless:
		r.mutates(c, c.At, verdict)
	}
}

// queued is a write in a batch, which happens only if the batch is sent.
type queued struct {
	value.Origin
	external.Verdict
}

func (r *run) mutates(c *interp.Call, at value.Origin, verdict external.Verdict) {
	certain := verdict.Certainty == external.Certain
	var event int
	switch {
	case r.asksServerForDryRun(c), r.dryRun && !certain && r.passesDryRun(c):
		return
	case r.dryRun:
		if event = r.record(DryRunMutation, at, verdict.What, certain && !c.Doubtful()); certain {
			r.unlessFlagRead = append(r.unlessFlagRead, event)
		}
	default:
		event = r.record(Mutation, at, verdict.What, certain && !verdict.UnknownSQL && !c.Doubtful())
	}
	if c.Callee.Type == "Tx" {
		r.transaction.writes = append(r.transaction.writes, event)
	}
}

func (r *run) passesDryRun(c *interp.Call) bool {
	for _, arg := range c.Args {
		if c.DryRunRead && value.Find(c.Labels(arg), value.DryRun) != nil {
			return true
		}
	}
	return false
}

func (r *run) watchProcess(c *interp.Call) {
	if stream, prints := stdlib.Prints(c); prints {
		r.happens(Prints, c.At, map[value.LabelKind]string{value.Stdout: "stdout", value.Stderr: "stderr"}[stream])
	}
	if c.Callee.Package == "sync/atomic" && c.Callee.Name == "Store" && len(c.Args) == 2 {
		if variable, ok := c.Args[0].(value.Pointer); ok {
			r.stored(variable.Address, c.Args[1], c.At)
		}
	}
	if c.Callee.Key == "sync.Map.Store" {
		if variable, ok := c.Args[0].(value.Pointer); ok && variable.Within == nil {
			c.NoteEntry(variable.Cell, c.Args[1], c.Args[2], c.At)
		}
	}
	if stdlib.ReadsStdin(c) {
		r.happens(ReadsStdin, c.At, "")
	}
	if stdlib.Exits(c.Callee) {
		r.happens(Exits, c.At, stdlib.Name(c.Callee))
	}
}

// Startup collects the files and programs that a plugin uses while it is being declared.
type Startup struct{ Events []Event }

// Observe is for model.Find.
func (s *Startup) Observe(c *interp.Call) {
	if c.Callee == nil {
		return
	}
	explore(c, func(call external.Call) {
		watchMachine(call, func(kind Kind, detail string) {
			s.Events = append(s.Events, Event{kind, c.At, detail, !c.Doubtful()})
		})
	})
}
