package value

// Footprint is the memory that some code read, other than what it made itself, and what that held.
type Footprint struct {
	own  Cell
	read map[Cell]Value
}

// Anywhere calls do as if nothing were known of the path, so that what it finds holds wherever its footprint is unchanged.
// That path may be infeasible, and is dropped afterwards along with what was written on it.
func (w *World) Anywhere(do func()) *Footprint {
	before, outer, inner := w.Save(), w.footprint, &Footprint{w.cells, map[Cell]Value{}}
	defer func() { w.State, w.footprint = before, outer }()
	w.path, w.footprint = nil, inner
	w.Assume(w.NewDecision(true))
	do()
	return inner
}

func (f *Footprint) note(c Cell, v Value) {
	if f != nil && c < f.own {
		f.read[c] = v
	}
}

// Unchanged reports whether memory holds what it did for f.
func (w *World) Unchanged(f *Footprint) bool {
	w.Spend(len(f.read))
	for c, v := range f.read {
		if w.Cell(c) != v {
			return false
		}
	}
	return true
}
