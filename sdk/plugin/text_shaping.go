package plugin

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	nonJoiner  = '\u200C'
	joiner     = '\u200D'
	textStyle  = '\uFE0E'
	emojiStyle = '\uFE0F'
	keycap     = '\u20E3'

	mongolianSeparator = '\u180E'

	// More than these could carry data. The longest emoji, a family of four, has three joiners.
	maxPerEmoji = 3
	maxPerWord  = 4
)

// shaper follows a text to tell the joiners and variation selectors that shape
// an emoji or a word from those that only hide in it.
type shaper struct {
	previous rune
	// base is the last character that stands on its own or belongs to a script.
	base rune
	// used counts those let through in the current emoji or word.
	used int
}

func shapes(r rune) bool {
	return r == joiner || r == nonJoiner || r == mongolianSeparator || unicode.Is(unicode.Variation_Selector, r)
}

// needs takes each character in turn, and reports whether it is one that the text needs for its shape.
func (s *shaper) needs(r rune, rest string) (needed bool) {
	switch {
	case r < utf8.RuneSelf:
		s.base, s.used = r, 0
	case shapes(r):
		next, _ := utf8.DecodeRuneInString(rest)
		needed = s.inEmoji(r, next) || s.inWord(r, next)
	case !unicode.Is(unicode.Inherited, r) && !skinTone(r):
		if s.previous != joiner && !lettered(r) {
			s.used = 0
		}
		s.base = r
	}
	s.previous = r
	return needed
}

func (s *shaper) spend(limit int) bool {
	s.used++
	return s.used <= limit
}

func (s *shaper) inEmoji(r, next rune) bool {
	switch r {
	case textStyle, emojiStyle:
		return pictograph(s.previous) || next == keycap && strings.ContainsRune(digits+"#*", s.previous)
	case joiner:
		return pictograph(s.base) && (pictograph(s.previous) || s.previous == emojiStyle) && pictograph(next) && s.spend(maxPerEmoji)
	}
	return false
}

func (s *shaper) inWord(r, next rune) bool {
	if shapes(s.previous) || !lettered(s.base) {
		return false
	}
	switch {
	case r == joiner || r == nonJoiner:
		// After a virama, a joiner may end the word.
		script := joiningScript(s.base)
		return script != nil && (unicode.Is(script, next) || unicode.IsMark(s.base)) && s.spend(maxPerWord)
	case unicode.Is(unicode.Mongolian, r):
		return unicode.Is(unicode.Mongolian, s.previous) && s.spend(maxPerWord)
	}
	// Ideographic variants are numbered from the first selector, and no ideograph has more than 32.
	return unicode.Is(unicode.Han, s.previous) && (within(r, 0xFE00, 0xFE02) || within(r, 0xE0100, 0xE011F)) && s.spend(maxPerWord)
}

// joiningScript returns r's script, if that is written with joiners.
func joiningScript(r rune) *unicode.RangeTable {
	for _, script := range []*unicode.RangeTable{
		unicode.Arabic, unicode.Syriac, unicode.Nko, unicode.Mongolian, unicode.Myanmar, unicode.Khmer, unicode.Tibetan,
		unicode.Devanagari, unicode.Bengali, unicode.Gurmukhi, unicode.Gujarati, unicode.Oriya,
		unicode.Tamil, unicode.Telugu, unicode.Kannada, unicode.Malayalam, unicode.Sinhala,
	} {
		if unicode.Is(script, r) {
			return script
		}
	}
	return nil
}

// pictograph covers the emoji, which package unicode has no table for.
func pictograph(r rune) bool {
	return within(r, 0x1F000, 0x1FAFF) || within(r, 0x2600, 0x27BF) ||
		strings.ContainsRune("©®‼⁉™ℹ↔↕↖↗↘↙↩↪⌚⌛⌨⎈⏏⏩⏪⏫⏬⏭⏮⏯⏰⏱⏲⏳⏸⏹⏺Ⓜ▪▫▶◀◻◼◽◾⤴⤵⬅⬆⬇⬛⬜⭐⭕〰〽㊗㊙", r)
}

func skinTone(r rune) bool { return within(r, 0x1F3FB, 0x1F3FF) }

func lettered(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) }

func within(r, first, last rune) bool { return r >= first && r <= last }
