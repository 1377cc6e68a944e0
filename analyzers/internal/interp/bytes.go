package interp

import (
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// maxSpelledOut is the length of the longest string that becomes a []byte of separate cells.
const maxSpelledOut = 128

// IsBytes reports whether t is a slice of bytes.
func IsBytes(t *value.Type) bool {
	return t.Kind == ir.KindSlice && t.Elem.Kind == ir.KindUint && t.Elem.Size == 1
}

// Bytes returns []byte(text).
func (m *Machine) Bytes(text value.Value, at value.Origin) value.Value {
	if s, known := value.AsString(text); known && len(s) <= maxSpelledOut {
		elems := make([]value.Value, 0, len(s))
		for _, piece := range value.PiecesOf(text) {
			for _, b := range []byte(piece.Text) {
				elems = append(elems, value.Int{Origin: piece.Or(at), N: int64(b)})
			}
		}
		return m.NewSlice(at, elems, 0)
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
		return m.PartOfText(at, text)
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
