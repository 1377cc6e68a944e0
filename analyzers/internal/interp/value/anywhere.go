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

// RefersToEarlier reports, within Anywhere, whether v refers to memory that was made before: itself, or at any remove.
func (w *World) RefersToEarlier(v Value, indirectly bool) (refers bool) {
	w.Walk(v, func(v Value) bool {
		switch v := v.(type) {
		case Pointer:
			refers = refers || v.Within == nil && v.Cell < w.footprint.own
		case Map:
			refers = refers || v.Cell < w.footprint.own
		case Slice:
			refers = refers || v.Len > 0 && v.Base.Cell < w.footprint.own
		case *Unknown:
			refers = refers || v.ResultOf != nil
		}
		_, isPointer := v.(Pointer)
		_, isMap := v.(Map)
		return !refers && (indirectly || !isPointer && !isMap)
	})
	return refers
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
