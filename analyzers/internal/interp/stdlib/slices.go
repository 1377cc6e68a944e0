package stdlib

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// sliceModels are those that leave their arguments as they are.
func sliceModels() map[string]model {
	equal := func(c call, elem value.Value) value.Decision { return c.Equal(elem, c.arg(1)) }
	satisfies := func(c call, elem value.Value) value.Decision { return c.Truth(c.Apply(c.arg(1), 1, elem)) }
	return map[string]model{
		"slices.Clone":        pure(func(c call) value.Value { return c.concat([]value.Value{c.arg(0)}, c.arg(0) != nil) }),
		"slices.Concat":       pure(concat),
		"slices.Repeat":       pure(repeatSlice),
		"slices.Clip":         pure(clip),
		"slices.Grow":         pure(grow),
		"slices.Contains":     onFirst(containsValue(contains(equal))),
		"slices.ContainsFunc": onFirst(contains(satisfies)),
		"slices.Index":        onFirst(index(equal)),
		"slices.IndexFunc":    onFirst(index(satisfies)),
		"slices.Equal":        pure(equalSlices),
		"slices.Min":          pure(extreme(false)),
		"slices.Max":          pure(extreme(true)),
		"slices.MinFunc":      onFirst(extremeBy(func(c call, order value.Value) value.Decision { return c.Less(intType, order, nil) })),
		"slices.MaxFunc":      onFirst(extremeBy(func(c call, order value.Value) value.Decision { return c.Less(intType, nil, order) })),
		"cmp.Compare":         func(c call) value.Value { return c.compare(c.lastTypeArg(), c.arg(0), c.arg(1)) },
		"cmp.Less":            func(c call) value.Value { return value.Condition(c.Less(c.lastTypeArg(), c.arg(0), c.arg(1))) },
		"cmp.Or":              pure(firstSet),
	}
}

// exact returns the elements of a slice, if their number and order are known.
func (c call) exact(list value.Value) ([]value.Value, bool) {
	elems := c.Elems(list)
	return elems, !slices.ContainsFunc(elems, func(raw value.Value) bool { return value.IsGap(raw) || value.IsShuffled(raw) })
}

func concat(c call) value.Value {
	lists := c.Elems(c.arg(0))
	for i, raw := range lists {
		switch raw := raw.(type) {
		case *value.Gap, *value.Shuffled:
			lists[i] = c.NewSlice(c.At, []value.Value{c.GapOf(c.Elems(c.Element(raw)), c.Opaque(raw))}, 0)
		}
	}
	return c.Lift(lists, func(lists []value.Value) value.Value { return c.concat(lists, false) })
}

func (c call) concat(lists []value.Value, neverNil bool) value.Value {
	var all []value.Value
	for _, list := range lists {
		all = append(all, c.Elems(list)...)
	}
	if len(all) == 0 && neverNil {
		return c.NewSlice(c.At, nil, 0)
	}
	return c.AppendElems(nil, all, c.lastTypeArg(), c.At)
}

func repeatSlice(c call) value.Value {
	elems := c.Elems(c.arg(0))
	count, known := value.AsInt(c.arg(1))
	if !known || count < 0 || count > interp.MaxElems || int(count)*len(elems) > interp.MaxElems {
		return c.external()
	}
	return c.NewSlice(c.At, slices.Repeat(elems, int(count)), 0)
}

func clip(c call) value.Value {
	s, ok := c.arg(0).(value.Slice)
	if !ok {
		return c.arg(0)
	}
	s.Cap = s.Len
	return s
}

func grow(c call) value.Value {
	s, isSlice := c.arg(0).(value.Slice)
	n, known := value.AsInt(c.arg(1))
	if !isSlice && c.arg(0) != nil || !known || n > interp.MaxElems || s.Len+int(n) <= s.Cap {
		return c.arg(0)
	}
	return c.NewSlice(c.At, c.Elems(c.arg(0)), interp.GrownCapacity(s.Cap, s.Len+int(n), c.lastTypeArg()))
}

