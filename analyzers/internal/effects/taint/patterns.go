package taint

import (
	"regexp"
	"regexp/syntax"
	"strings"
	"unicode"

	"github.com/rtakit/rta/analyzers/internal/effects/charset"
	"github.com/rtakit/rta/analyzers/internal/interp/stdlib"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

var (
	// namesDomain finds the end of a domain in a pattern, and listsWords matches one that is a few alternatives.
	namesDomain = regexp.MustCompile(`\\\.(\(|[a-z]{2})`)
	listsWords  = regexp.MustCompile(`^(\(\?i\))?[\w^$()|:?-]+$`)
)

// matches guards the last argument with the decision that a pattern matches it.
func (c call) matches(pattern string, known bool, match value.Decision) {
	text := c.arg(len(c.args) - 1)
	matching, valid := charset.Matching(pattern)
	if !known || !valid {
		c.guard(text, guard{holds: match, mayRuleOut: All})
		c.guard(text, guard{holds: match.Not(), mayRuleOut: All})
		return
	}
	g := guard{holds: match, rulesOut: lacking(matching)}
	switch {
	case listsWords.MatchString(pattern) && g.rulesOut&characters != 0:
		g.rulesOut = All
	case namesDomain.MatchString(pattern):
		g.mayRuleOut = AnyDomain | AnyURL
	}
	if g.rulesOut&characters != 0 && strings.ContainsAny(strings.TrimPrefix(pattern, "(?i)"), "(|") {
		// A pattern with a structure may allow a special character only where it is harmless.
		g.mayRuleOut |= characters &^ Chars("-./")
	}
	c.guard(text, g)
	others, exact := charset.NotMatching(pattern)
	allows := g.rulesOut&characters != 0
	g = guard{holds: match.Not(), rulesOut: lacking(others)}
	if !exact && !allows && !strings.ContainsFunc(withoutSyntax.Replace(pattern), unicode.IsLetter) {
		g.mayRuleOut = All
	}
	c.guard(text, g)
}

// withoutSyntax leaves in a pattern only the letters that it looks for. One that has any is a list of bad words, which keeps nothing out.
var withoutSyntax = strings.NewReplacer("(?i)", "", `\s`, "", `\S`, "", `\w`, "", `\W`, "", `\d`, "", `\b`, "", "a-z", "", "A-Z", "")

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
	c.matches(pattern, true, c.IsNil(c.results).Not())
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
