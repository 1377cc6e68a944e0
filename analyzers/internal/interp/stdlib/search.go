package stdlib

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// These searches answer for a text with holes when its known parts settle the matter,
// which is how a handler picks out the word that holds a secret.

func isHole(p value.Piece) bool { return p.Hole != nil }

// doubting returns a text with holes, of which some pieces may not be as they are shown.
func (c call) doubting(text value.Value, unsure func(pieces []value.Piece, i int) bool) value.Value {
	return c.Map(text, func(text value.Value) value.Value {
		t, ok := text.(*value.Text)
		if !ok || !value.HasHole(t.Pieces) {
			return text
		}
		pieces := slices.Clone(t.Pieces)
		for i := range pieces {
			pieces[i].Unsure = pieces[i].Unsure || unsure(t.Pieces, i)
		}
		return &value.Text{Origin: t.Origin, Pieces: pieces}
	})
}

// knownStart returns the text before the first hole, and whether that is all of it.
func knownStart(pieces []value.Piece) (start string, whole bool) {
	hole := slices.IndexFunc(value.Sure(pieces), isHole)
	if hole < 0 {
		return value.Spell(pieces), true
	}
	return value.Spell(pieces[:hole]), false
}

func hasPrefix(c call) value.Value {
	start, whole := knownStart(value.PiecesOf(c.arg(0)))
	prefix, known := value.AsString(c.arg(1))
	if known && (whole || len(start) >= len(prefix) || !strings.HasPrefix(prefix, start)) {
		return c.boolean(strings.HasPrefix(start, prefix))
	}
	return c.remembered()
}

func hasSuffix(c call) value.Value {
	pieces := value.Sure(value.PiecesOf(c.arg(0)))
	after := len(pieces)
	for after > 0 && !isHole(pieces[after-1]) {
		after--
	}
	end := value.Spell(pieces[after:])
	suffix, known := value.AsString(c.arg(1))
	if known && (after == 0 || len(end) >= len(suffix) || !strings.HasSuffix(suffix, end)) {
		return c.boolean(strings.HasSuffix(end, suffix))
	}
	return c.remembered()
}

func containsText(c call) value.Value {
	pieces := value.PiecesOf(c.arg(0))
	needle, known := value.AsString(c.arg(1))
	c.Spend(value.Size(pieces) >> 5)
	if known && !strings.Contains(needle, ir.Hole) && strings.Contains(value.Spell(value.Sure(pieces)), needle) {
		return c.boolean(true)
	}
	if u, ok := c.arg(1).(*value.Unknown); ok {
		confidential := value.Through(u.Labels, value.Confidential)
		if slices.ContainsFunc(pieces, func(p value.Piece) bool { return p.Hole == u }) || confidential != nil && slices.Contains(c.Labels(c.arg(0)), confidential[0]) {
			return c.boolean(true)
		}
	}
	return native(strings.Contains)(c)
}

// matchString finds a match in the known start of a text, if the pattern does not ask what follows it.
func matchString(c call) value.Value {
	match := native((*regexp.Regexp).MatchString)
	start, whole := knownStart(value.PiecesOf(c.arg(1)))
	if pattern, known := PatternText(c.arg(0)); known && !whole && start != "" && !strings.ContainsAny(pattern, `$\`) {
		if found, _ := value.AsBool(match(c.with([]value.Value{c.arg(0), c.text(start)}))); found {
			return c.boolean(true)
		}
	}
	return match(c)
}

func cut(c call) value.Value {
	pieces := value.PiecesOf(c.arg(0))
	start, whole := knownStart(pieces)
	separator, known := value.AsString(c.arg(1))
	if at := strings.Index(start, separator); known && !whole && at >= 0 {
		return value.Tuple{value.Join(c.At, value.Cut(pieces, 0, at)), c.rest(pieces, at+len(separator)), c.boolean(true)}
	}
	return native(strings.Cut)(c)
}

func cutPrefix(c call) value.Value {
	pieces := value.PiecesOf(c.arg(0))
	start, whole := knownStart(pieces)
	prefix, known := value.AsString(c.arg(1))
	switch {
	case !known || whole:
	case strings.HasPrefix(start, prefix):
		return value.Tuple{c.rest(pieces, len(prefix)), c.boolean(true)}
	case !strings.HasPrefix(prefix, start):
		return value.Tuple{c.arg(0), c.boolean(false)}
	}
	return native(strings.CutPrefix)(c)
}

func (c call) rest(pieces []value.Piece, from int) value.Value {
	return value.Join(c.At, value.Cut(pieces, from, value.Size(pieces)))
}
