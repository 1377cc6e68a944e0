package value

import (
	"cmp"
	"go/token"
	"slices"
	"strings"
	"unicode"
)

// test is a question about unknown values. Asked again, it gets the same answer.
type test struct {
	op   token.Token
	x, y Value
}

// Ask returns the decision that "x op y" holds, for operands that do not settle it.
func (w *World) Ask(op token.Token, x, y Value) Decision {
	t := test{op, Bare(x), Bare(y)}
	if _, asked := w.tests[t]; !asked {
		d := w.NewDecision(IsLossy(x) || IsLossy(y))
		w.tests[t], w.decisions.edit(d).about = d, cmp.Or(w.Cause(x), w.Cause(y))
	}
	return w.tests[t]
}

// constantText is a known string as a map key.
type constantText struct {
	Origin
	text string
}

// Bare strips the origin from a constant, so that equal ones compare equal.
func Bare(v Value) Value {
	if Same(v, nil) {
		return nil
	}
	if s, ok := AsString(v); ok {
		return constantText{text: s}
	}
	switch v := v.(type) {
	case Int:
		return Int{N: v.N}
	case Float:
		return Float{F: v.F}
	}
	return v
}

// IsLossy reports whether the evaluator lost track of v, or of part of its text.
func IsLossy(v Value) bool {
	switch v := v.(type) {
	case *Unknown:
		return v.Lossy
	case *Text:
		return slices.ContainsFunc(v.Pieces, func(p Piece) bool { return p.Hole != nil && p.Hole.Lossy })
	case *Shuffled, *Gap:
		return true
	}
	return false
}

// comparison is the decision that an unknown equals a constant.
type comparison struct {
	constant Value
	equal    Decision
}

// equalsConstant returns the decision that u is c, which rules out its being any other constant.
func (w *World) equalsConstant(u *Unknown, c Value) Decision {
	isZero := Same(c, nil)
	if isZero && u.lengthOf != nil {
		u = u.lengthOf
	}
	if s, isText := AsString(c); isZero && u.NonZero || isText && u.Options != nil && !slices.Contains(u.Options, s) || isFlag(s) && u.isPlainInput() {
		return Never
	}
	var others facts
	for _, known := range w.compared[u] {
		if Same(known.constant, c) {
			return known.equal
		}
		others = others.plus(known.equal.Not(), nil)
	}
	d := w.NewDecision(u.Lossy)
	w.decisions.edit(d).implies, w.decisions.edit(d).about = others, u
	if len(w.compared[u])+1 == len(u.Options) {
		// It has to be one of its options, and this is the last.
		w.decisions.edit(d.Not()).ruledOutBy = []facts{others}
	}
	u.compared = true
	w.compared[u] = append(slices.Clip(w.compared[u]), comparison{c, d})
	return d
}

// An input is taken not to spell a flag, or code that masks the word after "--password" would never be sure of it.
func (u *Unknown) isPlainInput() bool {
	return u.Options == nil && (Find(u.Labels, Input) != nil || Find(u.Labels, Secret) != nil)
}

func isFlag(word string) bool {
	name := strings.TrimLeft(word, "-")
	return name != word && name != "" && unicode.IsLetter(rune(name[0]))
}

// knownEqual returns the constant that the path has found u to be, or else u.
func (w *World) knownEqual(u *Unknown) Value {
	if u.compared {
		for _, known := range w.compared[u] {
			if w.facts.has(known.equal) {
				return known.constant
			}
		}
	}
	return u
}

// Below returns the decision that an unknown integer is less than n.
func (w *World) Below(u *Unknown, n int64) Decision {
	switch isLength := u.lengthOf != nil; {
	case isLength && n <= 0:
		return Never
	case isLength && n == 1:
		return w.IsZero(u)
	}
	return w.Ask(token.LSS, u, Int{N: n})
}
