package value

import "slices"

// maxLikenessDepth bounds the comparison of values that refer to each other.
const maxLikenessDepth = 12

// Reconcile combines the current state with another that came of ranging over
// the same map in the opposite order. What the two agree on does not depend on the order.
//
// Cells from first on were made by the loops, and are compared by content.
func (w *World) Reconcile(other State, first Cell, loop Origin) {
	if w.Dead || other.Dead {
		w.JoinWith(other, nil, nil)
		return
	}
	ours := w.Save()
	budget, ourView, theirView := w.Budget, *w, *w
	ourView.State, theirView.State = ours, other
	l := likeness{&ourView, &theirView, first}
	var differing []Cell
	w.heap = mergeHeaps(ours.heap, other.heap, func(c Cell, x, _ Value) Value {
		differing = append(differing, c)
		return x
	})
	for len(differing) > 0 {
		// A slice that was filled in place shows only as differing cells of one array.
		end, count := w.arrayEnd(differing[0]), 1
		for count < len(differing) && differing[count] < end {
			count++
		}
		run := Slice{Base: Address{Cell: differing[0]}, Len: int(differing[count-1]-differing[0]) + 1}
		if count == 1 || !l.shuffle(w, run, run, loop) {
			for _, c := range differing[:count] {
				w.heap.set(c, w.reconciled(l, ours.heap.get(c), other.heap.get(c), loop))
			}
		}
		differing = differing[count:]
	}
	w.Spend(budget - l.ours.Budget)
	w.path = w.shared(w.path, other.path)
}

// arrayEnd returns the cell after the array that holds c, or after c if none does.
func (w *World) arrayEnd(c Cell) Cell {
	i, _ := slices.BinarySearchFunc(w.arrays, c+1, func(a array, c Cell) int { return int(a.end - c) })
	if i < len(w.arrays) && w.arrays[i].first <= c {
		return w.arrays[i].end
	}
	return c + 1
}

func (w *World) reconciled(l likeness, x, y Value, loop Origin) Value {
	if l.alike(x, y, 0) {
		return x
	}
	switch x := x.(type) {
	case Slice:
		if y, ok := y.(Slice); ok && l.shuffle(w, x, y, loop) {
			return x
		}
	case *Struct:
		if y, ok := y.(*Struct); ok && x.Rest == y.Rest {
			return w.mergeStructs(x, y, func(x, y Value) Value { return w.reconciled(l, x, y, loop) })
		}
	case *Entries:
		if y, ok := y.(*Entries); ok && len(x.List) == len(y.List) {
			return w.reconciledEntries(l, x, y, loop)
		}
	}
	return &Unknown{Origin: loop, Why: MapOrder, Approximate: true, May: slices.DeleteFunc([]Value{x, y}, func(v Value) bool { return !IsReference(v) })}
}

func (w *World) reconciledEntries(l likeness, x, y *Entries, loop Origin) Value {
	merged := &Entries{x.Origin, slices.Clone(x.List), x.Rest}
	for i, entry := range x.List {
		j := slices.IndexFunc(y.List, func(other Entry) bool { return l.alike(entry.Key, other.Key, 0) })
		if j < 0 {
			return &Unknown{Origin: loop, Why: MapOrder, Approximate: true}
		}
		merged.List[i].Value = w.reconciled(l, entry.Value, y.List[j].Value, loop)
	}
	return merged
}

// likeness compares a value of one state with a value of another.
type likeness struct {
	ours, theirs *World
	first        Cell
}

// shuffle marks the elements of x as having no certain place, if y holds the same in another order.
func (l likeness) shuffle(w *World, x, y Slice, loop Origin) bool {
	ours, theirs := l.ours.Elems(x), l.theirs.Elems(y)
	if x.Open || len(ours) != len(theirs) {
		return false
	}
	head, tail := commonEnds(ours, theirs, func(a, b Value) bool { return l.alike(a, b, 0) })
	theirs = theirs[head : len(theirs)-tail]
	for _, elem := range ours[head : len(ours)-tail] {
		// The other order is the reverse, so the match is usually the last.
		j := len(theirs) - 1
		for j >= 0 && !l.alike(elem, theirs[j], 0) {
			j--
		}
		if j < 0 {
			return false
		}
		theirs = slices.Delete(theirs, j, j+1)
	}
	for i := head; i < len(ours)-tail; i++ {
		w.Store(x.At(i), &Shuffled{loop, Unshuffled(ours[i])})
	}
	return true
}

// IsShuffled reports whether a slice's cell holds an element that may belong elsewhere.
func IsShuffled(raw Value) bool {
	_, ok := raw.(*Shuffled)
	return ok
}

// Unshuffled returns the value of a slice's cell, wherever in the slice it belongs.
func Unshuffled(raw Value) Value {
	if s, ok := raw.(*Shuffled); ok {
		return s.Value
	}
	return raw
}

func (l likeness) alike(x, y Value, depth int) bool {
	l.ours.Spend(1)
	x, y = Unshuffled(x), Unshuffled(y)
	if depth++; depth > maxLikenessDepth || x == y && l.ours == l.theirs {
		return Same(x, y)
	}
	deeper := func(x, y Value) bool { return l.alike(x, y, depth) }
	switch x := x.(type) {
	case *Struct:
		y, ok := y.(*Struct)
		if ok && x != y {
			l.ours.mergeStructs(x, y, func(a, b Value) Value { ok = ok && deeper(a, b); return a })
		}
		return ok && x.Rest == y.Rest
	case *Interface:
		y, ok := y.(*Interface)
		return ok && x.Type == y.Type && deeper(x.Value, y.Value)
	case Slice:
		y, ok := y.(Slice)
		return ok && slices.EqualFunc(l.ours.Elems(x), l.theirs.Elems(y), deeper)
	case Pointer:
		y, ok := y.(Pointer)
		return ok && x.Path == y.Path && x.Within == y.Within && l.cells(x.Cell, y.Cell, depth)
	case Map:
		y, ok := y.(Map)
		return ok && l.cells(x.Cell, y.Cell, depth)
	case *Entries:
		y, ok := y.(*Entries)
		return ok && x.Rest == y.Rest && slices.EqualFunc(x.List, y.List, func(a, b Entry) bool {
			return a.Maybe == b.Maybe && deeper(a.Key, b.Key) && deeper(a.Value, b.Value)
		})
	case *Func:
		y, ok := y.(*Func)
		return ok && x.At == y.At && x.Code == y.Code && x.Dispatch == y.Dispatch && slices.EqualFunc(x.Bound, y.Bound, deeper) &&
			slices.EqualFunc(x.Captures, y.Captures, func(a, b Cell) bool { return l.cells(a, b, depth) })
	}
	return Same(x, y)
}

func (l likeness) cells(a, b Cell, depth int) bool {
	if a < l.first || b < l.first || a == b && l.ours == l.theirs {
		return a == b
	}
	return l.alike(l.ours.Cell(a), l.theirs.Cell(b), depth)
}
