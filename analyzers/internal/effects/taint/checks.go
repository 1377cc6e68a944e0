package taint

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/rtakit/rta/analyzers/internal/effects/charset"
	"github.com/rtakit/rta/analyzers/internal/interp/stdlib"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// checks holds the functions whose answer says something of a text, each entry under a package or type and then its functions.
func checks() map[string]rule {
	all := map[string]rule{
		"strings HasPrefix": func(c call) { c.hasPrefix(c.Truth(c.results)) },
		"strings HasSuffix": hasSuffix,
		"strings Contains Index LastIndex Count ContainsRune IndexRune IndexByte LastIndexByte": searches(needle),
		"strings ContainsAny IndexAny LastIndexAny":                                             searches(anyOf),
		"strings ContainsFunc IndexFunc LastIndexFunc":                                          searches(satisfying),
		"strings EqualFold":             func(c call) { c.Compared(c.Truth(c.results), c.arg(0), c.arg(1)) },
		"slices Contains":               inList,
		"slices ContainsFunc IndexFunc": searchesList,
		"regexp MatchString Match":      func(c call) { pattern, known := c.text(0); c.matches(pattern, known, c.Truth(c.result(0))) },
		"regexp.Regexp MatchString Match": func(c call) {
			pattern, known := stdlib.PatternText(c.arg(0))
			c.matches(pattern, known, c.Truth(c.results))
		},
		"path/filepath IsLocal": whenTrue(dots | LeadingSlash),
		"io/fs ValidPath":       whenTrue(dots | LeadingSlash),
		"go/token IsIdentifier": whenTrue(characters),
		"path/filepath IsAbs":   isAbsolute,
		"path IsAbs":            isAbsolute,
		"net ParseIP":           func(c call) { c.guard(c.arg(0), guard{holds: c.IsZero(c.results).Not(), rulesOut: beyondAddress}) },
		"net ParseCIDR":         parses(0, beyondAddress),
		"net/netip ParseAddr ParsePrefix ParseAddrPort":        parses(0, beyondAddress),
		"time Parse ParseInLocation":                           parses(1, All),
		"time ParseDuration":                                   parses(0, All),
		"encoding/hex DecodeString":                            parses(0, All),
		"github.com/google/uuid Parse Validate":                parses(0, All),
		"strconv Atoi ParseInt ParseUint ParseFloat ParseBool": parses(0, All),
	}
	for name, passes := range map[string]func(rune) bool{
		"IsLetter": unicode.IsLetter, "IsDigit": unicode.IsDigit, "IsNumber": unicode.IsNumber, "IsLower": unicode.IsLower, "IsUpper": unicode.IsUpper,
		"IsSpace": unicode.IsSpace, "IsPunct": unicode.IsPunct, "IsSymbol": unicode.IsSymbol, "IsControl": unicode.IsControl, "IsPrint": unicode.IsPrint,
	} {
		all["unicode "+name] = func(c call) { c.testsCharacter(c.arg(0), c.Truth(c.results), passes) }
	}
	return all
}

// beyondAddress is what an IP address cannot do. It can still be any machine's.
const beyondAddress = All &^ AnyDomain

func whenTrue(gone Hazards) rule {
	return func(c call) { c.guard(c.arg(0), guard{holds: c.Truth(c.results), rulesOut: gone}) }
}

// parses is the rule of a function that gives no error only for text of a harmless form.
func parses(at int, gone Hazards) rule {
	return func(c call) { c.guard(c.arg(at), guard{holds: c.IsZero(c.result(-1)), rulesOut: gone}) }
}

func isAbsolute(c call) {
	absolute := c.Truth(c.results)
	c.guard(c.start(0), guard{holds: absolute.Not(), rulesOut: LeadingSlash})
	c.guard(c.start(0), guard{holds: absolute, rulesOut: LeadingDash})
}

// start returns the unknown that an argument starts with, or nil.
func (c call) start(i int) value.Value {
	if pieces := value.PiecesOf(c.arg(i)); len(pieces) > 0 && pieces[0].Hole != nil {
		return pieces[0].Hole
	}
	return nil
}

// pinsHost matches the start of a URL that leaves no choice of host.
var pinsHost = regexp.MustCompile(`^([^/]*://[^/]+|[^/:]+)/`)

func (c call) hasPrefix(has value.Decision) {
	if c.Holds(c.arg(1)) {
		return
	}
	prefix, known := c.text(1)
	spelled := value.Spell(value.PiecesOf(c.arg(1)))
	if spelled == "" {
		return
	}
	g := guard{holds: has, rulesOut: LeadingDash &^ starting(Chars(spelled[:1]))}
	switch {
	case pinsHost.MatchString(spelled):
		g.rulesOut |= AnyURL
	case !known:
		g.mayRuleOut |= AnyURL
	}
	c.guard(c.start(0), g)
	if strings.Trim(prefix, "-") == "" && len(prefix) == 1 || prefix == "/" {
		c.guard(c.start(0), guard{holds: has.Not(), rulesOut: starting(Chars(prefix))})
	}
	c.underDirectory(has, spelled)
}

