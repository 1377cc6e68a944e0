package charset

import (
	"cmp"
	"regexp/syntax"
	"slices"
	"unicode"
)

// Set is a set of characters. The zero Set is empty.
type Set struct{ spans []span }

// A span holds both its ends. Those of a Set are sorted, and neither overlap nor touch.
type span struct{ low, high rune }

var everything = Set{[]span{{0, unicode.MaxRune}}}

// Has reports whether a character is in the set.
func (s Set) Has(c rune) bool {
	return slices.ContainsFunc(s.spans, func(sp span) bool { return sp.low <= c && c <= sp.high })
}

func (s Set) union(other Set) (all Set) {
	spans := slices.Concat(s.spans, other.spans)
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.low, b.low) })
	for _, sp := range spans {
		if n := len(all.spans); n > 0 && sp.low <= all.spans[n-1].high+1 {
			all.spans[n-1].high = max(all.spans[n-1].high, sp.high)
		} else {
			all.spans = append(all.spans, sp)
		}
	}
	return all
}

func (s Set) complement() (rest Set) {
	next := rune(0)
	for _, sp := range s.spans {
		if sp.low > next {
			rest.spans = append(rest.spans, span{next, sp.low - 1})
		}
		next = sp.high + 1
	}
	if next <= unicode.MaxRune {
		rest.spans = append(rest.spans, span{next, unicode.MaxRune})
	}
	return rest
}

func (s Set) without(other Set) Set { return s.complement().union(other).complement() }

// consumed returns the characters that an instruction takes, which are none for one that only leads on.
func consumed(inst *syntax.Inst) (s Set) {
	for i := 0; i+1 < len(inst.Rune); i += 2 {
		s.spans = append(s.spans, span{inst.Rune[i], inst.Rune[i+1]})
	}
	if len(inst.Rune) != 1 {
		return s
	}
	c := inst.Rune[0]
	for variant := c; ; {
		s = s.union(Set{[]span{{variant, variant}}})
		if variant = unicode.SimpleFold(variant); variant == c || syntax.Flags(inst.Arg)&syntax.FoldCase == 0 {
			return s
		}
	}
}
