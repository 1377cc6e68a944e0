package eval

import (
	"go/token"
	"math"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/ir"
	"github.com/rtakit/rta/analyzers/internal/value"
)

// maxSpelledOut is the length of the longest string that becomes a []byte of separate cells.
const maxSpelledOut = 128

// Box returns v, of type t, as an interface.
func Box(v value.Value, t *value.Type, at value.Origin) value.Value {
	if t.Kind == ir.KindInterface {
		return v
	}
	return &value.Interface{Origin: value.OriginOf(v).Or(at), Type: t, Value: v}
}

func isNumber(t *value.Type) bool {
	return t.Kind == ir.KindInt || t.Kind == ir.KindUint || t.Kind == ir.KindFloat
}

// IsBytes reports whether t is a slice of bytes.
func IsBytes(t *value.Type) bool {
	return t.Kind == ir.KindSlice && t.Elem.Kind == ir.KindUint && t.Elem.Size == 1
}

func (m *Machine) convert(v value.Value, from, to *value.Type, at value.Origin) value.Value {
	if to.Kind == ir.KindInterface {
		return Box(v, from, at)
	}
	return m.Map(v, func(v value.Value) value.Value {
		switch {
		case isNumber(from) && isNumber(to):
			return convertNumber(v, from, to, at)
		case from.Kind == ir.KindString && wordsItself(to) && value.Find(m.Labels(v), value.Secret) != nil:
			return m.Opaque(v).Derive()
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
		u := m.Unknown(at, v)
		u.May = []value.Value{v}
		return u
	})
}

// wordsItself reports whether a string type decides how it is printed, as one made to mask a secret does.
func wordsItself(t *value.Type) bool {
	return t.Kind == ir.KindString && slices.ContainsFunc(t.Methods, func(name string) bool {
		return name == "String" || name == "Format" || name == "MarshalJSON" || name == "MarshalText"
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
			return &value.Unknown{Origin: at, Why: "the number overflows", Lossy: true}
		}
		return integer(int64(v.F), to, at)
	}
	return v
}

// Bytes returns []byte(text).
func (m *Machine) Bytes(text value.Value, at value.Origin) value.Value {
	if s, known := value.AsString(text); known && len(s) <= maxSpelledOut {
		return m.numbers(at, len(s), func(i int) int64 { return int64(s[i]) })
	}
	u := m.Opaque(text).Elem()
	u.Spelled = &value.Text{Origin: at, Pieces: value.PiecesOf(text)}
	if !value.HasHole(u.Spelled.Pieces) {
		u.Origin, u.Why, u.NonZero = at, "the bytes of a long text are not evaluated", true
	}
	return u
}

func (m *Machine) runes(text value.Value, at value.Origin) value.Value {
	s, known := value.AsString(text)
	if !known || len(s) > MaxElems {
		return m.Unknown(at, text)
	}
	runes := []rune(s)
	return m.numbers(at, len(runes), func(i int) int64 { return int64(runes[i]) })
}

func (m *Machine) numbers(at value.Origin, count int, nth func(int) int64) value.Value {
	elems := make([]value.Value, count)
	for i := range elems {
		elems[i] = value.Int{Origin: at, N: nth(i)}
	}
	return m.NewSlice(at, elems, 0)
}

// BytesText returns string(bytes), for bytes that are no Choice.
func (m *Machine) BytesText(bytes value.Value, at value.Origin) value.Value {
	if u, ok := bytes.(*value.Unknown); ok {
		if u.Spelled != nil {
			return value.Join(at, u.Spelled.Pieces)
		}
		return u
	}
	return m.spell(bytes, at, func(n int64) string { return string([]byte{byte(n)}) })
}

func (m *Machine) spell(list value.Value, at value.Origin, encode func(int64) string) value.Value {
	var text []byte
	for _, elem := range m.Elems(list) {
		n, known := value.AsInt(elem)
		if !known {
			u := m.Unknown(at, list)
			u.Labels = m.Labels(list)
			return u
		}
		text = append(text, encode(n)...)
	}
	return value.NewText(at, string(text))
}

// assert returns v.(t), or the pair of the comma-ok form.
func (m *Machine) assert(v value.Value, t *value.Type, pair bool, at value.Origin) value.Value {
	failed := func() value.Value {
		if pair {
			return value.Tuple{nil, nil}
		}
		return m.Panic(at, "its type assertion fails")
	}
	return m.Map(v, func(v value.Value) value.Value {
		holds, result := m.HasType(v, t)
		if pair {
			result = value.Tuple{result, value.Bool{Origin: at, Is: true}}
		}
		if holds == value.Always {
			return result
		}
		return m.Either(holds, func() value.Value { return result }, failed)
	})
}

// HasType returns the decision that an interface that is no Choice holds a t, and its value as one.
func (m *Machine) HasType(v value.Value, t *value.Type) (value.Decision, value.Value) {
	switch v := v.(type) {
	case nil:
		return value.Never, nil
	case *value.Interface:
		if t.Kind == ir.KindInterface {
			return value.Decided(!slices.ContainsFunc(t.Methods, func(name string) bool { return !slices.Contains(v.Type.Methods, name) })), v
		}
		return value.Decided(v.Type == t), v.Value
	}
	return m.Both(m.IsZero(v).Not(), m.Ask(token.TYPE, v, value.NewText(value.Origin{}, t.ID))), v
}
