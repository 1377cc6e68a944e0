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
