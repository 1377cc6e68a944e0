package effects

import (
	"maps"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

func (r *Run) fetched(a value.Address, v value.Value) {
	if a.Within == nil && r.Inherited(a.Cell) && r.mayBeSetLater(a, v) {
		r.unset[a] = true
	}
}

func (r *Run) mayBeSetLater(a value.Address, v value.Value) bool {
	_, isBool := v.(value.Bool)
	return (v == nil || isBool) && r.root.SetLater(a)
}

func (r *Run) unsetPlaces() []value.Address {
	if r.root.SetLater == nil {
		return nil
	}
	for cell, v := range r.InheritedValues() {
		r.fetched(value.Address{Cell: cell}, v)
	}
	return slices.SortedFunc(maps.Keys(r.unset), value.Address.Compare)
}

// addUses takes over the inputs that a later run uses, and none of its mistakes.
func (h *handling) addUses(later *Trace) {
	h.ReadsAny = h.ReadsAny || later.ReadsAny || !later.Followed
	for _, read := range later.Reads {
		if read.Outcome == Satisfied {
			h.Reads = append(h.Reads, read)
		}
	}
}

// maxSetUpRounds bounds the runs of a handler that finds, past each place that set-up may fill, yet another.
const maxSetUpRounds = 4

// runOnceSetUp is runAfter, until the handler reads no further place that set-up may fill.
func (h *handling) runOnceSetUp(first *firstRun, left leftovers) *Trace {
	for round := 1; ; round++ {
		r := h.runAfter(first, left)
		more := slices.DeleteFunc(r.unsetPlaces(), func(a value.Address) bool { return slices.Contains(left.Written, a) })
		if len(more) == 0 || r.halted {
			return r.trace
		}
		if round == maxSetUpRounds {
			r.record(Event{Kind: Unverified, Origin: r.At(), Detail: "it depends on set-up that was not followed"})
			return r.trace
		}
		left.Written = append(left.Written, more...)
	}
}
