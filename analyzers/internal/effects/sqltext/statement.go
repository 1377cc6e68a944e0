package sqltext

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// A statement is a run of tokens without comments. Its methods take any index.
type statement []token

func split(tokens []token) (statements []statement) {
	var current statement
	for _, t := range append(slices.Clip(tokens), token{";", Bare}) {
		switch {
		case t.place == LineComment, t.place == BlockComment:
		case t != token{";", Bare}:
			current = append(current, t)
		case len(current) > 0:
			statements, current = append(statements, current), nil
		}
	}
	return statements
}

// word returns the keyword, name or mark at i, and "" for anything in quotes.
func (s statement) word(i int) string {
	if i < 0 || i >= len(s) || s[i].place != Bare {
		return ""
	}
	return s[i].text
}

func (s statement) is(i int, words string) bool { return wordlist.Has(words, s.word(i)) }

func (s statement) from(i int) statement { return s[min(i, len(s)):] }

// after returns the statement without any of these words at its start.
func (s statement) after(words string) statement {
	for s.is(0, words) {
		s = s[1:]
	}
	return s
}

// find returns the index of the first of these words outside parentheses, or -1.
func (s statement) find(words string) int {
	for i := 0; i < len(s); i++ {
		if s.is(i, words) {
			return i
		}
		if s.word(i) == "(" {
			i = s.closing(i)
		}
	}
	return -1
}

// closing returns the index of the parenthesis that closes the one at open, or the statement's length.
func (s statement) closing(open int) int {
	depth := 0
	for i := open; i < len(s); i++ {
		switch s.word(i) {
		case "(":
			depth++
		case ")":
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return len(s)
}

func (s statement) nesting() (deepest int) {
	depth := 0
	for i := range s {
		switch s.word(i) {
		case "(":
			depth++
			deepest = max(deepest, depth)
		case ")":
			depth = max(depth-1, 0)
		}
	}
	return deepest
}

func (s statement) hasPair(first, second string) bool {
	for i := range s {
		if s.is(i, first) && s.is(i+1, second) {
			return true
		}
	}
	return false
}

// name takes a name, with its qualifiers, off the statement's start.
func (s statement) name() (name string, rest statement) {
	var parts []string
	for len(s) > 0 {
		parts, s = append(parts, strings.ToUpper(s[0].text)), s[1:]
		if s.word(0) != "." {
			break
		}
		s = s[1:]
	}
	return strings.Join(parts, "."), s
}

// names returns the names, separated by commas, that the statement starts with.
func (s statement) names() (names []string) {
	for {
		name, rest := s.name()
		if names = append(names, name); rest.word(0) != "," {
			return names
		}
		s = rest[1:]
	}
}

func hasHole(text string) bool { return strings.Contains(text, external.Hole) }
