package interp

import (
	"go/token"
	"math"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

func (m *Machine) arithmetic(op token.Token, t *value.Type, x, y value.Value, at value.Origin) value.Value {
	if t.Kind == ir.KindFloat {
		a, knownA := value.AsFloat(x)
		b, knownB := value.AsFloat(y)
		if knownA && knownB {
			return Float(floatOp(op, a, b), t, at)
		}
		return m.Unknown(at, x, y)
	}
	a, knownA := value.AsInt(x)
	b, knownB := value.AsInt(y)
	switch {
	case op == token.MUL && knownA != knownB:
		u := m.Unknown(at, x, y)
		u.Labels = value.Union(u.Labels, value.Through(m.Labels(value.Tuple{x, y}), value.Parts))
		return u
	case !knownA || !knownB || t.Kind != ir.KindInt && t.Kind != ir.KindUint:
		return m.Unknown(at, x, y)
	case b == 0 && (op == token.QUO || op == token.REM):
		return m.Panic(at, "it divides by zero")
	case t.Kind == ir.KindUint:
		return integer(int64(integerOp(op, uint64(a), uint64(b))), t, at)
	}
	return integer(integerOp(op, a, b), t, at)
}

func floatOp(op token.Token, a, b float64) float64 {
	switch op {
	case token.ADD:
		return a + b
	case token.SUB:
		return a - b
	case token.MUL:
		return a * b
	}
	return a / b
}

func integerOp[T int64 | uint64](op token.Token, a, b T) T {
	switch op {
	case token.ADD:
		return a + b
	case token.SUB:
		return a - b
	case token.MUL:
		return a * b
	case token.QUO:
		return a / b
	case token.REM:
		return a % b
	case token.AND:
		return a & b
	case token.OR:
		return a | b
	case token.XOR:
		return a ^ b
	case token.AND_NOT:
		return a &^ b
	case token.SHL:
		return a << uint64(b)
	}
	return a >> uint64(b)
}

// integer returns n, wrapped to the size of t.
func integer(n int64, t *value.Type, at value.Origin) value.Value {
	if spare := uint(64 - 8*t.Size); t.Size > 0 && t.Kind == ir.KindUint {
		n = int64(uint64(n) << spare >> spare)
	} else if t.Size > 0 {
		n = n << spare >> spare
	}
	return value.Int{Origin: at, N: n}
}

// Float returns f, rounded to the size of t. What compares unlike other numbers is unknown.
func Float(f float64, t *value.Type, at value.Origin) value.Value {
	if t != nil && t.Size == 4 {
		f = float64(float32(f))
	}
	if math.IsNaN(f) {
		return &value.Unknown{Origin: at, Why: "it is not a number", Approximate: true}
	}
	return value.Float{Origin: at, F: f}
}
