package plugin

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The limits on declared text, in runes.
const (
	maxSummary     = 120
	maxVersion     = 80
	maxOption      = 80
	maxValue       = 300
	maxLabel       = 24
	maxDescription = 2000
	maxHelp        = 300
)

// maxFaults is how many refused runs of one text are reported. Past it, the text is not prose at all.
const maxFaults = 16

// Placeholder stands, in text recovered from source, for a piece that is not known.
const Placeholder = "\uFFFC"

type textLimit struct {
	runes     int
	multiline bool
}

func oneLine(runes int) textLimit      { return textLimit{runes: runes} }
func severalLines(runes int) textLimit { return textLimit{runes: runes, multiline: true} }

func (r *report) checkText(at ValuePath, subject, text string, limit textLimit) {
	if n := utf8.RuneCountInString(text); n > limit.runes {
		r.fail(ruleLength, at, "%s is %d characters, over the limit of %d: shorten it", subject, n, limit.runes)
	}
	for _, f := range faults(text, limit.multiline) {
		what, remedy := f.describe(text)
		problem := r.fail(f.rule, at, "%s holds %s: %s", subject, what, remedy)
		if !f.restsOnUnknown(text) {
			problem.Start, problem.End = f.start, f.end
		}
	}
	left := maxFaults
	for m := range markers(text) {
		r.fail(ruleMarker, at, "%s imitates the line with which rta frames a plugin's text: reword it", subject).cover(text, m)
		if left--; left == 0 {
			return
		}
	}
}

// span is a range of bytes.
type span struct{ start, end int }

// cover narrows a problem to some bytes, unless the verdict rests on an unknown piece among them.
func (p *Problem) cover(text string, s span) {
	if !strings.Contains(text[s.start:s.end], Placeholder) {
		p.Start, p.End = s.start, s.end
	}
}

// fault is a run of characters that one rule refuses.
type fault struct {
	span
	rule rule
}

func faults(text string, multiline bool) []fault {
	var found []fault
	var shaping shaper
	inOverride := false
	for i := 0; i < len(text) && len(found) < maxFaults; {
		r, size := utf8.DecodeRuneInString(text[i:])
		here := span{i, i + size}
		i += size
		needed := shaping.needs(r, text[i:])
		switch rule, last := refusal(r, size, multiline), len(found)-1; {
		case rule == "" || needed:
		case last >= 0 && found[last].end == here.start && found[last].rule == rule:
			found[last].end = here.end
		case inOverride && (r == '\u202C' || r == '\u2069'): // closes one that is reported
		default:
			found = append(found, fault{here, rule})
			inOverride = inOverride || rule == ruleBidi
		}
	}
	return found
}

// refusal returns the rule that refuses a character out of context, or "".
func refusal(r rune, size int, multiline bool) rule {
	switch {
	case r >= ' ' && r <= '~', multiline && (r == '\n' || r == '\t'):
		return ""
	case unicode.IsControl(r), r == '\u2028', r == '\u2029', r == utf8.RuneError && size == 1:
		return ruleControl
	case unicode.Is(unicode.Bidi_Control, r):
		return ruleBidi
	case invisible(r):
		return ruleInvisible
	}
	return ""
}

func invisible(r rune) bool {
	return unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

func (f fault) describe(text string) (what, remedy string) {
	r, _ := utf8.DecodeRuneInString(text[f.start:])
	switch {
	case f.rule == ruleBidi:
		return "the bidirectional control " + codePoint(r), "remove it, since it reorders what a person reads"
	case f.rule == ruleInvisible:
		return "the invisible character " + codePoint(r), "remove it, since an agent would read what a person cannot see"
	case r == utf8.RuneError:
		return "the byte " + quote(text[f.start:f.start+1]) + ", which is not UTF-8", "remove it"
	case r == '\n':
		return "a line break", "keep it to one line"
	}
	return "the control character " + codePoint(r), "remove it"
}

// restsOnUnknown reports whether an unknown neighbour could make the run ordinary text.
func (f fault) restsOnUnknown(text string) bool {
	r, _ := utf8.DecodeRuneInString(text[f.start:])
	before := strings.TrimRightFunc(text[:f.start], unicode.IsMark)
	return (shapes(r) || r == utf8.RuneError) && (strings.HasSuffix(before, Placeholder) || strings.HasPrefix(text[f.end:], Placeholder))
}

func codePoint(r rune) string { return fmt.Sprintf("%U", r) }
