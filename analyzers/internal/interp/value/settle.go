package value

import "slices"

// settled returns v with the choices inside it resolved as the current path has
// them, so that it means the same when it is looked at from another path.
func (w *World) settled(v Value, depth int) Value {
	v = w.Resolve(v)
	if depth++; depth > maxBlurDepth {
		return v
	}
	switch x := v.(type) {
	case *Struct:
		return w.mergeStructs(x, x, func(field, _ Value) Value { return w.settled(field, depth) })
	case *Interface:
		if inner := w.settled(x.Value, depth); inner != x.Value {
			return &Interface{x.Origin, x.Type, inner}
		}
	case Slice:
		raw := make([]Value, x.Len)
		for i := range raw {
			raw[i] = w.Raw(x.At(i))
		}
		elems := slices.Clone(raw)
		for i := range elems {
			elems[i] = w.settled(elems[i], depth)
		}
		if w.Spend(len(raw)); !slices.Equal(raw, elems) {
			return w.NewSlice(x.Origin, elems, 0)
		}
	}
	return v
}

// alternatives returns each that v has on the current path, settled.
func (w *World) alternatives(v Value) []Value {
	var all []Value
	w.Each(v, func(leaf Value) { all = append(all, w.settled(leaf, 0)) })
	return all
}
