package value

// maxLeaves bounds the alternatives of one Choice. Past it they are blurred together.
const maxLeaves = 32

// Leaves returns how many alternatives v has at most.
func Leaves(v Value) int {
	if c, ok := v.(*Choice); ok {
		return c.leaves
	}
	return 1
}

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
		if v := w.heap.get(c); oversize(v) {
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
	a, b    facts
	changed []Cell
}

func (w *World) joinStates(a, b State) *joining {
	j := &joining{w: w, a: a.facts, b: b.facts, first: w.distinguish(a.facts, b.facts)}
	w.heap = mergeHeaps(a.heap, b.heap, func(c Cell, x, y Value) Value {
		w.Spend(1)
		j.changed = append(j.changed, c)
		return j.values(x, y)
	})
	w.facts = w.shared(a.facts, b.facts)
	return j
}

func (w *World) distinguish(a, b facts) Decision {
	if d, ok := a.without(b).only(); ok {
		if other, ok := b.without(a).only(); ok && other == d.Not() {
			return d
		}
	}
	return w.newDecision(a, b)
}

func (j *joining) values(x, y Value) Value {
	if pair, ok := pairTuples(x, y, j.values); ok {
		return pair
	}
	if x == y {
		return x
	}
	x, y = j.resolve(j.a, x), j.resolve(j.b, y)
	if a, b, ok := variants(x, y); ok {
		return j.w.mergeStructs(a, b, j.values)
	}
	return choose(j.first, x, y)
}

func (j *joining) resolve(under facts, v Value) Value {
	current := j.w.facts
	j.w.facts = under
	v = j.w.Resolve(v)
	j.w.facts = current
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

// choose returns the value that is a where d holds, and b elsewhere.
func choose(d Decision, a, b Value) Value {
	if pair, ok := pairTuples(a, b, func(x, y Value) Value { return choose(d, x, y) }); ok {
		return pair
	}
	if d == Always || Same(a, b) {
		return a
	}
	if d == Never {
		return b
	}
	return &Choice{If: d, Then: a, Else: b, leaves: Leaves(a) + Leaves(b)}
}

// Choose returns the value that is a where d holds, and b elsewhere.
func (w *World) Choose(d Decision, a, b Value) Value { return w.simplify(choose(d, a, b)) }

func oversize(v Value) bool {
	if s, ok := v.(*Struct); ok {
		for _, f := range s.Fields {
			if oversize(f.Value) {
				return true
			}
		}
	}
	return Leaves(v) > maxLeaves
}

// simplify shrinks each Choice in v that has grown too large.
func (w *World) simplify(v Value) Value {
	switch x := v.(type) {
	case Tuple:
		for i := range x {
			x[i] = w.simplify(x[i])
		}
	case *Struct:
		if oversize(x) {
			return w.mergeStructs(x, x, func(field, _ Value) Value { return w.simplify(field) })
		}
	case *Choice:
		if x.leaves > maxLeaves {
			return w.collapse(x)
		}
	}
	return v
}

// collapse keeps of a Choice only whether it is nil, which is all that most callers ask of an error.
func (w *World) collapse(c *Choice) Value {
	leaves := 0
	pruned := w.prune(c, &leaves)
	if leaves <= maxLeaves/2 {
		return pruned
	}
	isSet := w.Decide(pruned, func(leaf Value) Decision { return Decided(leaf != nil) })
	var blurred Value
	w.Suppose(isSet, func() { blurred = w.Flatten(pruned) })
	return choose(isSet, blurred, nil)
}

// prune drops the alternatives that the current path rules out.
func (w *World) prune(v Value, leaves *int) Value {
	v = w.Resolve(v)
	c, ok := v.(*Choice)
	if !ok {
		*leaves++
		return v
	}
	var a, b Value
	w.Suppose(c.If, func() { a = w.prune(c.Then, leaves) })
	w.Suppose(c.If.Not(), func() { b = w.prune(c.Else, leaves) })
	return choose(c.If, a, b)
}

// Widen makes the current state cover an earlier one, at the head of a loop
// that may run any number of times. It reports whether head fell short of that.
func (w *World) Widen(head State, lossy bool) (grew bool) {
	if w.Dead {
		w.State = head
		return false
	}
	for _, c := range w.joinStates(head, w.Save()).changed {
		before := head.heap.get(c)
		after := blurring{World: w, lossy: lossy}.values(before, w.heap.get(c))
		w.heap.set(c, after)
		grew = grew || after != before
	}
	return grew
}
