package spelling

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

const placeholder = '\uFFFC'

// span is a range of a text's bytes.
type span struct{ start, end int }

func (s span) in(text string) string { return text[s.start:s.end] }

func (s span) empty() bool { return s.start >= s.end }

func (s span) trimmed(text string) span {
	if s.empty() {
		return s
	}
	start := skipSpace(text[:s.end], s.start)
	return span{start, start + len(strings.TrimRightFunc(text[start:s.end], unicode.IsSpace))}
}

func known(text string) bool { return text != "" && !strings.Contains(text, Placeholder) }

func alphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// joins reports whether r continues a flag. An unknown value might.
func joins(r rune) bool { return alphanumeric(r) || r == '-' || r == placeholder }

func inWord(r rune) bool { return joins(r) || r == '_' }

func runeBefore(text string, offset int) rune {
	r, _ := utf8.DecodeLastRuneInString(text[:offset])
	return r
}

func runeAt(text string, offset int) rune {
	r, _ := utf8.DecodeRuneInString(text[offset:])
	return r
}

// skip returns the first offset, from start on, of a character that is not in the class.
func skip(text string, start int, class func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text[start:], class))
}

func skipSpace(text string, start int) int { return skip(text, start, unicode.IsSpace) }

// wordAt returns the word that starts at an offset, which is empty if none does.
func wordAt(text string, start int) span { return span{start, skip(text, start, inWord)} }

// wordAfter returns the word that follows an offset across white space.
func wordAfter(text string, offset int) span {
	if next := skipSpace(text, offset); next > offset {
		return wordAt(text, next)
	}
	return span{offset, offset}
}

// words yields each word within a part of text.
func words(text string, part span) iter.Seq[span] {
	text = text[:part.end]
	return func(yield func(span) bool) {
		for w := (span{end: part.start}); ; {
			w = wordAt(text, skip(text, w.end, func(r rune) bool { return !inWord(r) }))
			if w.empty() || !yield(w) {
				return
			}
		}
	}
}

// verbLength returns the length of the fmt verb that text starts with, or 0.
func verbLength(text string) int {
	rest, isVerb := strings.CutPrefix(text, "%")
	rest = strings.TrimLeft(rest, "+-#0123456789.*[]")
	if !isVerb || rest == "" || !strings.ContainsRune("vsqdxXbcoOUeEfFgGtTpw", rune(rest[0])) {
		return 0
	}
	return len(text) - len(rest) + 1
}
