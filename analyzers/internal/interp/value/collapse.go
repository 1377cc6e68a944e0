package value

import "slices"

// Leaves returns how many alternatives v has at most.
func Leaves(v Value) int {
	if c, ok := v.(*Choice); ok {
		return c.leaves
	}
	return 1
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
	return &Choice{If: d, Then: a, Else: b, leaves: Leaves(a) + Leaves(b), callable: isCallable(a) || isCallable(b)}
}

// Choose returns the value that is a where d holds, and b elsewhere.
func (w *World) Choose(d Decision, a, b Value) Value { return w.simplify(choose(d, a, b)) }

func (w *World) oversize(v Value) bool {
	switch v := v.(type) {
	case *Struct:
		return slices.ContainsFunc(v.Fields, func(f Field) bool { return w.oversize(f.Value) })
	case *Choice:
		return v.leaves > w.Bounds.For(v)
	}
	return false
}

// simplify shrinks each Choice in v that has grown too large.
func (w *World) simplify(v Value) Value {
	switch x := v.(type) {
	case Tuple:
		for i := range x {
			x[i] = w.simplify(x[i])
		}
	case *Struct:
		if w.oversize(x) {
			return w.mergeStructs(x, x, func(field, _ Value) Value { return w.simplify(field) })
		}
	case *Choice:
		if w.oversize(x) {
			return w.collapse(x)
		}
	}
	return v
}

func (w *World) collapse(c *Choice) Value {
	leaves := 0
	pruned := w.prune(c, &leaves)
	if leaves <= w.Bounds.For(c)/2 {
		return pruned
	}
	return w.Reduce(pruned)
}

// Reduce widens the alternatives of v, but keeps exact what most code asks
// of an error or a message: whether it is nil, and whether it is confidential.
func (w *World) Reduce(v Value) Value {
	isZero := func(leaf Value) Decision {
		if _, unknown := leaf.(*Unknown); unknown {
			return w.IsZero(leaf)
		}
		return Decided(Same(leaf, nil))
	}
	zero := w.Decide(v, isZero)
	var set Value
	w.Suppose(zero.Not(), func() {
		plain := w.Decide(v, func(leaf Value) Decision { return Decided(!w.Confidential(leaf)) })
		var ordinary, confidential Value
		w.Suppose(plain, func() { ordinary = w.Flatten(v) })
		w.Suppose(plain.Not(), func() { confidential = w.Flatten(v) })
		set = choose(plain, ordinary, confidential)
	})
	return choose(zero, nil, set)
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
