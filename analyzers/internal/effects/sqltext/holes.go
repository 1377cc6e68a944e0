package sqltext

import (
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

// Place is where in a SQL text an unknown part stands, and so what its author can do from there.
type Place int

const (
	// Bare is among a statement's keywords and names. Any text there is code.
	Bare Place = iota
	// Whole is a text that holds nothing else but comments, spaces and semicolons: its author writes the statement.
	Whole
	// SingleQuoted is inside '…'.
	SingleQuoted
	// DoubleQuoted is inside "…", which is a name, or a string in MySQL.
	DoubleQuoted
	// Backticked is inside `…`.
	Backticked
	// DollarQuoted is inside $$…$$ or $tag$…$tag$. That is most often a body of code, so treat it as Bare.
	DollarQuoted
	// LineComment is after -- or MySQL's #.
	LineComment
	// BlockComment is inside /*…*/.
	BlockComment
)

// Escapes returns the characters with which a text can get out of the place. One that holds none of them stays data.
// It returns false where a text is code already: only names and numbers are safe there.
func (p Place) Escapes(dialect Dialect) (chars string, enclosed bool) {
	backslash := `\`
	if dialect == SQLite || dialect == Standard {
		backslash = ""
	}
	chars, enclosed = map[Place]string{
		SingleQuoted: "'" + backslash,
		DoubleQuoted: `"` + backslash,
		Backticked:   "`",
		LineComment:  "\n\r",
		BlockComment: "*/!",
	}[p]
	return chars, enclosed
}

// Holes returns the place of each [external.Hole] of a text, in order. It supposes that no hole
// gets out of its own place. One that the possible dialects put in different places is Bare.
func Holes(text string, dialect Dialect) (places []Place) {
	for n, tokens := range readings(text, dialect) {
		found := holesIn(tokens)
		if n == 0 {
			places = found
		}
		for i := range min(len(places), len(found)) {
			if places[i] != found[i] {
				places[i] = Bare
			}
		}
	}
	return places
}

func holesIn(tokens []token) (places []Place) {
	statements := split(tokens)
	alone := len(statements) == 1 && len(statements[0]) == 1 && statements[0].word(0) == external.Hole
	for _, t := range tokens {
		if alone && t.place == Bare {
			t.place = Whole
		}
		for range strings.Count(t.text, external.Hole) {
			places = append(places, t.place)
		}
	}
	return places
}
