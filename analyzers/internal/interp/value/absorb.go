package value

import "slices"

// unknown covers two values that share no structure.
func (b widening) unknown(x, y Value) Value {
	u, isUnknown := x.(*Unknown)
	if !isUnknown || !u.summary && !b.subsuming {
		u = &Unknown{summary: true, Closed: true, NonZero: true, Approximate: b.approximate}
		u.Origin, u.Why = b.blamed(OriginOf(y).Or(OriginOf(x)))
		u = b.absorb(u, x)
	}
	return b.absorb(u, y)
}

// absorb returns u if it covers v, and otherwise a copy that does.
func (b widening) absorb(u *Unknown, v Value) *Unknown {
	if c, ok := v.(*Choice); ok {
		for _, leaf := range b.alternatives(c).values {
			u = b.absorb(u, leaf)
		}
		return u
	}
	wider := *u
	wider.parts, wider.compared, wider.summary, wider.Options, wider.Spelled, wider.Fresh = nil, false, true, nil, nil, false
	wider.NonZero = u.NonZero && b.isNonZero(v)
	wider.Approximate = u.Approximate || IsApproximate(v)
	switch other := v.(type) {
	case *Unknown:
		b.absorbUnknown(&wider, other)
	case *Text:
		wider.Labels = Union(u.Labels, b.collapsed(other))
	case Bool:
		wider.Labels = Union(u.Labels, b.Labels(v))
	case nil, Int, Float:
	default:
		b.remember(&wider, v)
	}
	if wider.NonZero == u.NonZero && wider.Approximate == u.Approximate && wider.Closed == u.Closed &&
		slices.Equal(wider.Labels, u.Labels) && slices.Equal(wider.May, u.May) && len(wider.Holds) == len(u.Holds) && len(wider.ResultOf) == len(u.ResultOf) {
		return u
	}
	return &wider
}

func (b widening) absorbUnknown(into, other *Unknown) {
	into.Labels, into.Closed = Union(into.Labels, other.Labels), into.Closed && !other.MayBeOwnCode()
	if other.Why != "" && !other.summary {
		into.Origin, into.Why = other.Origin, other.Why
	}
	for _, member := range other.May {
		b.remember(into, member)
	}
	into.Holds, into.ResultOf = Held(into.Holds, other.Holds), Held(into.ResultOf, other.ResultOf)
}

// remember adds a member to what an unknown may be. One that does not fit goes to its overflow, and leaves its labels.
func (b widening) remember(u *Unknown, member Value) {
	if _, isOverflow := member.(*Overflow); isOverflow {
		u.spill(member)
		return
	}
	i := indexOfRoute(u.May, member)
	switch {
	case i >= 0 && Same(u.May[i], member):
		return
	case i < 0 && len(u.May) < b.Bounds.Members:
		u.May = append(slices.Clip(u.May), member)
		return
	case i >= 0 && sameCode(u.May[i], member):
		u.mergeState(i, member)
	default:
		u.Closed = false
		u.spill(member)
	}
	u.Labels = Union(u.Labels, b.Labels(member))
}

// mergeState lets a member stand for another with the same code too.
func (u *Unknown) mergeState(i int, other Value) {
	first := u.May[i]
	wider := withUnknownState(first)
	if wider != first {
		u.May = slices.Clone(u.May)
		u.May[i] = wider
	}
	switch wider := wider.(type) {
	case *Interface:
		wider.Value.(*Unknown).spill(other.(*Interface).Value)
	case *Func:
		for j, receiver := range wider.Bound {
			receiver.(*Unknown).spill(Nth(Tuple(other.(*Func).Bound), j))
		}
		for _, closure := range []Value{first, other} {
			if closure.(*Func).Captures != nil {
				u.spill(closure)
			}
		}
	}
}

// sameCode reports whether calling the two, or their methods, runs the same code.
func sameCode(x, y Value) bool {
	switch x := x.(type) {
	case *Func:
		y, ok := y.(*Func)
		return ok && x.Code != nil && x.sameCode(y)
	case *Interface:
		y, ok := y.(*Interface)
		return ok && x.Type == y.Type
	}
	return false
}

// withUnknownState returns a closure without its variables, a method without its receiver, or an interface without its content.
func withUnknownState(v Value) Value {
	anyLike := func(state Value) Value {
		if u, ok := state.(*Unknown); ok && u.top {
			return u
		}
		return &Unknown{Origin: v.From(), Why: unknownPath, Approximate: true, May: []Value{state}, summary: true, top: true}
	}
	if closure, ok := v.(*Func); ok && closure.Captures != nil {
		return &Func{Origin: closure.Origin, Code: closure.Code, TypeArgs: closure.TypeArgs}
	}
	return MapMembers(v, anyLike)
}

// Held returns the code of both lists. It is a itself when b adds nothing.
func Held(a, b []Value) []Value {
	for _, code := range b {
		if indexOfRoute(a, code) < 0 {
			a = append(slices.Clip(a), code)
		}
	}
	return a
}

// IsReference reports whether v may lead to memory or to code.
func IsReference(v Value) bool {
	switch v.(type) {
	case Pointer, Slice, Map, *Func, *Interface, *Struct, *Choice, *Entries, *Overflow:
		return true
	}
	return false
}

// indexOfRoute finds the value that the same code made, as on an earlier pass of a loop.
func indexOfRoute(values []Value, v Value) int {
	return slices.IndexFunc(values, func(have Value) bool {
		_, isOverflow := have.(*Overflow)
		return !isOverflow && OriginOf(have).SameRoute(OriginOf(v))
	})
}
