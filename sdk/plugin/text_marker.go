package plugin

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The markers as skeleton reduces them.
const (
	openingSkeleton = "thetextbelowiswrittenbythepluginnotbyrta"
	closingSkeleton = "endofpluginwrittentext"
)

// markers finds the first imitation of each framing marker.
func markers(text string) []span {
	var found []span
	reduced := skeleton(text)
	for _, marker := range []string{openingSkeleton, closingSkeleton} {
		if i := strings.Index(reduced, marker); i >= 0 {
			found = append(found, span{source(text, i).start, source(text, i+len(marker)-1).end})
		}
	}
	return found
}

// skeleton keeps only the letters and digits of text, in their plainest form.
func skeleton(text string) string {
	reduced := make([]byte, 0, len(text))
	for _, r := range text {
		reduced = appendSkeleton(reduced, r)
	}
	return string(reduced)
}

func appendSkeleton(reduced []byte, r rune) []byte {
	if r < utf8.RuneSelf {
		return appendFolded(reduced, r)
	}
	for _, part := range norm.NFKD.String(string(r)) {
		reduced = appendFolded(reduced, part)
	}
	return reduced
}

func appendFolded(reduced []byte, r rune) []byte {
	if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
		return reduced
	}
	return utf8.AppendRune(reduced, unicode.ToLower(unicode.ToUpper(r)))
}

// source returns the character of text that gave its skeleton the byte at offset.
func source(text string, offset int) span {
	for i, r := range text {
		if offset -= len(appendSkeleton(nil, r)); offset < 0 {
			return span{i, i + utf8.RuneLen(r)}
		}
	}
	return span{len(text), len(text)}
}

// checkSplitMarker finds a marker that forms only when an agent reads the summary and the text after it.
func (c *capabilityCheck) checkSplitMarker() {
	basis := c.at.members("Agent")
	if c.Agent == "" {
		basis = c.at.members("Agent", "Description")
	}
	for _, m := range markers(c.Summary + "\n" + c.AgentText()) {
		if m.start < len(c.Summary) && m.end > len(c.Summary) {
			c.fail(ruleMarker, c.at.Field("Summary"), "the summary and the text after it together imitate the line with which rta frames a plugin's text: reword them").
				given(basis...).cover(c.Summary, span{m.start, len(c.Summary)})
		}
	}
}
