package stdlib

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

func applyReplacer(c call) value.Value {
	r, ok := c.arg(0).(*value.Hidden)
	if !ok || len(r.Values)%2 != 0 {
		return c.mixture(c.arg(1))
	}
	return c.replace(c.arg(1), r.Values, c.integer(-1))
}

// replace puts the second of each pair in place of the first, up to limit times.
func (c call) replace(text value.Value, pairs []value.Value, limit value.Value) value.Value {
	pieces := value.PiecesOf(text)
	s, known := knownStart(pieces)
	remaining, limited := value.AsInt(limit)
	if !known && limited && remaining == 1 && len(pairs) == 2 {
		// The only match to replace comes before any hole.
		old, _ := value.AsString(pairs[0])
		s, known = value.Spell(pieces), strings.Contains(s, old)
	}
	var olds []string
	for pair := range slices.Chunk(pairs, 2) {
		old, ok := value.AsString(pair[0])
		known, olds = known && ok && old != "", append(olds, old)
	}
	if !known || !limited {
		return c.afterReplacing(text, pairs)
	}
	c.Spend(len(s) * len(olds) >> 3)
	kept := 0
	var parts []value.Value
	for at := 0; at < len(s) && remaining != 0; {
		i := slices.IndexFunc(olds, func(old string) bool { return strings.HasPrefix(s[at:], old) })
		if i < 0 {
			at++
			continue
		}
		c.Spend(len(pieces))
		parts = append(parts, value.Join(c.At, value.Cut(pieces, kept, at)), pairs[2*i+1])
		at, kept, remaining = at+len(olds[i]), at+len(olds[i]), remaining-1
	}
	return c.Concat(c.At, append(parts, value.Join(c.At, value.Cut(pieces, kept, len(s))))...)
}

// afterReplacing returns an unknown text that holds what the text did, but for what is replaced.
func (c call) afterReplacing(text value.Value, pairs []value.Value) value.Value {
	u := c.Unknown(c.At, append([]value.Value{text}, pairs...)...)
	labels := c.Labels(text)
	for pair := range slices.Chunk(pairs, 2) {
		if c.Confidential(pair[0]) {
			return u
		}
		labels = value.Union(labels, c.Labels(pair[1]))
	}
	u.Labels = labels
	return u
}
