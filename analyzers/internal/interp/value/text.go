package value

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Text is a string, in the pieces that it was put together from.
type Text struct {
	Origin
	Pieces []Piece
}

// Piece is a run of known bytes, or a hole.
type Piece struct {
	Origin
	Text string
	// Verbatim says that At is a string literal, whose value holds Text at Offset.
	Verbatim bool
	Offset   int
	Hole     *Unknown
	// Unsure says that what a hole holds may have changed the piece, as ".." does the directory before it.
	Unsure bool
}

// NewText returns a string whose bytes have no literal of their own.
func NewText(from Origin, s string) *Text {
	if s == "" {
		return &Text{Origin: from}
	}
	return &Text{from, []Piece{{Origin: from, Text: s}}}
}

// PiecesOf returns the pieces of a string that is no Choice.
func PiecesOf(v Value) []Piece {
	switch v := v.(type) {
	case nil:
		return nil
	case *Text:
		return v.Pieces
	case *Unknown:
		return []Piece{{Origin: v.Origin, Hole: v}}
	}
	return PiecesOf(&Unknown{Origin: v.From(), Why: unknownPath, Approximate: true})
}

// Join returns the string of those pieces. A lone hole is just its unknown.
func Join(from Origin, pieces []Piece) Value {
	if len(pieces) == 1 && pieces[0].Hole != nil {
		return pieces[0].Hole
	}
	return &Text{from, pieces}
}

// AsString returns v if it is a string with no hole.
func AsString(v Value) (string, bool) {
	t, ok := v.(*Text)
	if !ok || HasHole(t.Pieces) {
		return "", v == nil
	}
	return Spell(t.Pieces), true
}

// HasHole reports whether any piece is unknown.
func HasHole(pieces []Piece) bool {
	return slices.ContainsFunc(pieces, func(p Piece) bool { return p.Hole != nil })
}

// Sure returns the pieces with a hole in place of each that is Unsure.
func Sure(pieces []Piece) []Piece {
	if !slices.ContainsFunc(pieces, func(p Piece) bool { return p.Unsure }) {
		return pieces
	}
	sure := slices.Clone(pieces)
	for i, p := range sure {
		if p.Unsure && p.Hole == nil {
			sure[i] = Piece{Origin: p.Origin, Hole: &Unknown{Origin: p.Origin}}
		}
	}
	return sure
}

// Spell returns the text, with a placeholder for each hole.
func Spell(pieces []Piece) string {
	if len(pieces) == 1 {
		return pieces[0].spelled()
	}
	var b strings.Builder
	b.Grow(Size(pieces))
	for _, p := range pieces {
		b.WriteString(p.spelled())
	}
	return b.String()
}

// Size returns the length of what Spell returns.
func Size(pieces []Piece) int {
	size := 0
	for _, p := range pieces {
		size += len(p.spelled())
	}
	return size
}

func (p Piece) spelled() string {
	if p.Hole != nil {
		return ir.Hole
	}
	return p.Text
}

// Cut returns the pieces that hold bytes from to to of what Spell returns.
func Cut(pieces []Piece, from, to int) []Piece {
	var cut []Piece
	for _, p := range pieces {
		size := len(p.spelled())
		if lo, hi := max(from, 0), min(to, size); lo < hi {
			if p.Hole == nil {
				p.Text, p.Offset = p.Text[lo:hi], p.Offset+lo
			}
			cut = append(cut, p)
		}
		if from, to = from-size, to-size; to <= 0 {
			break
		}
	}
	return cut
}

func (t *Text) same(v Value) bool {
	if s, ok := AsString(t); ok {
		other, ok := AsString(v)
		return ok && s == other
	}
	other, ok := v.(*Text)
	return ok && slices.EqualFunc(t.Pieces, other.Pieces, samePiece)
}

func samePiece(a, b Piece) bool { return a.Text == b.Text && a.Hole == b.Hole && a.Unsure == b.Unsure }
