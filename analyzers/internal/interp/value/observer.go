package value

import "slices"

// Observer is for whoever knows more about labelled unknowns than their labels say. It hears
// the questions that are asked of them, and has its say wherever widening would lose the answers.
type Observer interface {
	// Compared hears of each new decision that x is y, or is one of the keys of y.
	Compared(d Decision, x, y Value)
	// Bounded hears of each new decision that u is below a limit.
	Bounded(d Decision, u *Unknown, limit int64)
	// Narrowed returns u, or a copy whose labels say what the current path has found out since a mark.
	Narrowed(u *Unknown, since Mark) *Unknown
	// Collapsed returns the labels of an unknown that takes the place of a text.
	Collapsed(t *Text) []*Label
}

func (w *World) noteComparison(d Decision, x, y Value) {
	if w.Observer != nil {
		w.Observer.Compared(d, x, y)
	}
}

// collapsed returns the labels of an unknown that takes the place of a text.
func (w *World) collapsed(t *Text) []*Label {
	if w.Observer == nil {
		return w.Labels(t)
	}
	return w.Observer.Collapsed(t)
}

// narrowed returns an unknown or a text as the observer would have it remembered off the current path.
func (w *World) narrowed(v Value, since Mark) Value {
	switch v := v.(type) {
	case *Unknown:
		if w.Observer != nil && v.Labels != nil {
			return w.Observer.Narrowed(v, since)
		}
	case *Text:
		text := v
		for i, p := range v.Pieces {
			if p.Hole == nil {
				continue
			}
			if hole := w.narrowed(p.Hole, since).(*Unknown); hole != p.Hole {
				text = &Text{v.Origin, slices.Clone(text.Pieces)}
				text.Pieces[i].Hole = hole
			}
		}
		return text
	}
	return v
}

// Back calls look with the conditions that the path had at a mark.
func (w *World) Back(to Mark, look func()) {
	now := w.path
	w.path = to.path
	look()
	w.path = now
}
