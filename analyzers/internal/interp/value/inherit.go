package value

import (
	"iter"
	"maps"
	"slices"
	"strings"
)

// Frozen is a world that no longer changes, so that any number of goroutines can each start a child from it.
type Frozen struct{ world *World }

// Freeze ends the use of w, and of every world that shares its unknowns.
func (w *World) Freeze() Frozen {
	w.State = w.Save()
	w.decisions.freeze()
	return Frozen{w}
}

// inheritance is how a child comes by its parent's memory. Unknowns change as more is learnt
// about them, so the child copies each when it first reads a cell that holds it.
type inheritance struct {
	parent *World
	// read holds the child's own version of each of the parent's cells that it has read.
	read   map[Cell]Value
	copies map[Value]Value
	// written holds the places in those cells that it has written.
	written map[Address]bool
	// volatile lists, for each cell, the paths within it that some other child has written.
	volatile map[Cell][]string
}

// Child returns a world that carries on from f. What it reads at a volatile address is as f left it, or anything else.
func (f Frozen) Child(volatile []Address) *World {
	child := f.world.continued(f.world.State)
	child.inheritance = inheritance{f.world, map[Cell]Value{}, map[Value]Value{}, map[Address]bool{}, map[Cell][]string{}}
	for _, a := range volatile {
		child.volatile[a.Cell] = append(child.volatile[a.Cell], a.Path)
	}
	child.Dead = false
	child.Trust()
	return child
}

// Inherited reports whether a cell was made before this world was started from its parent.
func (w *World) Inherited(c Cell) bool { return w.parent != nil && c < w.parent.cells }

// HasRead reports whether an inherited cell has been read.
func (w *World) HasRead(c Cell) bool {
	_, read := w.read[c]
	return read
}

// Written returns the inherited places that have been written, on any path.
func (w *World) Written() []Address { return slices.Collect(maps.Keys(w.written)) }

func (w *World) noteWrite(a Address) {
	if w.footprint.noteWrite(a); w.Inherited(a.Cell) {
		w.written[a] = true
	}
}

// own returns the world's version of what some state of it holds in a cell.
func (w *World) own(c Cell, v Value) Value {
	if !w.Inherited(c) || v != w.parent.heap.get(c) {
		return v
	}
	if !w.HasRead(c) {
		v = w.Adopt(v)
		for _, path := range w.volatile[c] {
			v = w.perhapsChanged(v, path)
		}
		w.read[c] = v
	}
	return w.read[c]
}

func (w *World) perhapsChanged(v Value, path string) Value {
	name, rest, more := strings.Cut(path, ".")
	if s, isStruct := v.(*Struct); more && (isStruct || v == nil) {
		return s.With(name, w.perhapsChanged(s.Get(name), rest))
	}
	return choose(w.NewDecision(true), &Unknown{Origin: OriginOf(v), Why: "another call can change it", Approximate: true}, v)
}

// Adopt returns the child's version of a value of its parent's.
func (w *World) Adopt(v Value) Value {
	switch v := v.(type) {
	case nil, Bool, Int, Float, Slice, Map:
		return v
	case *Unknown:
		return w.adoptUnknown(v)
	}
	if copied, ok := w.copies[v]; ok {
		return copied
	}
	copied := MapMembers(v, w.Adopt)
	if copied != v {
		w.copies[v] = copied
	}
	return copied
}

func (w *World) adoptUnknown(u *Unknown) *Unknown {
	if copied, ok := w.copies[u]; ok {
		return copied.(*Unknown)
	}
	own := new(*u)
	w.copies[u] = own
	own.May, own.Holds, own.ResultOf = mapped(u.May, w.Adopt), mapped(u.Holds, w.Adopt), mapped(u.ResultOf, w.Adopt)
	own.Feeds, own.parts = nil, nil
	for _, buffer := range u.Feeds {
		own.Feeds = append(own.Feeds, w.adoptUnknown(buffer))
	}
	for name, part := range u.parts {
		own.setPart(name, w.Adopt(part))
	}
	if u.Source != nil {
		own.Source = &Source{u.Source.Callee, mapped(u.Source.Args, w.Adopt)}
	}
	if u.Spelled != nil {
		own.Spelled = w.Adopt(u.Spelled).(*Text)
	}
	if u.lengthOf != nil {
		own.lengthOf = w.adoptUnknown(u.lengthOf)
	}
	if known := w.parent.compared[u]; known != nil {
		w.compared[own] = known.clone()
	}
	return own
}

// CellsRead returns the inherited cells that have been read.
func (w *World) CellsRead() map[Cell]bool {
	cells := make(map[Cell]bool, len(w.read))
	for c := range w.read {
		cells[c] = true
	}
	return cells
}

// InheritedValues yields what each inherited cell held when it was first read.
func (w *World) InheritedValues() iter.Seq2[Cell, Value] { return maps.All(w.read) }
