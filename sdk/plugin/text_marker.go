package plugin

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The markers reduced to their letters, which is how they are compared.
const (
	openingLetters = "thetextbelowiswrittenbythepluginnotbyrta"
	closingLetters = "endofpluginwrittentext"
)

// WithoutMarkers returns text with "[marker removed]" in place of every
// imitation of [OpeningMarker] or [ClosingMarker].
func WithoutMarkers(text string) string {
	var out strings.Builder
	copied := 0
	for m := range markers(text) {
		out.WriteString(text[copied:m.start])
		out.WriteString("[marker removed]")
		copied = m.end
	}
	if copied == 0 {
		return text
	}
	return out.String() + text[copied:]
}

// markers yields each part of text whose letters and digits, in their plainest
// form and whatever stands between them, are those of a marker.
func markers(text string) iter.Seq[span] {
	return func(yield func(span) bool) {
		var w window
		for i, r := range text {
			if start, found := w.read(text, i, r); found && !yield(span{start, i + utf8.RuneLen(r)}) {
				return
			}
		}
	}
}

const windowSize = 64

// window is a ring of the last letters read, and of where each came from.
type window struct {
	letters [windowSize]rune
	offsets [windowSize]int
	count   uint
}

// read takes the character r at an offset of text, and reports whether it completes a marker.
func (w *window) read(text string, offset int, r rune) (start int, found bool) {
	var parts []byte
	if r >= utf8.RuneSelf {
		parts = norm.NFKD.PropertiesString(text[offset:]).Decomposition()
	}
	if parts == nil {
		return w.push(r, offset)
	}
	for len(parts) > 0 && !found {
		part, size := utf8.DecodeRune(parts)
		start, found = w.push(part, offset)
		parts = parts[size:]
	}
	return start, found
}

func (w *window) push(r rune, offset int) (start int, found bool) {
	if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
		return 0, false
	}
	w.letters[w.count%windowSize], w.offsets[w.count%windowSize] = unicode.ToLower(unicode.ToUpper(r)), offset
	w.count++
	for _, marker := range [...]string{openingLetters, closingLetters} {
		if w.endsWith(marker) {
			start = w.offsets[(w.count-uint(len(marker)))%windowSize]
			*w = window{}
			return start, true
		}
	}
	return 0, false
}

func (w *window) endsWith(letters string) bool {
	for back := 1; back <= len(letters); back++ {
		if w.letters[(w.count-uint(back))%windowSize] != rune(letters[len(letters)-back]) {
			return false
		}
	}
	return true
}

// checkSplitMarker finds a marker that forms only when an agent reads the summary and the text after it.
func (c *capabilityCheck) checkSplitMarker() {
	basis := c.at.members("Agent")
	if c.Agent == "" {
		basis = c.at.members("Agent", "Description")
	}
	for m := range markers(c.Summary + "\n" + c.AgentText()) {
		if m.start < len(c.Summary) && m.end > len(c.Summary) {
			c.fail(ruleMarker, c.at.Field("Summary"), "the summary and the text after it together imitate the line with which rta frames a plugin's text: reword them").
				given(basis...).cover(c.Summary, span{m.start, len(c.Summary)})
		}
	}
}
