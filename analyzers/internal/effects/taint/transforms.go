package taint

import (
	"net/url"
	"regexp/syntax"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/charset"
	"github.com/rtakit/rta/analyzers/internal/interp/stdlib"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// transforms holds the functions that make a text, or a list of them, from a text.
func transforms() map[string]rule {
	same := link{unchanged, unchanged}
	return map[string]rule{
		"strings ToLower ToUpper ToTitle Title Clone ToValidUTF8": edits(0, same),
		"bytes ToLower ToUpper Clone":                             edits(0, same),
		"strings TrimSpace":                                       edits(0, link{trimmed, unchanged}),
		"strings Trim TrimLeft TrimRight TrimPrefix TrimSuffix":   trims,
		"strings TrimFunc TrimLeftFunc TrimRightFunc":             edits(0, link{step: inPart}),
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
		"regexp QuoteMeta":                      edits(0, link{step: unchanged}),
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

// edits is transform for a function that leaves the known pieces of a text in their places.
func edits(from int, how link) rule {
	return func(c call) { c.edit(from, how, func(known string) string { return known }) }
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

// separated returns the hazards that go with a separator.
func (c call) separated() Hazards {
	if separator, _ := c.text(1); len(separator) == 1 {
		return Chars(separator)
	}
	return 0
}

func cuts(c call) {
	c.derive(0, 0, link{step: dropping(c.separated())})
	c.derive(1, 0, link{step: inPart})
	c.guard(c.arg(0), guard{holds: c.Truth(c.result(2)).Not(), rulesOut: c.separated()})
}

func splits(c call) {
	if name := c.callee.Name; name != "Split" && name != "SplitSeq" {
		c.derive(0, 0, link{step: inPart})
		return
	}
	separator := c.separated()
	c.derive(0, 0, link{then(inPart, dropping(separator)), func(gone Hazards) Hazards { return gone &^ (separator | starting(separator)) }})
}

// joins gives the hole that stands for a run of elements the shape of one of each kind.
func joins(c call) {
	var gaps []*value.Gap
	for _, raw := range c.Elems(c.arg(0)) {
		if gap, ok := raw.(*value.Gap); ok && c.Holds(gap) {
			gaps = append(gaps, gap)
		}
	}
	for _, hole := range c.holes(c.results) {
		if len(gaps) == 0 || c.answered[hole] || !c.standsFor(hole, gaps[0]) {
			continue
		}
		var parts []value.Value
		for _, elem := range gaps[0].Of {
			if c.separated() == Chars("/") {
				elem = c.stepped(elem, "rejoined", withSlashes)
			}
			parts = append(parts, c.arg(1), elem)
		}
		c.reshape(hole, c.Concat(c.at, parts[1:]...))
		c.answered[hole], gaps = true, gaps[1:]
	}
}

// standsFor reports whether a hole in a joined text is new, and so is not an element of the list.
func (c call) standsFor(hole *value.Unknown, gap *value.Gap) bool {
	return hole.Approximate == gap.Approximate && !slices.Contains(c.holes(c.arg(0)), hole)
}

func usesReplacer(c call) {
	if replacer, known := c.arg(0).(*value.Hidden); known && len(replacer.Values)%2 == 0 {
		c.replaces(1, replacer.Values, true)
	}
}

// replaces follows a text in which the second of each pair takes the place of the first.
func (c call) replaces(from int, pairs []value.Value, everywhere bool) {
	var texts []string
	for _, v := range pairs {
		text, known := value.AsString(c.Resolve(v))
		if texts = append(texts, text); !known {
			return
		}
	}
	replacing := func(h Hazards) Hazards {
		after := h
		for pair := range slices.Chunk(texts, 2) {
			gone, added := replacement(pair[0], pair[1])
			if !everywhere {
				gone = 0
			}
			if after = after.without(gone); h&Chars(pair[0]) == Chars(pair[0]) && h&Free != 0 {
				after |= added
			}
		}
		if slices.Contains(texts, "") {
			return inPart(after)
		}
		return after
	}
	c.edit(from, link{step: replacing}, strings.NewReplacer(texts...).Replace)
}

// replacement returns the hazards that replacing one text by another takes away, and those that it brings.
func replacement(old, by string) (gone, added Hazards) {
	switch {
	case old == "'" && by == `\'`:
		return Chars(old), SlashedQuote
	case old == "'" && (by == "''" || by == `'\''` || by == `'"'"'`):
		return Chars(old) | SlashedQuote, 0
	case len(old) == 1 && (by == old+old || by == `\`+old):
		return Chars(old), 0
	case len(old) == 1 && !strings.Contains(by, old):
		return Chars(old), Chars(by)
	case old == ".." && !strings.Contains(by, "."):
		return dots, 0
	}
	return 0, 0
}

func mapsCharacters(c call) {
	var left Hazards
	for _, r := range specials + "a0é" {
		mapped, known := value.AsInt(c.try(c.arg(0), value.Int{N: int64(r)}))
		if !known {
			c.doubtfully(1)
			return
		}
		left |= Chars(string(rune(mapped)))
	}
	c.derive(0, 1, link{step: within(left)})
}

// within is the step to a text whose only special characters are some.
func within(chars Hazards) step {
	return func(h Hazards) Hazards { return inPart(h.without(characters&^chars | SlashedQuote)) }
}

// doubtfully follows a text through a function that may make it harmless.
func (c call) doubtfully(from int) {
	c.derive(0, from, link{step: inPart})
	c.guard(c.result(0), guard{holds: value.Always, mayRuleOut: All})
}

func replacesMatches(c call) {
	pattern, known := stdlib.PatternText(c.arg(0))
	by, alsoKnown := c.text(2)
	left, exact := charset.NotMatching(pattern)
	if !known || !alsoKnown || !exact || strings.Contains(by, "$") {
		c.doubtfully(1)
		return
	}
	c.derive(0, 1, link{step: within(charsWhere(left.Anywhere.Has) | Chars(by))})
}

func findsMatches(c call) {
	pattern, known := stdlib.PatternText(c.arg(0))
	parsed, err := syntax.Parse(pattern, syntax.Perl)
	if !known || err != nil {
		c.doubtfully(1)
		return
	}
	gone := lackedByGroups(parsed, true)
	c.derive(0, 1, link{step: then(inPart, dropping(gone))})
	if parsed.MaxCap() > 0 {
		// Which group is taken is not followed, and one may lack what another has.
		c.guard(c.result(0), guard{holds: value.Always, mayRuleOut: lackedByAnyGroup(parsed)})
	}
	c.args = c.args[:2]
	c.matches(pattern, true, c.IsZero(c.results).Not())
}

// lackedByGroups returns the hazards that neither a match nor any of its groups can have.
func lackedByGroups(re *syntax.Regexp, whole bool) Hazards {
	gone := All
	if whole || re.Op == syntax.OpCapture {
		gone = lackedBy(re)
	}
	for _, sub := range re.Sub {
		gone &= lackedByGroups(sub, false)
	}
	return gone
}

func lackedByAnyGroup(re *syntax.Regexp) (gone Hazards) {
	if re.Op == syntax.OpCapture {
		gone = lackedBy(re)
	}
	for _, sub := range re.Sub {
		gone |= lackedByAnyGroup(sub)
	}
	return gone
}

func lackedBy(re *syntax.Regexp) Hazards {
	texts, _ := charset.Matching(`\A(?:` + re.String() + `)\z`)
	return lacking(texts)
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
