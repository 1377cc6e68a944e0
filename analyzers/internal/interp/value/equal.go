package value

import (
	"go/token"
	"slices"
	"strings"
)

// IsZero returns the decision that v is nil, empty text, false or 0.
func (w *World) IsZero(v Value) Decision { return w.Equal(v, nil) }

// Equal returns the decision that a == b.
func (w *World) Equal(a, b Value) Decision {
	return w.Decide(a, func(a Value) Decision {
		return w.Decide(b, func(b Value) Decision { return w.leavesEqual(a, b) })
	})
}

func (w *World) leavesEqual(a, b Value) Decision {
	if Same(a, b) {
		return Always
	}
	if _, isUnknown := b.(*Unknown); isUnknown || a == nil {
		a, b = b, a
	}
	switch a := a.(type) {
	case *Unknown:
		return w.unknownEquals(a, b)
	case *Text:
		return w.textEquals(a, b)
	case *Interface:
		other, ok := b.(*Interface)
		if !ok || a.Type != other.Type {
			return Never
		}
		return w.Equal(a.Value, other.Value)
	case *Struct:
		other, _ := b.(*Struct)
		return w.structsEqual(a, other)
	case Slice:
		if a.Open {
			return w.IsZero(w.Len(a))
		}
	case *Shuffled, *Gap:
		return w.Ask(token.EQL, a, b)
	}
	return Never
}

func (w *World) unknownEquals(u *Unknown, v Value) Decision {
	switch v := v.(type) {
	case nil, Int, Float:
		return w.equalsConstant(u, v)
	case Bool:
		if v.Is {
			return w.IsZero(u).Not()
		}
		return w.IsZero(u)
	case *Text:
		if !HasHole(v.Pieces) {
			return w.equalsConstant(u, v)
		}
	}
	if boxed, ok := v.(*Interface); ok && u.Variable != "" && u.NonZero && isFresh(boxed.Value) {
		// A library's sentinel is no value that followed code has made.
		return Never
	}
	// Whatever equals a value that is not nil is not nil.
	return w.Both(w.Ask(token.EQL, u, v), w.notNilLike(u, v))
}

func (w *World) notNilLike(u *Unknown, v Value) Decision {
	if other, ok := v.(*Unknown); ok && other.NonZero {
		return w.IsZero(u).Not()
	}
	return Always
}

// textEquals is decided when the known start or end of t rules the other text out.
func (w *World) textEquals(t *Text, v Value) Decision {
	if !HasHole(t.Pieces) {
		if other, ok := v.(*Text); ok && HasHole(other.Pieces) {
			return w.textEquals(other, t)
		}
		return Never
	}
	if s, ok := AsString(v); ok {
		pieces := t.Pieces
		if s != "" {
			pieces = Sure(pieces)
		}
		first, last, known := pieces[0].Text, pieces[len(pieces)-1].Text, 0
		for _, p := range pieces {
			known += len(p.Text)
		}
		if known > len(s) || !strings.HasPrefix(s, first) || !strings.HasSuffix(s, last) {
			return Never
		}
	}
	return w.Ask(token.EQL, t, v)
}

func (w *World) structsEqual(a, b *Struct) Decision {
	if b == nil {
		b = &Struct{}
	}
	all := Always
	if a.Rest != b.Rest {
		all = w.Ask(token.EQL, a, b)
	}
	w.mergeStructs(a, b, func(x, y Value) Value {
		all = w.Both(all, w.Equal(x, y))
		return x
	})
	return all
}

// Both returns the decision that a and b hold.
func (w *World) Both(a, b Decision) Decision {
	if a == Always {
		return b
	}
	if b == Always {
		return a
	}
	return w.Truth(choose(a, Condition(b), nil))
}

// Same reports whether a and b are certainly one value, wherever each was written.
func Same(a, b Value) bool {
	if a == b {
		return true
	}
	if a == nil {
		a, b = b, a
	}
	switch a := a.(type) {
	case Bool:
		is, ok := AsBool(b)
		return ok && is == a.Is
	case Int:
		n, ok := AsInt(b)
		return ok && n == a.N
	case Float:
		f, ok := AsFloat(b)
		return ok && f == a.F
	case *Text:
		return a.same(b)
	case Pointer:
		p, ok := b.(Pointer)
		return ok && p.Address == a.Address
	case Slice:
		s, ok := b.(Slice)
		s.Origin = a.Origin
		return ok && s == a
	case *Func:
		f, ok := b.(*Func)
		return ok && a.sameCode(f) && slices.Equal(a.Captures, f.Captures) && slices.EqualFunc(a.Bound, f.Bound, Same)
	case *Interface:
		i, ok := b.(*Interface)
		return ok && i.Type == a.Type && Same(a.Value, i.Value)
	}
	return false
}

func isFresh(v Value) bool {
	pointer, ok := v.(Pointer)
	return ok && pointer.Within == nil
}

// sameCode reports whether two functions differ at most in their variables or receivers.
func (f *Func) sameCode(other *Func) bool {
	sameCallee := f.Callee == other.Callee || f.Callee != nil && other.Callee != nil && f.Callee.Key == other.Callee.Key
	return f.Native == nil && other.Native == nil && f.Dispatch == other.Dispatch && f.Code == other.Code && sameCallee && slices.Equal(f.TypeArgs, other.TypeArgs)
}