func hasSuffix(c call) {
	suffix := value.Spell(value.PiecesOf(c.arg(1)))
	switch _, known := c.text(1); {
	case strings.HasPrefix(suffix, ".") && !c.Holds(c.arg(1)):
		c.guard(c.arg(0), guard{holds: c.Truth(c.results), rulesOut: AnyDomain})
	case !known:
		c.guard(c.arg(0), guard{holds: c.Truth(c.results), mayRuleOut: AnyDomain})
	}
}

// A sought gives the hazards that a search finds, if that can be told.
type sought func(call) (found Hazards, known bool)

// searches is the rule of a function that looks for its second argument in its first.
func searches(what sought) rule {
	return func(c call) {
		if set, known := c.text(0); known {
			for _, absent := range c.notFound() {
				c.testsCharacter(c.arg(1), absent, func(r rune) bool { return !strings.ContainsRune(set, r) })
			}
			c.unjudgedUnlessCharacter()
			return
		}
		found, known := what(c)
		if !known {
			c.unjudged(value.Tuple(c.args))
			return
		}
		for _, absent := range c.notFound() {
			c.guard(c.arg(0), guard{holds: absent, rulesOut: found})
		}
	}
}

// unjudgedUnlessCharacter is for a search for an agent's text in a constant, which may be a list of what is allowed.
func (c call) unjudgedUnlessCharacter() {
	if name := c.callee.Name; !strings.HasSuffix(name, "Rune") && !strings.HasSuffix(name, "Byte") {
		for _, absent := range c.notFound() {
			c.guard(c.arg(1), guard{holds: absent.Not(), mayRuleOut: All})
		}
	}
}

// notFound returns the ways of asking whether a search found nothing.
func (c call) notFound() []value.Decision {
	u, unknown := c.results.(*value.Unknown)
	switch {
	case strings.HasPrefix(c.callee.Name, "Contains"):
		return []value.Decision{c.Truth(c.results).Not()}
	case !unknown:
		return []value.Decision{c.Equal(c.results, value.Int{N: -1})}
	case c.callee.Name == "Count":
		return []value.Decision{c.Below(u, 1), c.IsZero(u)}
	}
	return []value.Decision{c.Below(u, 0), c.Equal(u, value.Int{N: -1})}
}

func needle(c call) (Hazards, bool) {
	if n, isCharacter := c.arg(1).(value.Int); isCharacter {
		return Chars(string(rune(n.N))), true
	}
	switch text, known := c.text(1); {
	case text == "..", text == "../":
		return dots, true
	case len(text) == 1:
		return Chars(text), true
	default:
		return 0, known
	}
}

func anyOf(c call) (Hazards, bool) {
	set, known := c.text(1)
	return Chars(set), known
}

func satisfying(c call) (found Hazards, known bool) {
	known = true
	found = charsWhere(func(r rune) bool {
		is, decided := value.AsBool(c.try(c.arg(1), value.Int{N: int64(r)}))
		known = known && decided
		return is
	})
	return found, known
}

// try returns what a function gives for an argument, and undoes whatever else it does.
func (c call) try(fn, arg value.Value) value.Value {
	before := c.Save()
	result := c.Resolve(c.Apply(fn, []value.Value{arg}, 1, c.at.At))
	c.State = before
	return result
}

func (c call) testsCharacter(v value.Value, holds value.Decision, passes func(rune) bool) {
	if u, ok := v.(*value.Unknown); ok {
		c.characterOf(u).tests = append(c.characterOf(u).tests, characterTest{holds, passes})
	}
}

// inList is for a list that is not known. One that is has each of its elements compared.
func inList(c call) {
	if isLoneHole(c.arg(0)) {
		c.equal(c.Truth(c.results), c.arg(1), c.arg(0))
	}
}

// searchesList learns what a list lacks if no element passes a test.
func searchesList(c call) {
	list, ok := c.arg(0).(*value.Unknown)
	if !ok {
		return
	}
	l, elem := &loop{Tracker: c.Tracker, whole: list}, list.Elem()
	c.Suppose(c.Truth(c.try(c.arg(1), elem)).Not(), func() { l.Passed(elem) })
	for _, absent := range c.notFound() {
		c.guard(list, guard{holds: absent, rulesOut: All &^ l.survives.May, mayRuleOut: All &^ l.survives.Sure})
	}
}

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
