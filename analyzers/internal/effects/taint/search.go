package taint

import (
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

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

// inList is for a list that is long or not known. Any other has each of its elements compared.
func inList(c call) {
	if list, known := c.arg(0).(value.Slice); known && !list.Open && list.Len <= c.Bounds.Alternatives {
		return
	}
	for _, absent := range c.notFound() {
		c.equal(absent.Not(), c.arg(1), c.arg(0))
		if sought, _ := c.text(1); sought == ".." {
			c.guard(c.arg(0), guard{holds: absent, rulesOut: dots})
		}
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
