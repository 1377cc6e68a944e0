package stdlib

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// stringModels are those that keep origins, or that can work on a text with holes.
func stringModels() map[string]model {
	return map[string]model{
		"strings.Join":             pure(func(c call) value.Value { return c.join(c.arg(0), c.arg(1)) }),
		"strings.Cut":              pure(splitEntry(cut)),
		"strings.Split":            pure(splitEntry(split)),
		"strings.SplitN":           pure(splitEntry(native(strings.SplitN))),
		"strings.Fields":           pure(fields),
		"strings.Repeat":           pure(repeat),
		"strings.HasPrefix":        pure(hasPrefix),
		"strings.HasSuffix":        pure(hasSuffix),
		"strings.Contains":         pure(containsText),
		"strings.CutPrefix":        pure(cutPrefix),
		"strings.TrimSpace":        pure(trimSpace),
		"strings.ToUpper":          pure(mapPieces(strings.ToUpper)),
		"strings.ToLower":          pure(mapPieces(strings.ToLower)),
		"strings.Replace":          pure(func(c call) value.Value { return c.replace(c.arg(0), c.Args[1:3], c.arg(3)) }),
		"strings.ReplaceAll":       pure(func(c call) value.Value { return c.replace(c.arg(0), c.Args[1:3], c.integer(-1)) }),
		"strings.NewReplacer":      func(c call) value.Value { return &value.Hidden{Origin: c.At, Values: c.Elems(c.arg(0))} },
		"strings.Replacer.Replace": pure(applyReplacer),
		"strings.Replacer.WriteString": func(c call) value.Value {
			return c.writeTo(c.arg(1), pure(applyReplacer)(c.with([]value.Value{c.arg(0), c.arg(2)})))
		},
		"regexp.Regexp.MatchString": pure(matchString),
		"path.Join":                 pure(joinPath),
		"path/filepath.Join":        pure(joinPath),
		"path/filepath.Clean":       pure(cleanPath),
		"path/filepath.Abs":         pure(absolutePath),
		"path/filepath.FromSlash":   func(c call) value.Value { return c.arg(0) },
		"path/filepath.ToSlash":     func(c call) value.Value { return c.arg(0) },
		"net.JoinHostPort":          pure(joinHostPort),
		"bytes.TrimSpace":           pure(trimBytes),
	}
}

func (c call) join(list, separator value.Value) value.Value {
	var parts []value.Value
	for i, raw := range c.Elems(list) {
		if i > 0 {
			parts = append(parts, separator)
		}
		switch raw.(type) {
		case *value.Gap, *value.Shuffled:
			hole := c.Opaque(raw)
			hole.Labels = c.Labels(raw)
			raw = hole
		}
		parts = append(parts, raw)
	}
	return c.Concat(c.At, parts...)
}

func repeat(c call) value.Value {
	pieces := value.PiecesOf(c.arg(0))
	count, known := value.AsInt(c.arg(1))
	size := int64(value.Size(pieces))
	switch {
	case !known || count < 0:
		return c.external()
	case count > interp.MaxText || count*size > interp.MaxText:
		return interp.TooLong(c.At)
	case count*int64(len(pieces)) > 1<<8 && !value.HasHole(pieces):
		c.Spend(int(count*size) >> 4)
		return c.text(strings.Repeat(value.Spell(pieces), int(count)))
	}
	return c.Text(c.At, slices.Repeat(pieces, int(count)))
}

func trimSpace(c call) value.Value {
	pieces := value.PiecesOf(c.arg(0))
	if len(pieces) == 1 && pieces[0].Hole != nil {
		return c.remembered()
	}
	s := value.Spell(pieces)
	start := len(s) - len(strings.TrimLeftFunc(s, unicode.IsSpace))
	return c.doubting(value.Join(c.At, value.Cut(pieces, start, start+len(strings.TrimSpace(s)))), mayBeTrimmed)
}

// mayBeTrimmed reports whether a piece may have space at an end of the text, since the holes beside it may be blank.
func mayBeTrimmed(pieces []value.Piece, i int) bool {
	isWord := func(p value.Piece) bool { return strings.TrimSpace(p.Text) != "" }
	p := pieces[i]
	return (isHole(p) || strings.TrimLeftFunc(p.Text, unicode.IsSpace) != p.Text) && !slices.ContainsFunc(pieces[:i], isWord) ||
		(isHole(p) || strings.TrimRightFunc(p.Text, unicode.IsSpace) != p.Text) && !slices.ContainsFunc(pieces[i+1:], isWord)
}

// splitEntry lets the value of an entry of the environment stay one when it is split from its name.
func splitEntry(otherwise model) model {
	return func(c call) value.Value {
		entry, ok := c.arg(0).(*value.Unknown)
		if !ok || value.Through(entry.Labels, value.Sublists) == nil {
			return otherwise(c)
		}
		if c.Results == 1 {
			return c.NewSlice(c.At, []value.Value{entry.Derive(), entry.Elem()}, 0)
		}
		return value.Tuple{entry.Derive(), entry.Elem(), c.boolean(true)}
	}
}

// fields keeps the known words of a text with holes, as in a command line that is split up.
func fields(c call) value.Value {
	if pieces := value.PiecesOf(c.arg(0)); value.HasHole(pieces) && len(pieces) > 1 {
		return c.words(pieces, strings.FieldsSeq)
	}
	return native(strings.Fields)(c)
}

// split does the same where the separator is a space.
func split(c call) value.Value {
	separator, _ := value.AsString(c.arg(1))
	if pieces := value.PiecesOf(c.arg(0)); separator == " " && value.HasHole(pieces) && len(pieces) > 1 {
		return c.words(pieces, func(s string) iter.Seq[string] { return strings.SplitSeq(s, " ") })
	}
	return native(strings.Split)(c)
}

func (c call) words(pieces []value.Piece, wordsOf func(string) iter.Seq[string]) value.Value {
	var words []value.Value
	s, end := value.Spell(pieces), 0
	for word := range wordsOf(s) {
		start := end + strings.Index(s[end:], word)
		end = start + len(word)
		part := value.Cut(pieces, start, end)
		if words = append(words, value.Join(c.At, part)); value.HasHole(part) {
			cause := c.PartOfText(c.At, words[len(words)-1])
			// A secret without a space in it stays whole.
			cause.Labels = value.Union(cause.Labels, value.Possibly(value.Through(c.Labels(words[len(words)-1]), value.Confidential)))
			words[len(words)-1] = c.GapOf([]value.Value{cause}, cause)
		}
	}
	return c.NewSlice(c.At, words, 0)
}

func trimBytes(c call) value.Value {
	return c.Bytes(trimSpace(c.with([]value.Value{c.BytesText(c.arg(0), c.At)})), c.At)
}

// mapPieces models a change of case, after which a byte is still where it was written but no longer as written.
func mapPieces(change func(string) string) model {
	return func(c call) value.Value {
		pieces := slices.Clone(value.PiecesOf(c.arg(0)))
		if len(pieces) == 1 && pieces[0].Hole != nil {
			return c.remembered()
		}
		for i, p := range pieces {
			if p.Hole != nil {
				pieces[i].Hole = p.Hole.Elem()
			} else if changed := change(p.Text); changed != p.Text {
				pieces[i].Text, pieces[i].Verbatim = changed, false
			}
		}
		// A character may be split between two pieces.
		if whole, known := value.AsString(c.arg(0)); known && change(whole) != value.Spell(pieces) {
			return c.text(change(whole))
		}
		return value.Join(c.At, pieces)
	}
}
