package taint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// Narrowed implements value.Observer.
func (t *Tracker) Narrowed(u *value.Unknown, since value.Mark) *value.Unknown {
	labels := value.OfKind(u.Labels, Agent)
	states, changed := make([]State, len(labels)), false
	for i, l := range labels {
		s := t.strands[l.Of]
		if states[i] = s.State; s.isChecked() {
			var before State
			states[i], _ = t.remaining(s)
			t.Back(since, func() { before, _ = t.remaining(s) })
			changed = changed || states[i] != before
		}
	}
	if !changed {
		return u
	}
	return t.copyOf(u, fmt.Sprint(states), func(narrow *value.Unknown) (narrowed []*value.Label) {
		for i, l := range labels {
			narrowed = value.Union(narrowed, t.limited(l, narrow, states[i]))
		}
		return narrowed
	})
}

// isChecked reports whether more has been asked of a strand than whether it is empty.
func (s *strand) isChecked() bool {
	return slices.ContainsFunc(s.guards, func(g guard) bool { return !g.empty }) || s.parent != nil && s.parent.isChecked()
}

// limited returns the labels of a copy that is known to be in some state.
func (t *Tracker) limited(l *value.Label, holder *value.Unknown, state State) []*value.Label {
	if state.May == 0 {
		return nil
	}
	return t.child(l, &strand{State: state, holder: holder, link: link{func(h Hazards) Hazards { return h & state.May }, unchanged}})
}

// copyOf returns an unknown like u but for its agent's labels, the same one for each way of making it.
func (t *Tracker) copyOf(u *value.Unknown, how string, labels func(made *value.Unknown) []*value.Label) *value.Unknown {
	key := derivation{u, how}
	if t.copies[key] == nil {
		made := u.Elem()
		made.NonZero, made.Closed, made.May = u.NonZero, u.Closed, u.May
		relabel(made, labels(made))
		t.copies[key] = made
	}
	return t.copies[key]
}

// Collapsed implements value.Observer. What stands around each hole is about to be lost, and so is folded into its hazards.
func (t *Tracker) Collapsed(text *value.Text) []*value.Label {
	labels := value.Except(t.Labels(text), value.Textual)
	for i, piece := range text.Pieces {
		if piece.Hole == nil {
			continue
		}
		for _, l := range value.OfKind(t.Labels(piece.Hole), Agent) {
			s := t.strands[l.Of]
			left := s.State
			if s.isChecked() {
				left, _ = t.remaining(s)
			}
			kept := keptAfter(value.Spell(text.Pieces[:i]), left.May)
			labels = value.Union(labels, t.limited(l, nil, State{s.May & kept, s.Sure & kept}))
		}
	}
	return labels
}

// keptAfter returns the hazards that still matter in a text that has h, and follows some other.
func keptAfter(before string, h Hazards) Hazards {
	const inPaths = dots | Climbs | unclean | unconfined | Free
	switch {
	case before == "":
		return All
	case strings.Count(before, "'")%2 == 1 && h&Chars("'") == 0:
		return inPaths | Chars("./")
	case strings.Count(before, "`")%2 == 1 && h&Chars("`") == 0:
		return inPaths | Chars("./")
	case strings.Count(before, `"`)%2 == 1 && h&Chars(`"`) == 0:
		// A shell still expands these between double quotes.
		return inPaths | Chars("./$`")
	case strings.ContainsAny(before, "/?"):
		return All &^ (leading | AnyURL | AnyDomain)
	}
	return All &^ leading
}

// collapse returns the agent's labels of an unknown that takes the place of v.
func (t *Tracker) collapse(v value.Value) (labels []*value.Label) {
	t.Each(v, func(v value.Value) {
		if text, ok := v.(*value.Text); ok {
			labels = value.Union(labels, t.Collapsed(text))
		} else {
			labels = value.Union(labels, t.Labels(v))
		}
	})
	return value.OfKind(labels, Agent)
}

// reshape says that a result is like a text. A check of it is one of the agent's parts in that.
func (t *Tracker) reshape(result *value.Unknown, shape value.Value) {
	labels := t.collapse(shape)
	for _, l := range labels {
		if s := t.strands[l.Of]; s.holder == nil {
			s.holder = result
		}
	}
	if t.shapes[result] = shape; isLoneHole(shape) {
		labels = t.derived(labels, result, link{unchanged, unchanged})
	}
	relabel(result, labels)
}

func isLoneHole(v value.Value) bool {
	_, ok := v.(*value.Unknown)
	return ok
}
