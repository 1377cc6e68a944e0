package value

// JoinWith adds the paths of other to the current ones. It returns the value
// that is theirs on those paths and ours on these.
func (w *World) JoinWith(other State, theirs, ours Value) Value {
	switch {
	case other.Dead:
		return ours
	case w.Dead:
		w.State = other
		return theirs
	}
	j := w.joinStates(other, w.Save())
	result := j.values(theirs, ours)
	for _, c := range j.changed {
		if v := w.heap.get(c); w.oversize(v) {
			w.heap.set(c, w.simplify(v))
		}
	}
	return w.simplify(result)
}

// joining is the meeting of two states.
type joining struct {
	w *World
	// first holds on the paths of a.
	first   Decision
	a, b    pathCondition
	changed []Cell
}

func (w *World) joinStates(a, b State) *joining {
	j := &joining{w: w, a: a.path, b: b.path}
	var joined pathCondition
	j.first, joined = w.joinPaths(a.path, b.path)
	w.heap = mergeHeaps(a.heap, b.heap, func(c Cell, x, y Value) Value {
		w.Spend(1)
		j.changed = append(j.changed, c)
		return j.values(w.own(c, x), w.own(c, y))
	})
	w.path = joined
	return j
}

// joinPaths returns the decision that holds on a and not on b, and the condition of the two together.
func (w *World) joinPaths(a, b pathCondition) (first Decision, joined pathCondition) {
	onlyA, onlyB := a.without(b), b.without(a)
	if areOpposites(onlyA, onlyB) {
		first, _ = onlyA.only()
		return first, a.common(b)
	}
	first, joined = w.newDecision(a, b), w.shared(a, b)
	if len(onlyA) == 0 || len(onlyB) == 0 {
		return first, joined
	}
	// What the two have in common lets through more than they do. This keeps the rest for Feasibility.
	either := w.newDecision(nil, nil)
	w.decisions.edit(either).cases = []pathCondition{onlyA.plus(first, nil), onlyB.plus(first.Not(), nil)}
	w.joins.add(either)
	return first, joined.plus(either, nil)
}

func (j *joining) values(x, y Value) Value {
	if pair, ok := pairTuples(x, y, j.values); ok {
		return pair
	}
	if x == y {
		return x
	}
	if gap, ok := x.(*Gap); ok && IsGap(y) {
		// A cell is a gap on every path or on none, so that what goes through a list can tell.
		return widening{World: j.w, subsuming: true}.intoGap(gap, y)
	}
	x, y = j.resolve(j.a, x), j.resolve(j.b, y)
	if a, b, ok := variants(x, y); ok {
		return j.w.mergeStructs(a, b, j.values)
	}
	return choose(j.first, x, y)
}

func (j *joining) resolve(under pathCondition, v Value) Value {
	current := j.w.path
	j.w.path = under
	v = j.w.Resolve(v)
	j.w.path = current
	return v
}

// variants returns x and y if they are one struct, before or after some of its fields were set.
func variants(x, y Value) (a, b *Struct, ok bool) {
	a, isA := x.(*Struct)
	b, isB := y.(*Struct)
	if !isA && !isB || !isA && x != nil || !isB && y != nil {
		return nil, nil, false
	}
	if a == nil {
		a = &Struct{}
	}
	if b == nil {
		b = &Struct{}
	}
	return a, b, a.At == b.At && a.Rest == b.Rest
}

// mergeStructs merges field by field. It returns a itself if no field changes.
func (w *World) mergeStructs(a, b *Struct, merge func(x, y Value) Value) *Struct {
	w.Spend(len(a.Fields) * len(b.Fields) >> 4)
	merged := a
	set := func(name string) {
		old := a.Get(name)
		if v := merge(old, b.Get(name)); v != old {
			w.Spend(len(merged.Fields) >> 1)
			merged = merged.With(name, v)
		}
	}
	for _, f := range a.Fields {
		set(f.Name)
	}
	for _, f := range b.Fields {
		if !a.has(f.Name) {
			set(f.Name)
		}
	}
	return merged
}

func (s *Struct) has(name string) bool {
	for _, f := range s.Fields {
		if f.Name == name {
			return true
		}
	}
	return false
}

// pairTuples merges part by part, if either value is a Tuple.
func pairTuples(x, y Value, merge func(x, y Value) Value) (Tuple, bool) {
	a, isA := x.(Tuple)
	b, isB := y.(Tuple)
	if !isA && !isB {
		return nil, false
	}
	merged := make(Tuple, max(len(a), len(b)))
	for i := range merged {
		merged[i] = merge(Nth(x, i), Nth(y, i))
	}
	return merged, true
}

// Nth returns one result of a call that has several.
func Nth(results Value, i int) Value {
	switch results := results.(type) {
	case Tuple:
		if i < len(results) {
			return results[i]
		}
	case *Unknown:
		return results.Derive()
	}
	return nil
}

// Widening says how the state at the head of a loop is made to cover the one after a pass.
type Widening int

const (
	// Freely takes what differs between passes to be able to be anything, as a count of outside data can.
	Freely Widening = iota
	// Approximately is for a loop whose passes the source fixes, but which are too many to run.
	Approximately
	// Forgetting drops the structure of what differs too, which puts an end to the growth.
	Forgetting
)

// Widen makes the current state cover an earlier one, at the head of a loop
// that may run any number of times. It reports whether head fell short of that, in a cell below a limit.
func (w *World) Widen(head State, how Widening, limit Cell, guards Guards) (grew bool) {
	if w.Dead {
		w.State = head
		return false
	}
	b := widening{World: w, approximate: how != Freely}
	end := w.Save()
	for _, c := range w.joinStates(head, end).changed {
		before := w.own(c, head.heap.get(c))
		guards.observe(w, c, before, end)
		after := b.values(before, w.heap.get(c))
		if after != before && how == Forgetting {
			top := *b.unknown(before, after).(*Unknown)
			top.top, top.Approximate = true, true
			after = &top
		}
		w.heap.set(c, after)
		grew = grew || after != before && c < limit
	}
	w.path = head.path
	return grew
}

// Widened returns a value that covers both, which is x itself if that does.
func (w *World) Widened(x, y Value) Value { return widening{World: w, approximate: true}.values(x, y) }
