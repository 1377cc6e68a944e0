package value

import (
	"cmp"
	"go/token"
	"slices"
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
		d := w.NewDecision(IsApproximate(x) || IsApproximate(y))
		w.tests[t], w.decisions.edit(d).about = d, cmp.Or(w.Cause(x), w.Cause(y))
		if op == token.EQL || op == token.MAP {
			w.noteComparison(d, x, y)
		}
	}
	return w.tests[t]
}

// Remembered returns what give returned when it was first called for the same two values.
func (w *World) Remembered(x, y Value, give func() Value) Value {
	key := [2]Value{Bare(x), Bare(y)}
	if w.remembered[key] == nil {
		w.remembered[key] = give()
	}
	return w.remembered[key]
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

// IsSkipped reports whether v, or part of its text, comes from a call that was not entered.
func IsSkipped(v Value) bool {
	switch v := v.(type) {
	case *Unknown:
		return v.ResultOf != nil
	case *Text:
		return slices.ContainsFunc(v.Pieces, func(p Piece) bool { return p.Hole != nil && p.Hole.ResultOf != nil })
	case *Gap:
		return slices.ContainsFunc(v.Of, IsSkipped)
	}
	return false
}

// IsApproximate reports whether the interpreter lost track of v, or of part of its text.
func IsApproximate(v Value) bool {
	switch v := v.(type) {
	case *Unknown:
		return v.Approximate
	case *Text:
		return slices.ContainsFunc(v.Pieces, func(p Piece) bool { return p.Hole != nil && p.Hole.Approximate })
	case *Shuffled, *Gap:
		return true
	}
	return false
}
