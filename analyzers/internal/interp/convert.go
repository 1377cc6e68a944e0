package interp

import (
	"math"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

func isNumber(t *value.Type) bool {
	return t.Kind == ir.KindInt || t.Kind == ir.KindUint || t.Kind == ir.KindFloat
}

func (m *Machine) convert(v value.Value, from, to *value.Type, at value.Origin) value.Value {
	if to.Kind == ir.KindInterface {
		return Box(v, from, to, at)
	}
	return m.Map(v, func(v value.Value) value.Value {
		switch {
		case isNumber(from) && isNumber(to):
			return convertNumber(v, from, to, at)
		case from.Kind == to.Kind || v == nil && !isNumber(from) && from.Kind != ir.KindString:
			return v
		case from.Kind == ir.KindString && IsBytes(to):
			return m.Bytes(v, at)
		case from.Kind == ir.KindString && to.Kind == ir.KindSlice:
			return m.runes(v, at)
		case IsBytes(from) && to.Kind == ir.KindString:
			return m.BytesText(v, at)
		case from.Kind == ir.KindSlice && to.Kind == ir.KindString:
			return m.spell(v, at, func(n int64) string { return string(rune(n)) })
		}
		if n, known := value.AsInt(v); known && to.Kind == ir.KindString {
			return value.NewText(at, string(rune(n)))
		}
		if isNumber(from) && to.Kind == ir.KindString {
			return m.PartOfText(at, v)
		}
		u := m.Unknown(at, v)
		u.May = []value.Value{v}
		return u
	})
}

func convertNumber(v value.Value, from, to *value.Type, at value.Origin) value.Value {
	switch v := v.(type) {
	case value.Int:
		switch {
		case to.Kind != ir.KindFloat:
			return integer(v.N, to, at)
		case from.Kind == ir.KindUint:
			return Float(float64(uint64(v.N)), to, at)
		}
		return Float(float64(v.N), to, at)
	case value.Float:
		switch {
		case to.Kind == ir.KindFloat:
			return Float(v.F, to, at)
		case math.Abs(v.F) >= 1<<63:
			return &value.Unknown{Origin: at, Why: "the number overflows", Approximate: true}
		}
		return integer(int64(v.F), to, at)
	}
	return v
}
