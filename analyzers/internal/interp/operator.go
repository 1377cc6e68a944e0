package interp

import (
	"cmp"
	"go/token"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// maxPieces is the most pieces that a string keeps apart.
const maxPieces = 1 << 11

// lift2 is Map over two values.
func (m *Machine) lift2(x, y value.Value, f func(x, y value.Value) value.Value) value.Value {
	if value.Leaves(x)*value.Leaves(y) > m.Bounds.For(x) {
		y = m.Coarsen(y)
	}
	return m.Map(x, func(x value.Value) value.Value {
		return m.Map(y, func(y value.Value) value.Value { return f(x, y) })
	})
}

// Lift is Map over several values. Those that would make too many combinations are widened.
func (m *Machine) Lift(values []value.Value, f func([]value.Value) value.Value) value.Value {
	return m.liftFrom(0, 1, slices.Clone(values), f)
}

func (m *Machine) liftFrom(i, combinations int, values []value.Value, f func([]value.Value) value.Value) value.Value {
	for i < len(values) && value.Leaves(values[i]) == 1 {
		i++
	}
	if i == len(values) {
		return f(slices.Clone(values))
	}
	whole := values[i]
	defer func() { values[i] = whole }()
	v := m.Resolve(whole)
	if combinations*value.Leaves(v) > m.Bounds.Alternatives {
		v = m.Coarsen(v)
	}
	return m.Map(v, func(leaf value.Value) value.Value {
		values[i] = leaf
		return m.liftFrom(i+1, combinations*value.Leaves(v), values, f)
	})
}

func (m *Machine) unary(op token.Token, t *value.Type, x value.Value, at value.Origin) value.Value {
	switch op {
	case token.NOT:
		if b, known := x.(value.Bool); known {
			return value.Bool{Origin: at, Is: !b.Is, Label: b.Label}
		}
		return condition(m.Truth(x).Not(), at)
	case token.XOR:
		return m.Binary(token.XOR, t, x, value.Int{N: -1}, at)
	}
	return m.Binary(op, t, nil, x, at)
}

func condition(d value.Decision, at value.Origin) value.Value {
	if d == value.Always || d == value.Never {
		return value.Bool{Origin: at, Is: d == value.Always}
	}
	return value.Condition(d)
}

// Binary returns "x op y", where x has type t.
func (m *Machine) Binary(op token.Token, t *value.Type, x, y value.Value, at value.Origin) value.Value {
	switch op {
	case token.EQL:
		return condition(m.equal(t, x, y), at)
	case token.NEQ:
		return condition(m.equal(t, x, y).Not(), at)
	case token.LSS:
		return condition(m.Less(t, x, y), at)
	case token.GTR:
		return condition(m.Less(t, y, x), at)
	case token.GEQ:
		return condition(m.Less(t, x, y).Not(), at)
	case token.LEQ:
		return condition(m.Less(t, y, x).Not(), at)
	}
	if t.Kind == ir.KindString {
		return m.Concat(at, x, y)
	}
	return m.lift2(x, y, func(x, y value.Value) value.Value { return m.arithmetic(op, t, x, y, at) })
}

// equal leaves it open whether an unknown number equals itself, which a NaN does not, and whether an empty list or map is nil.
func (m *Machine) equal(t *value.Type, x, y value.Value) value.Decision {
	if _, isUnknown := x.(*value.Unknown); isUnknown && x == y && t != nil && t.Kind == ir.KindFloat {
		return m.Ask(token.FLOAT, x, y)
	}
	if t != nil && (t.Kind == ir.KindSlice || t.Kind == ir.KindMap) {
		return m.Decide(cmp.Or(x, y), m.IsNil)
	}
	return m.Equal(x, y)
}

// IsNil returns that decision of a list or a map. Where its length is not known, the rest of the machine takes nil and empty for one.
func (m *Machine) IsNil(v value.Value) value.Decision {
	list, isList := v.(value.Slice)
	if _, isUnknown := v.(*value.Unknown); m.Exact || !isUnknown && (!isList || !list.Open) {
		return m.IsZero(v)
	}
	made := m.Remembered(v, value.Bool{Is: true}, func() value.Value { return value.Condition(m.NewException()) })
	return m.Both(m.IsZero(v), m.Truth(made).Not())
}

// Less returns the decision that x < y, for values of type t.
func (m *Machine) Less(t *value.Type, x, y value.Value) value.Decision {
	return m.Decide(x, func(x value.Value) value.Decision {
		return m.Decide(y, func(y value.Value) value.Decision {
			if order, known := compare(t, x, y); known {
				return value.Decided(order < 0)
			}
			if t.Kind == ir.KindInt || t.Kind == ir.KindUint {
				u, xUnknown := x.(*value.Unknown)
				if n, known := value.AsInt(y); known && xUnknown {
					return m.Below(u, n)
				}
				u, yUnknown := y.(*value.Unknown)
				if n, known := value.AsInt(x); known && yUnknown {
					return m.Below(u, n+1).Not()
				}
			}
			return m.Ask(token.LSS, x, y)
		})
	})
}

func compare(t *value.Type, x, y value.Value) (order int, known bool) {
	switch t.Kind {
	case ir.KindInt:
		return compareAs(value.AsInt, x, y)
	case ir.KindUint:
		return compareAs(asUint, x, y)
	case ir.KindFloat:
		return compareAs(value.AsFloat, x, y)
	}
	return compareAs(value.AsString, x, y)
}

func compareAs[T cmp.Ordered](as func(value.Value) (T, bool), x, y value.Value) (order int, known bool) {
	a, knownA := as(x)
	b, knownB := as(y)
	return cmp.Compare(a, b), knownA && knownB
}

func asUint(v value.Value) (uint64, bool) {
	n, known := value.AsInt(v)
	return uint64(n), known
}

// Coarsen widens an operand that would make too many combinations.
func (m *Machine) Coarsen(v value.Value) value.Value {
	if m.Confidential(v) {
		return m.Reduce(v)
	}
	return m.Flatten(v)
}
