package effects

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/eval"
	"github.com/rtakit/rta/analyzers/internal/ir"
	"github.com/rtakit/rta/analyzers/internal/mutation"
	"github.com/rtakit/rta/analyzers/internal/value"
)

// maxSources bounds how many unread calls, such as encoders, a value is traced back through.
const maxSources = 6

// asksServerForDryRun reports whether a call sends an HTTP request whose query, header or body has a dry-run switch on.
func (r *run) asksServerForDryRun(c *eval.Call) bool {
	if c.Callee.Package != "net/http" || len(c.Args) != 2 {
		return false
	}
	return r.madeFrom(c.Args[1], func(*value.Source) bool { return true }, func(v value.Value) bool {
		switch v := v.(type) {
		case *value.Struct:
			return slices.ContainsFunc(v.Fields, func(f value.Field) bool { return mutation.NamesDryRun(f.Name) && r.isOn(f.Value) })
		case *value.Entries:
			return slices.ContainsFunc(v.List, func(e value.Entry) bool {
				name, _ := value.AsString(e.Key)
				return mutation.NamesDryRun(name) && r.isOn(e.Value)
			})
		}
		return false
	})
}

func (r *run) isOn(setting value.Value) (on bool) {
	r.Walk(setting, func(v value.Value) bool {
		text, _ := value.AsString(v)
		is, _ := value.AsBool(v)
		on = on || is || !slices.Contains([]string{"", "false", "0"}, strings.ToLower(text))
		return !on
	})
	return on
}

// madeFrom reports whether v holds a value that passes a test, or came from one through calls that do.
func (r *run) madeFrom(v value.Value, through func(*value.Source) bool, test func(value.Value) bool) (found bool) {
	seen, values := map[*value.Source]bool{}, []value.Value{v}
	for range maxSources {
		var arguments []value.Value
		r.Walk(value.Tuple(values), func(v value.Value) bool {
			if u, ok := v.(*value.Unknown); ok && u.Source != nil && !seen[u.Source] && through(u.Source) {
				seen[u.Source], arguments = true, append(arguments, u.Source.Args...)
			}
			found = found || test(v)
			return !found
		})
		values = arguments
	}
	return found
}

// transaction is what a run does in SQL transactions.
type transaction struct {
	// writes indexes their events.
	writes                []int
	committed, rolledBack bool
}

func (t *transaction) watch(callee *ir.Callee) {
	t.committed = t.committed || callee.Name == "Commit"
	t.rolledBack = t.rolledBack || callee.Name == "Rollback"
}

// undo leaves in doubt the writes of a run that only ever rolls back. Not every statement can be taken back.
func (t *transaction) undo(events []Event) {
	for _, i := range t.writes {
		events[i].Certain = events[i].Certain && (t.committed || !t.rolledBack)
	}
}
