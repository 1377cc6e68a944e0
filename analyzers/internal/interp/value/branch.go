package value

// Resolve returns what v is on the current path, as far as that is decided.
func (w *World) Resolve(v Value) Value {
	for {
		switch x := v.(type) {
		case *Choice:
			switch {
			case !w.Possible(x.If):
				v = x.Else
			case !w.Possible(x.If.Not()):
				v = x.Then
			default:
				return v
			}
		case *Unknown:
			return w.knownEqual(x)
		default:
			return v
		}
	}
}

// Each calls visit for each alternative of v, on the paths where v is that.
// The visitor must not write to memory that already exists.
func (w *World) Each(v Value, visit func(Value)) {
	v = w.Resolve(v)
	c, ok := v.(*Choice)
	if !ok {
		visit(v)
		return
	}
	w.Suppose(c.If, func() { w.Each(c.Then, visit) })
	w.Suppose(c.If.Not(), func() { w.Each(c.Else, visit) })
}

// Suppose calls look as if d held, unless it cannot.
func (w *World) Suppose(d Decision, look func()) {
	if w.Spend(1); w.Possible(d) {
		before := w.path
		w.Assume(d)
		look()
		w.path = before
	}
}

// Map returns f of v, for each alternative of v. f must not write to memory that
// already exists, but it may end the path.
func (w *World) Map(v Value, f func(Value) Value) Value {
	v = w.Resolve(v)
	c, ok := v.(*Choice)
	if !ok {
		return f(v)
	}
	return w.Either(c.If, func() Value { return w.Map(c.Then, f) }, func() Value { return w.Map(c.Else, f) })
}

// Either is Branch for functions that leave existing memory alone.
func (w *World) Either(d Decision, then, otherwise func() Value) Value {
	w.Spend(1)
	before, wasDead := w.path, w.Dead
	side := func(d Decision, f func() Value) (Value, pathCondition, bool) {
		w.path, w.Dead = before, false
		if w.Assume(d); w.Dead {
			return nil, nil, false
		}
		v := f()
		return v, w.path, !w.Dead
	}
	a, pathA, aliveA := side(d, then)
	b, pathB, aliveB := side(d.Not(), otherwise)
	w.Dead = wasDead || !aliveA && !aliveB
	switch {
	case !aliveB:
		w.path = pathA
		return a
	case !aliveA:
		w.path = pathB
		return b
	}
	w.path = before
	return w.simplify(choose(d, a, b))
}

// Branch runs then where d holds and otherwise where it does not, and joins the paths and the results.
func (w *World) Branch(d Decision, then, otherwise func() Value) Value {
	switch {
	case !w.Possible(d):
		return otherwise()
	case !w.Possible(d.Not()):
		return then()
	}
	before := w.Save()
	w.Assume(d)
	a := then()
	afterThen := w.Save()
	w.State = before
	w.Assume(d.Not())
	return w.JoinWith(afterThen, a, otherwise())
}

// Split is Map for a function that may write to memory.
func (w *World) Split(v Value, f func(Value) Value) Value {
	v = w.Resolve(v)
	c, ok := v.(*Choice)
	if !ok {
		return f(v)
	}
	return w.Branch(c.If, func() Value { return w.Split(c.Then, f) }, func() Value { return w.Split(c.Else, f) })
}
