package effects

import "github.com/rtakit/rta/analyzers/internal/program/ir"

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
