package taint

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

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
