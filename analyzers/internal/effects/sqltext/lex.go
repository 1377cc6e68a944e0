package sqltext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

// A token is a word in upper case, a punctuation mark, or the content of quotes or of a comment.
type token struct {
	text  string
	place Place
}

type lexer struct {
	dialect   Dialect
	rest      string
	tokens    []token
	malformed bool
	// versioned is set inside MySQL's /*! */, whose content is code.
	versioned bool
}

func lex(text string, dialect Dialect) (tokens []token, wellFormed bool) {
	l := lexer{dialect: dialect, rest: strings.TrimPrefix(text, "\uFEFF")}
	for l.rest != "" {
		if !l.comment() && !l.quoted() {
			l.bare()
		}
	}
	return l.tokens, !l.malformed
}

func (l *lexer) skip(prefix string) (found bool) {
	l.rest, found = strings.CutPrefix(l.rest, prefix)
	return found
}

// until takes a token that the text end closes.
func (l *lexer) until(end string, place Place) {
	content, rest, closed := strings.Cut(l.rest, end)
	l.tokens, l.rest = append(l.tokens, token{content, place}), rest
	l.malformed = l.malformed || !closed && place != LineComment
}

func (l *lexer) comment() bool {
	switch mysql := l.dialect == MySQL; {
	case mysql && (l.skip("/*!") || l.skip("/*M!")):
		l.rest, l.versioned = strings.TrimLeft(l.rest, "0123456789"), true
	case l.versioned && l.skip("*/"):
		l.versioned = false
	case mysql && strings.HasPrefix(l.rest, "--") && len(l.rest) > 2 && l.rest[2] > ' ':
		return false // two minus signs
	case l.skip("--"), mysql && l.skip("#"):
		l.until("\n", LineComment)
	case l.dialect == Postgres && l.skip("/*"):
		l.nestedComment()
	case l.skip("/*"):
		l.until("*/", BlockComment)
	default:
		return false
	}
	return true
}

func (l *lexer) nestedComment() {
	start, depth := l.rest, 1
	for depth > 0 && l.rest != "" {
		switch {
		case l.skip("/*"):
			depth++
		case l.skip("*/"):
			depth--
		default:
			l.rest = l.rest[1:]
		}
	}
	l.tokens = append(l.tokens, token{start[:len(start)-len(l.rest)], BlockComment})
	l.malformed = l.malformed || depth > 0
}

func (l *lexer) quoted() bool {
	switch tag := dollarTag(l.rest); {
	case l.dialect == Postgres && (l.skip("E'") || l.skip("e'")):
		l.closeQuote('\'', SingleQuoted, true)
	case l.skip("'"):
		l.closeQuote('\'', SingleQuoted, l.dialect == MySQL)
	case l.skip(`"`):
		l.closeQuote('"', DoubleQuoted, l.dialect == MySQL)
	case l.skip("`"):
		l.closeQuote('`', Backticked, false)
		l.malformed = l.malformed || l.dialect == Postgres
	case tag != "" && l.skip(tag):
		l.until(tag, DollarQuoted)
		l.malformed = l.malformed || l.dialect != Postgres
	default:
		return false
	}
	return true
}

func (l *lexer) closeQuote(quote byte, place Place, backslashEscapes bool) {
	for i := 0; i < len(l.rest); i++ {
		switch c := l.rest[i]; {
		case c == '\\' && backslashEscapes, c == quote && i+1 < len(l.rest) && l.rest[i+1] == quote:
			i++
		case c == quote:
			l.tokens, l.rest = append(l.tokens, token{l.rest[:i], place}), l.rest[i+1:]
			return
		}
	}
	l.tokens, l.rest, l.malformed = append(l.tokens, token{l.rest, place}), "", true
}

func (l *lexer) bare() {
	first, size := utf8.DecodeRuneInString(l.rest)
	// SQL Server names its temporary tables with a #. No dialect but MySQL can start a text with one.
	if inWord(first) || first == '#' {
		size = len(l.rest) - len(strings.TrimLeftFunc(l.rest[size:], inWord))
		l.malformed = l.malformed || first == '#' && len(l.tokens) == 0
	}
	if !unicode.IsSpace(first) {
		l.tokens = append(l.tokens, token{strings.ToUpper(l.rest[:size]), Bare})
	}
	l.rest = l.rest[size:]
}

func inWord(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("_@$"+external.Hole, r)
}

// dollarTag returns the $$ or $name$ that opens the text.
func dollarTag(text string) string {
	if text[0] != '$' {
		return ""
	}
	rest := strings.TrimLeftFunc(text[1:], func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' })
	if !strings.HasPrefix(rest, "$") || unicode.IsDigit(rune(text[1])) {
		return ""
	}
	return text[:len(text)-len(rest)+1]
}
