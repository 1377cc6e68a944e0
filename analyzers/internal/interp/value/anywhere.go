package value

import "math"

// Footprint is the memory that some code used, other than what it made itself.
type Footprint struct {
	own     Cell
	Read    map[Cell]bool
	Written map[Address]bool
	// Labelled says that it wrote something with a label through an unknown reference.
	Labelled bool
}

// Anywhere calls do as if nothing were known of the path, so that what it finds holds wherever memory has the same shape.
// That path may be infeasible, and is dropped afterwards along with what was written on it.
func (w *World) Anywhere(do func(*Footprint)) {
	before, outer := w.Save(), w.footprint
	defer func() { w.State, w.footprint = before, outer }()
	w.path, w.footprint = nil, &Footprint{own: w.cells, Read: map[Cell]bool{}, Written: map[Address]bool{}}
	w.Assume(w.NewDecision(true))
	do(w.footprint)
}

// NotingReads calls do, and adds each cell that it reads to a set.
func (w *World) NotingReads(read map[Cell]bool, do func()) {
	outer := w.footprint
	defer func() { w.footprint = outer }()
	w.footprint = &Footprint{own: math.MaxInt32, Read: read, Written: map[Address]bool{}}
	do()
}

func (f *Footprint) noteRead(c Cell) {
	if f != nil && c < f.own {
		f.Read[c] = true
	}
}

func (f *Footprint) noteWrite(a Address) {
	if f != nil && a.Cell < f.own {
		f.Written[a] = true
	}
}
