package sqltext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

// sqlQuoted stands for a string or a quoted name among a statement's words.
const sqlQuoted = "'"

// sqlStatements splits a text into statements of upper-case words and punctuation, without comments.
func sqlStatements(text string) (statements [][]string) {
	var words []string
	for text != "" {
		var word string
		switch word, text = nextSQLWord(text); word {
		case "":
		case ";":
			statements, words = append(statements, words), nil
		default:
			words = append(words, word)
		}
	}
	return append(statements, words)
}

// nextSQLWord takes one token off the text. A comment or a space gives no word.
func nextSQLWord(text string) (word, rest string) {
	first, size := utf8.DecodeRuneInString(text)
	switch {
	case unicode.IsSpace(first):
		return "", text[size:]
	case strings.HasPrefix(text, "--"), strings.HasPrefix(text, "# "):
		return "", after(text, "\n")
	case strings.HasPrefix(text, "/*"):
		return "", after(text[2:], "*/")
	case strings.ContainsRune("'\"`", first):
		return sqlQuoted, afterQuoted(text[1:], text[0])
	case dollarTag(text) != "":
		tag := dollarTag(text)
		return sqlQuoted, after(text[len(tag):], tag)
	case !inSQLWord(first):
		return text[:size], text[size:]
	}
	rest = strings.TrimLeftFunc(text, inSQLWord)
	return strings.ToUpper(text[:len(text)-len(rest)]), rest
}

func inSQLWord(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("_@:"+external.Hole, r)
}

func after(text, end string) string {
	_, rest, _ := strings.Cut(text, end)
	return rest
}

// afterQuoted skips to the closing quote. Dialects disagree on whether a backslash escapes
// one, and so on what is code from there on: the rest of such a text is not read.
func afterQuoted(text string, quote byte) string {
	end := strings.IndexByte(text, quote)
	if end < 0 || strings.HasSuffix(text[:end], `\`) {
		return ""
	}
	return text[end+1:]
}

// dollarTag returns the $$ or $name$ that opens the text.
func dollarTag(text string) string {
	if text[0] != '$' {
		return ""
	}
	rest := strings.TrimLeftFunc(text[1:], func(r rune) bool { return unicode.IsLetter(r) || r == '_' })
	if !strings.HasPrefix(rest, "$") {
		return ""
	}
	return text[:len(text)-len(rest)+1]
}
