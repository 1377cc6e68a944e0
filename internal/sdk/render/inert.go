package render

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Inert returns text with a visible escape, such as \x1b, in place of each
// character that a terminal would act on or that hides or reorders text.
// Line feeds and tabs stay, and CRLF becomes a line feed.
func Inert(text string) string {
	return replace(strings.ReplaceAll(text, "\r\n", "\n"), activeInBlock, goEscape)
}

// InertLine is [Inert] for text that must stay on one line: it escapes line feeds and tabs too.
func InertLine(text string) string { return replace(text, active, goEscape) }

func active(r rune) bool {
	if r <= unicode.MaxLatin1 {
		return unicode.IsControl(r)
	}
	const firstTag, lastTag = 0xE0000, 0xE007F
	return r == '\u2028' || r == '\u2029' || r >= firstTag && r <= lastTag || unicode.Is(unicode.Bidi_Control, r)
}

func activeInBlock(r rune) bool { return r != '\n' && r != '\t' && active(r) }

func goEscape(char string) string {
	quoted := strconv.QuoteToASCII(char)
	return quoted[1 : len(quoted)-1]
}

// replace escapes the chosen characters of text, and every byte that is not UTF-8.
func replace(text string, chosen func(rune) bool, escape func(char string) string) string {
	var out strings.Builder
	copied := 0
	for i, r := range text {
		if r >= ' ' && r <= '~' || r != utf8.RuneError && !chosen(r) {
			continue
		}
		if _, size := utf8.DecodeRuneInString(text[i:]); r != utf8.RuneError || size == 1 {
			out.WriteString(text[copied:i])
			out.WriteString(escape(text[i : i+size]))
			copied = i + size
		}
	}
	if copied == 0 {
		return text
	}
	out.WriteString(text[copied:])
	return out.String()
}
