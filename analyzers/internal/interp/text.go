package interp

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// Concat returns the strings joined.
func (m *Machine) Concat(at value.Origin, texts ...value.Value) value.Value {
	return m.Lift(texts, func(texts []value.Value) value.Value {
		var pieces []value.Piece
		for _, text := range texts {
			if pieces = append(pieces, value.PiecesOf(text)...); len(pieces) > 2*maxPieces {
				pieces = value.PiecesOf(m.Text(at, pieces))
			}
		}
		return m.Text(at, pieces)
	})
}

// Text returns the string of those pieces, unless it is too long to keep.
func (m *Machine) Text(at value.Origin, pieces []value.Piece) value.Value {
	m.Spend(len(pieces))
	size := value.Size(pieces)
	switch {
	case size > MaxText:
		long := TooLong(at)
		long.Labels = m.Labels(&value.Text{Pieces: pieces})
		return long
	case len(pieces) <= maxPieces:
		return value.Join(at, pieces)
	case value.HasHole(pieces):
		return m.Opaque(value.Join(at, pieces))
	}
	m.Spend(size >> 4)
	return value.NewText(at, value.Spell(pieces))
}

// TooLong returns what stands for a string of over MaxText bytes.
func TooLong(at value.Origin) *value.Unknown {
	return &value.Unknown{Origin: at, Why: "the text is over 1 MiB", Approximate: true, NonZero: true}
}

// PartOfText returns some part of a text, which the other operands decide.
func (m *Machine) PartOfText(at value.Origin, text value.Value, others ...value.Value) *value.Unknown {
	return m.sliced(m.partOfText(at, text, others...), text, nil)
}

func (m *Machine) sliced(part *value.Unknown, text, index value.Value) *value.Unknown {
	if m.Watcher.Sliced != nil && part.Labels != nil {
		m.Watcher.Sliced(part, text, index)
	}
	return part
}

func (m *Machine) partOfText(at value.Origin, text value.Value, others ...value.Value) *value.Unknown {
	part := m.Unknown(at, append(others, text)...)
	part.Labels = value.Union(part.Labels, value.Through(m.Labels(text), value.Parts))
	part.Labels = value.Union(part.Labels, m.SecretsWithin(text))
	return part
}

// SecretsWithin returns the confidential labels that a part of a text may have. A part of a
// secret is none, but the first line of a message may hold the whole of one.
func (m *Machine) SecretsWithin(text value.Value) []*value.Label {
	if !m.HasConfidential() {
		return nil
	}
	secrets := value.Through(m.Labels(text), value.Confidential)
	if len(value.PiecesOf(text)) > 1 {
		return value.Possibly(secrets)
	}
	return slices.DeleteFunc(secrets, func(l *value.Label) bool { return !l.Possible })
}
