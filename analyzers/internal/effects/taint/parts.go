package taint

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// separated returns the hazards that go with a separator.
func (c call) separated() Hazards {
	if separator, _ := c.text(1); len(separator) == 1 {
		return Chars(separator)
	}
	return 0
}

// divide is derive for a result that is a part of the first argument, or a list of its parts.
func (c call) divide(result int, how link) {
	c.derive(result, 0, how)
	if part, ok := c.result(result).(*value.Unknown); ok {
		for _, s := range c.own(part) {
			s.isPart = true
		}
	}
}

func cuts(c call) {
	c.divide(0, link{step: dropping(c.separated())})
	c.divide(1, link{step: inPart})
	c.guard(c.arg(0), guard{holds: c.Truth(c.result(2)).Not(), rulesOut: c.separated()})
}

func splits(c call) {
	if name := c.callee.Name; name != "Split" && name != "SplitSeq" {
		c.divide(0, link{step: inPart})
		return
	}
	separator := c.separated()
	c.divide(0, link{then(inPart, dropping(separator)), func(gone Hazards) Hazards { return gone &^ (separator | starting(separator)) }})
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
