package effects

import (
	"cmp"
	"slices"
)

// rehearse records what do does on the side, and reports whether it adds to what is known of the handler.
func (r *Run) rehearse(do func()) (news bool) {
	trace, kept, seen, doubts, changed, imprecise := r.trace, r.kept, r.seen, r.doubts, r.changes, r.imprecise
	undoOffers := r.library.UndoOffers()
	defer func() {
		undoOffers()
		changed.keys = r.keys
		r.trace, r.kept, r.seen, r.doubts, r.changes, r.imprecise = trace, kept, seen, doubts, changed, imprecise
	}()
	r.trace, r.kept, r.seen, r.doubts = &Trace{Followed: true}, cmp.Or(kept, trace), map[eventKey]int{}, nil
	do()
	r.kept.addLiterals(r.trace)
	return !r.kept.covers(r.trace) || len(r.queued) > len(changed.queued) || r.committed != changed.committed || r.rolledBack != changed.rolledBack
}

// covers reports whether t says all that another trace does, if by other routes or with other certainty.
func (t *Trace) covers(other *Trace) bool {
	return (other.Followed || !t.Followed) && (t.Opaque || !other.Opaque) && (t.ReadsAny || !other.ReadsAny) &&
		hasAll(t.Events, other.Events, func(a, b Event) bool {
			return a.Kind == b.Kind && a.At == b.At && a.Detail == b.Detail && a.Input == b.Input
		}) &&
		hasAll(t.Reads, other.Reads, func(a, b Read) bool { return a.At == b.At && a.Name == b.Name && a.Outcome == b.Outcome }) &&
		hasAll(t.Mentions, other.Mentions, func(a, b Mention) bool { return a.At == b.At && a.ID == b.ID && a.Input == b.Input })
}

func hasAll[T any](have, wanted []T, same func(a, b T) bool) bool {
	for _, w := range wanted {
		if !slices.ContainsFunc(have, func(h T) bool { return same(h, w) }) {
			return false
		}
	}
	return true
}