type test func(call, value.Value) value.Decision

// search returns found of the index of the first element that passes, or of -1.
func (c call) search(elems []value.Value, from, open int, passes test, found func(int) value.Value) value.Value {
	for i := from; i < len(elems) && !c.Dead; i++ {
		d := passes(c, c.Element(value.Unshuffled(elems[i])))
		if value.IsGap(elems[i]) {
			d = c.Both(d, c.NewDecision(false))
		}
		switch {
		case !c.Possible(d):
		case open >= c.Bounds.Alternatives && c.Possible(d.Not()):
			return c.searchRest(elems[i:], passes)
		default:
			return c.Branch(d, func() value.Value { return found(i) }, func() value.Value { return c.search(elems, i+1, open+1, passes, found) })
		}
	}
	return found(-1)
}

// searchRest gives up on which element passes, if any, but still makes the test.
func (c call) searchRest(elems []value.Value, passes test) value.Value {
	result := c.Unknown(c.At, c.arg(1))
	rest := c.GapOf(elems, &value.Unknown{Origin: c.At, Why: "the list is too long to search", Approximate: true})
	c.Perhaps(func() { passes(c, c.Element(rest)) })
	return result
}

func contains(passes test) model {
	return func(c call) value.Value {
		return c.search(c.Elems(c.arg(0)), 0, 0, passes, func(i int) value.Value { return c.boolean(i >= 0) })
	}
}

// containsValue gives an unknown list the same answer each time it is searched for one value.
func containsValue(otherwise model) model {
	return func(c call) value.Value {
		if _, unknown := c.arg(0).(*value.Unknown); unknown {
			return value.Condition(c.Both(c.IsZero(c.arg(0)).Not(), c.Truth(c.remembered())))
		}
		return otherwise(c)
	}
}

func index(passes test) model {
	return func(c call) value.Value {
		elems, ok := c.exact(c.arg(0))
		return c.search(elems, 0, 0, passes, func(i int) value.Value {
			if i >= 0 && !ok {
				return c.Unknown(c.At, c.arg(0)).Len()
			}
			return c.integer(i)
		})
	}
}

func equalSlices(c call) value.Value {
	a, exactA := c.exact(c.arg(0))
	b, exactB := c.exact(c.arg(1))
	if !exactA || !exactB {
		return c.Unknown(c.At, c.Args...)
	}
	all := value.Decided(len(a) == len(b))
	for i := 0; all != value.Never && i < len(a); i++ {
		all = c.Both(all, c.Equal(a[i], b[i]))
	}
	return value.Condition(all)
}

func extreme(greatest bool) model {
	return func(c call) value.Value {
		elems := c.Elems(c.arg(0))
		if len(elems) == 0 || slices.ContainsFunc(elems, value.IsGap) {
			return c.Unknown(c.At, c.arg(0))
		}
		for i, raw := range elems {
			elems[i] = value.Unshuffled(raw)
		}
		return c.Extreme(c.lastTypeArg(), elems, greatest)
	}
}

func extremeBy(beats func(c call, order value.Value) value.Decision) model {
	return func(c call) value.Value {
		elems, exact := c.exact(c.arg(0))
		if !exact || len(elems) == 0 {
			return c.external()
		}
		best := elems[0]
		for _, v := range elems[1:] {
			best = c.Choose(beats(c, c.Apply(c.arg(1), 1, v, best)), v, best)
		}
		return best
	}
}

func (c call) compare(t *value.Type, a, b value.Value) value.Value {
	return c.Choose(c.Less(t, a, b), c.integer(-1), c.Choose(c.Less(t, b, a), c.integer(1), c.integer(0)))
}

func firstSet(c call) value.Value {
	elems, ok := c.exact(c.arg(0))
	if !ok {
		return c.mixture(c.arg(0))
	}
	var first value.Value
	for _, v := range slices.Backward(elems) {
		first = c.Choose(c.IsZero(v), first, v)
	}
	return first
}
