// Package charset works out from a regular expression's syntax what a text that passed it can hold.
//
// The answers err towards "it can": a character that is missing from one is certainly not in the text.
package charset

import "regexp/syntax"

// Texts describes all the texts that pass a check.
type Texts struct {
	// Anywhere has the characters that one can hold, and First those that it can start with.
	Anywhere, First Set
	// DotDot says that one can contain "..".
	DotDot bool
	// Empty says that the empty text is one, so that what follows it may come first.
	Empty bool
}

// Any describes a text that was not checked.
func Any() Texts { return Texts{Anywhere: everything, First: everything, DotDot: true, Empty: true} }

// Matching describes the texts for which the pattern's MatchString is true. A match may stand anywhere
// in a text, so only \A and \z, or ^ and $ without the m flag, keep anything out. It returns [Any] and
// false for an invalid pattern. For one given to CompilePOSIX, whose anchors match at every line, put (?m) first.
func Matching(pattern string) (texts Texts, ok bool) {
	m, ok := compile(pattern)
	if !ok {
		return Any(), false
	}
	first := m.reach(uint32(m.Start), 0)
	texts.Empty = first.matches
	for _, pc := range first.consumers {
		texts.First = texts.First.union(consumed(&m.Inst[pc]))
	}
	// Text can come before a match that need not pass \A, and after one that need not pass \z.
	openStart := m.matchesWithout(syntax.EmptyBeginText)
	if openStart || m.reach(uint32(m.Start), syntax.EmptyEndText).matches {
		texts.First = everything
	}
	if openStart || m.matchesWithout(syntax.EmptyEndText) {
		texts.Anywhere, texts.DotDot = everything, true
		return texts, true
	}
	for pc := range m.Inst {
		chars := consumed(&m.Inst[pc])
		texts.Anywhere = texts.Anywhere.union(chars)
		texts.DotDot = texts.DotDot || chars.Has('.') && m.takesDot(m.Inst[pc].Out)
	}
	return texts, true
}

// NotMatching describes the texts for which the pattern's MatchString is false, as after a check that
// refuses `[^a-z_]` or `^-|\.\.`. It learns only from alternatives that are one character, one first
// character, or two dots. It returns false if the pattern is invalid or has any other, which may keep out more.
func NotMatching(pattern string) (texts Texts, exact bool) {
	re, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		return Any(), false
	}
	texts = Any()
	exact = texts.exclude(re.Simplify())
	texts.First = texts.First.without(texts.Anywhere.complement())
	texts.DotDot = texts.DotDot && texts.Anywhere.Has('.')
	return texts, exact
}

// exclude takes out what an expression finds, and reports whether it could take all of that.
func (t *Texts) exclude(re *syntax.Regexp) (exact bool) {
	switch chars, single := oneCharacter(re); {
	case single:
		t.Anywhere = t.Anywhere.without(chars)
	case re.Op == syntax.OpCapture:
		return t.exclude(re.Sub[0])
	case re.Op == syntax.OpAlternate:
		exact = true
		for _, sub := range re.Sub {
			exact = t.exclude(sub) && exact
		}
		return exact
	case re.Op == syntax.OpLiteral && string(re.Rune) == "..":
		t.DotDot = false
	case re.Op == syntax.OpConcat && len(re.Sub) == 2 && (re.Sub[0].Op == syntax.OpBeginText || re.Sub[0].Op == syntax.OpBeginLine):
		chars, single = oneCharacter(re.Sub[1])
		t.First = t.First.without(chars)
		return single
	default:
		return false
	}
	return true
}

// oneCharacter returns the class of an expression that is found wherever one of its characters is.
func oneCharacter(re *syntax.Regexp) (chars Set, ok bool) {
	switch {
	case re.Op == syntax.OpCapture, re.Op == syntax.OpPlus:
		return oneCharacter(re.Sub[0])
	case re.Op == syntax.OpCharClass, re.Op == syntax.OpLiteral && len(re.Rune) == 1:
		return consumed(&syntax.Inst{Rune: re.Rune, Arg: uint32(re.Flags)}), true
	}
	return Set{}, false
}
