package taint

import (
	"regexp"
	"strings"
	"unicode"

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
		"slices Contains Index":         inList,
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
		"net ParseIP":           func(c call) { c.guard(c.arg(0), guard{holds: c.IsNil(c.results).Not(), rulesOut: beyondAddress}) },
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
	c.guard(c.start(), guard{holds: absolute.Not(), rulesOut: LeadingSlash})
	c.guard(c.start(), guard{holds: absolute, rulesOut: LeadingDash})
}

// start returns the unknown that the first argument starts with, or nil.
func (c call) start() value.Value {
	if pieces := value.PiecesOf(c.arg(0)); len(pieces) > 0 && pieces[0].Hole != nil {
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
	c.guard(c.start(), g)
	if strings.Trim(prefix, "-") == "" && len(prefix) == 1 || prefix == "/" {
		c.guard(c.start(), guard{holds: has.Not(), rulesOut: starting(Chars(prefix))})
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
