package taint

import (
	"net/url"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// transforms holds the functions that make a text, or a list of them, from a text.
func transforms() map[string]rule {
	same := link{unchanged, unchanged}
	return map[string]rule{
		"strings ToLower ToUpper ToTitle Title Clone ToValidUTF8": edits(same),
		"bytes ToLower ToUpper Clone":                             edits(same),
		"strings TrimSpace":                                       edits(link{trimmed, unchanged}),
		"strings Trim TrimLeft TrimRight TrimPrefix TrimSuffix":   trims,
		"strings TrimFunc TrimLeftFunc TrimRightFunc":             edits(link{step: inPart}),
		"strings CutPrefix":                                       func(c call) { c.hasPrefix(c.Truth(c.result(1))); trims(c) },
		"strings CutSuffix":                                       trims,
		"strings Cut":                                             cuts,
		"strings Split SplitSeq SplitN SplitAfter SplitAfterN SplitAfterSeq Lines FieldsFunc FieldsFuncSeq": splits,
		"strings Fields FieldsSeq": transform(0, link{step: then(inPart, dropping(Chars(spaces)))}),
		"strings Repeat":           transform(0, link{step: unchanged}),
		"strings Join":             joins,
		"strings Replace ReplaceAll": func(c call) {
			limit, _ := value.AsInt(c.arg(3))
			c.replaces(0, c.args[1:3], c.callee.Name == "ReplaceAll" || limit < 0)
		},
		"strings.Replacer Replace": usesReplacer,
		"strings Map":              mapsCharacters,
		"regexp.Regexp ReplaceAllString ReplaceAllLiteralString":                          replacesMatches,
		"regexp.Regexp FindString FindStringSubmatch FindAllString FindAllStringSubmatch": findsMatches,
		"regexp.Regexp Split ReplaceAllStringFunc":                                        transform(1, link{step: inPart}),
		"regexp QuoteMeta":                      edits(link{step: unchanged}),
		"strconv Quote QuoteToASCII":            quotes,
		"strconv Unquote":                       transform(0, link{step: decoded}),
		"html UnescapeString":                   transform(0, link{step: decoded}),
		"net/url QueryUnescape PathUnescape":    transform(0, link{step: decoded}),
		"encoding/base64.Encoding DecodeString": transform(1, link{step: decoded}),
		"net/url PathEscape":                    escapes(url.PathEscape),
		"net/url QueryEscape":                   escapes(url.QueryEscape),
		"os ExpandEnv":                          transform(0, link{step: unchanged}),
		"net SplitHostPort":                     transform(0, link{unchanged, unchanged}),
	}
}

// transform is the rule of a function whose first result is made from one argument.
func transform(from int, how link) rule {
	return func(c call) { c.derive(0, from, how) }
}

func (c call) derive(result, from int, how link) {
	c.each(result, func(u *value.Unknown) {
		c.strandsIn(c.arg(from))
		relabel(u, c.derived(c.collapse(c.arg(from)), u, how))
	})
}

// edits is transform for a function that leaves the known pieces of its first argument in their places.
func edits(how link) rule {
	return func(c call) { c.edit(0, how, func(known string) string { return known }) }
}

func (c call) edit(from int, how link, change func(string) string) {
	text := c.arg(from)
	if u, ok := text.(*value.Unknown); ok && c.shapes[u] != nil {
		text = c.shapes[u]
	}
	if isLoneHole(text) {
		c.derive(0, from, how)
		return
	}
	c.each(0, func(result *value.Unknown) {
		c.reshape(result, c.Map(text, func(text value.Value) value.Value { return c.edited(text, how, change) }))
	})
}

func (c call) edited(text value.Value, how link, change func(string) string) value.Value {
	pieces := slices.Clone(value.PiecesOf(text))
	for i, piece := range pieces {
		if pieces[i].Text = change(piece.Text); piece.Hole != nil && c.Holds(piece.Hole) {
			c.own(piece.Hole)
			pieces[i].Hole = piece.Hole.Elem()
			relabel(pieces[i].Hole, c.derived(piece.Hole.Labels, pieces[i].Hole, how))
		}
	}
	return value.Join(c.at, pieces)
}

// trimmed is the step that drops the spaces at a text's ends.
func trimmed(h Hazards) Hazards {
	if h&Chars(spaces) == 0 {
		return h
	}
	return inPart(h)
}

func trims(c call) {
	set, known := c.text(1)
	how := link{inPart, func(gone Hazards) Hazards { return gone &^ (Chars(set) | starting(Chars(set))) }}
	switch name := c.callee.Name; {
	case strings.HasSuffix(name, "Suffix"), name == "TrimRight":
		how.step = unchanged
	case !strings.HasSuffix(name, "Prefix"):
		how.step = then(inPart, dropping(starting(Chars(set))))
	}
	if !known {
		how.tells = nil
	}
	c.edit(0, how, func(text string) string { return text })
}

// quotes follows Go's quoting, whose backslash only some languages take for an escape.
func quotes(c call) {
	c.each(0, func(result *value.Unknown) {
		quote := value.NewText(c.at, `"`)
		c.reshape(result, c.Concat(c.at, quote, c.arg(0), quote))
	})
}

// escapes is the rule of a function that leaves some special characters as they are, and encodes the rest.
func escapes(escape func(string) string) rule {
	kept := charsWhere(func(r rune) bool { return escape(string(r)) == string(r) })
	return transform(0, link{step: dropping(characters&^kept | dots | SlashedQuote)})
}
