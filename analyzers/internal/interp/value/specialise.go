package value

import "slices"

// specialised returns v with the choices inside it resolved as the current path has
// them, so that it means the same when it is looked at from another path.
func (w *World) specialised(v Value, since Mark, depth int) Value {
	v = w.narrowed(w.Resolve(v), since)
	if depth++; depth > w.Bounds.Nesting {
		return v
	}
	switch x := v.(type) {
	case *Struct:
		return w.mergeStructs(x, x, func(field, _ Value) Value { return w.specialised(field, since, depth) })
	case *Interface:
		if inner := w.specialised(x.Value, since, depth); inner != x.Value {
			return &Interface{x.Origin, x.Type, inner, x.As}
		}
	case Slice:
		raw := make([]Value, x.Len)
		for i := range raw {
			raw[i] = w.Raw(x.At(i))
		}
		elems := slices.Clone(raw)
		for i := range elems {
			elems[i] = w.specialised(elems[i], since, depth)
		}
		if w.Spend(len(raw)); !slices.Equal(raw, elems) {
			return w.NewSlice(x.Origin, elems, 0)
		}
	}
	return v
}

// alternatives are the values that a Choice can have on a path, each specialised.
type alternatives struct {
	values []Value
	// approximate says that some are on paths that may be infeasible, and nonZero that none is zero.
	approximate, nonZero bool
}

func (w *World) alternatives(v Value) alternatives {
	all, before := alternatives{nonZero: true}, w.path
	w.Each(v, func(leaf Value) {
		all.values = append(all.values, w.specialised(leaf, Mark{before}, 0))
		all.approximate = all.approximate || !w.approximate.in(w.path).within(before)
		all.nonZero = all.nonZero && w.isNonZero(leaf)
	})
	return all
}

// isNonZero asks no new question.
func (w *World) isNonZero(v Value) bool {
	switch v := v.(type) {
	case *Unknown:
		return v.NonZero || v.compared && !w.Possible(w.IsZero(v))
	case *Text:
		return slices.ContainsFunc(v.Pieces, func(p Piece) bool { return p.Text != "" || p.Hole != nil && p.Hole.NonZero })
	case Slice:
		return !v.Open
	case *Struct, *Gap, *Shuffled, *Choice:
		return false
	}
	return !Same(v, nil)
}
