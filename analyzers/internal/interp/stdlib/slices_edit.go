package stdlib

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// sliceEditModels are those that write to their first argument.
func sliceEditModels() map[string]model {
	return map[string]model{
		"slices.Insert":     onFirst(func(c call) value.Value { return c.splice(c.arg(1), c.arg(1), c.arg(2)) }),
		"slices.Delete":     onFirst(func(c call) value.Value { return c.splice(c.arg(1), c.arg(2), nil) }),
		"slices.Replace":    onFirst(func(c call) value.Value { return c.splice(c.arg(1), c.arg(2), c.arg(3)) }),
		"slices.DeleteFunc": onFirst(deleteFunc),
		"slices.Reverse":    onFirst(reverse),
		"slices.Compact":    onFirst(compact(func(c call, a, b value.Value) value.Decision { return c.Equal(a, b) })),
		"slices.CompactFunc": onFirst(compact(func(c call, a, b value.Value) value.Decision {
			return c.Truth(c.Apply(c.arg(1), 1, a, b))
		})),
	}
}

// rewrite returns the first argument holding elems instead: in place if they fit, with the rest zeroed.
func (c call) rewrite(elems []value.Value) value.Value {
	s, isSlice := c.arg(0).(value.Slice)
	if c.arg(0) == nil && len(elems) == 0 {
		return nil
	}
	if !isSlice || s.Open || slices.ContainsFunc(elems, value.IsGap) {
		if isSlice && !s.Open {
			c.scramble(s, c.Opaque(c.NewSlice(c.At, elems, 0)))
		}
		return c.NewSlice(c.At, elems, 0)
	}
	for i := len(elems); i < s.Len; i++ {
		c.Store(s.At(i), nil)
	}
	s.Len = 0
	return c.AppendElems(s, elems, c.lastTypeArg(), c.At)
}

// scramble leaves any of a slice's elements in each of its places.
func (c call) scramble(s value.Slice, cause *value.Unknown) {
	elems := c.Elems(s)
	gap := c.GapOf(elems, cause)
	for i, raw := range elems {
		if value.IsGap(raw) {
			c.SetCell(s.At(i).Cell, gap)
		} else {
			c.Store(s.At(i), &value.Shuffled{Origin: cause.Origin, Value: value.Unshuffled(raw)})
		}
	}
}

func (c call) splice(from, to, inserted value.Value) value.Value {
	return c.Split(from, func(from value.Value) value.Value {
		elems := c.Elems(c.arg(0))
		i, knownFrom := value.AsInt(from)
		j, knownTo := value.AsInt(c.Resolve(to))
		_, exact := c.exact(c.arg(0))
		switch {
		case !knownFrom || !knownTo || !exact && j != 0:
			return c.rewrite([]value.Value{c.GapOf(append(elems, c.Elems(inserted)...), c.Unknown(c.At, from, to, c.arg(0)))})
		case i < 0 || j < i || int(j) > len(elems):
			return c.Panic(c.At, "its index is out of range")
		}
		return c.rewrite(slices.Replace(elems, int(i), int(j), c.Elems(inserted)...))
	})
}

func deleteFunc(c call) value.Value {
	var kept []value.Value
	for _, raw := range c.Elems(c.arg(0)) {
		verdict := c.Apply(c.arg(1), 1, c.Element(value.Unshuffled(raw)))
		switch drop := c.Truth(verdict); {
		case !c.Possible(drop):
			kept = append(kept, raw)
		case c.Possible(drop.Not()):
			kept = append(kept, c.GapOf([]value.Value{raw}, c.Opaque(verdict)))
		}
	}
	return c.rewrite(kept)
}

func reverse(c call) value.Value {
	if s, ok := c.arg(0).(value.Slice); ok {
		for i, raw := range c.Elems(s) {
			c.put(s, s.Len-1-i, raw)
		}
	}
	return nil
}

// put stores a cell as it is, where Store would add to a gap.
func (c call) put(s value.Slice, i int, raw value.Value) {
	if s.Open {
		c.SetCell(s.At(i).Cell, raw)
	} else {
		c.Store(s.At(i), raw)
	}
}

func compact(same func(c call, a, b value.Value) value.Decision) model {
	return func(c call) value.Value {
		elems, exact := c.exact(c.arg(0))
		var kept []value.Value
		for i := 0; exact && i < len(elems); i++ {
			repeated := value.Never
			if i > 0 {
				repeated = same(c, elems[i], elems[i-1])
			}
			if !c.Possible(repeated) {
				kept = append(kept, elems[i])
			} else {
				exact = !c.Possible(repeated.Not())
			}
		}
		if !exact {
			rest := c.GapOf(elems, c.Opaque(c.arg(0)))
			c.Perhaps(func() { same(c, c.Element(rest), c.Element(rest)) })
			kept = []value.Value{c.GapOf(elems, c.Opaque(c.arg(0)))}
		}
		return c.rewrite(kept)
	}
}
