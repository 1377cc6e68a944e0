package value

import "slices"

const (
	// maxMay bounds the values that one Unknown or Gap remembers.
	maxMay = 64
	// maxBlurDepth bounds how far into nested values a blur keeps their structure.
	maxBlurDepth = 8
)

// Flatten returns one value that covers every alternative of v.
func (w *World) Flatten(v Value) Value {
	v = w.Resolve(v)
	c, ok := v.(*Choice)
	if !ok {
		return v
	}
	return blurring{World: w, lossy: true, cause: w.blame(c.If)}.fold(w.alternatives(c))
}

// blurring makes one value that covers two, keeping the structure they share.
// Each method returns its first operand itself if that covers the second.
type blurring struct {
	*World
	lossy bool
	// loose lets any unknown cover another, as it does for the elements of a gap.
	loose bool
	depth int
	// cause is what the two values differ by, if that is known.
	cause *Unknown
}

// blamed returns where and why a blur of something made at from is unknown.
func (b blurring) blamed(from Origin) (Origin, string) {
	if b.cause != nil && b.cause.Why != "" {
		return b.cause.Origin, b.cause.Why
	}
	return from, unknownPath
}

func (b blurring) values(x, y Value) Value {
	if Same(x, y) {
		return x
	}
	b.Spend(1)
	if _, ok := x.(*Choice); ok {
		return b.fold(append(b.alternatives(x), y))
	}
	if _, ok := y.(*Choice); ok {
		return b.fold(append([]Value{x}, b.alternatives(y)...))
	}
	if b.depth++; b.depth <= maxBlurDepth {
		if v, ok := b.structured(x, y); ok {
			return v
		}
	}
	return b.unknown(x, y)
}

func (b blurring) fold(values []Value) Value {
	if len(values) == 0 {
		return nil
	}
	all := values[0]
	for _, v := range values[1:] {
		all = b.values(all, v)
	}
	return all
}

func (b blurring) structured(x, y Value) (Value, bool) {
	switch {
	case either[*Text](x, y):
		return b.texts(x, y), true
	case either[Slice](x, y):
		return b.slices(x, y), true
	case either[*Entries](x, y):
		return b.entries(b.Entries(x), b.Entries(y)), true
	case either[*Struct](x, y):
		return b.structs(x, y), true
	}
	if gap, ok := x.(*Gap); ok {
		return b.intoGap(gap, y), true
	}
	first, isBoxed := x.(*Interface)
	second, alsoBoxed := y.(*Interface)
	// Pointers are kept apart, each with its type, as alternatives of an unknown.
	if !isBoxed || !alsoBoxed || first.Type != second.Type || either[Pointer](first.Value, second.Value) {
		return nil, false
	}
	if inner := b.values(first.Value, second.Value); inner != first.Value {
		return &Interface{first.Origin, first.Type, inner}, true
	}
	return x, true
}

// either reports whether one value is a T, and the other a T, zero or unknown.
func either[T Value](x, y Value) bool {
	fits := func(v Value) (isT, compatible bool) {
		_, isT = v.(T)
		_, isUnknown := v.(*Unknown)
		return isT, isT || isUnknown || v == nil
	}
	xIs, xFits := fits(x)
	yIs, yFits := fits(y)
	return (xIs || yIs) && xFits && yFits
}

func (b blurring) structs(x, y Value) Value {
	asStruct := func(v Value) *Struct {
		if s, ok := v.(*Struct); ok {
			return s
		}
		u, _ := v.(*Unknown)
		return &Struct{Origin: OriginOf(x).Or(OriginOf(y)), Rest: u}
	}
	first, second := asStruct(x), asStruct(y)
	merged := b.mergeStructs(first, second, b.values)
	if first.Rest == nil && second.Rest != nil {
		return &Struct{merged.Origin, merged.Fields, second.Rest}
	}
	if merged == first {
		return x
	}
	return merged
}

// texts keeps the pieces that both start and end with.
func (b blurring) texts(x, y Value) Value {
	first, second := PiecesOf(x), PiecesOf(y)
	head, tail := commonEnds(first, second, func(p, q Piece) bool {
		return samePiece(p, q) && (p.Hole == nil || !p.Hole.summary)
	})
	middle := func(pieces []Piece) Value { return Join(OriginOf(x).Or(OriginOf(y)), pieces[head:len(pieces)-tail]) }
	before := middle(first)
	hole := b.unknown(before, middle(second))
	if hole == before {
		return x
	}
	return Join(OriginOf(x).Or(OriginOf(y)), slices.Concat(first[:head], PiecesOf(hole), first[len(first)-tail:]))
}

func commonEnds[T any](a, b []T, same func(T, T) bool) (head, tail int) {
	shorter := min(len(a), len(b))
	for head < shorter && same(a[head], b[head]) {
		head++
	}
	for head+tail < shorter && same(a[len(a)-1-tail], b[len(b)-1-tail]) {
		tail++
	}
	return head, tail
}

// unknown covers two values that share no structure.
func (b blurring) unknown(x, y Value) Value {
	u, isUnknown := x.(*Unknown)
	if !isUnknown || !u.summary && !b.loose {
		u = &Unknown{summary: true, NonZero: true, Lossy: b.lossy}
		u.Origin, u.Why = b.blamed(OriginOf(y).Or(OriginOf(x)))
		u = b.absorb(u, x)
	}
	return b.absorb(u, y)
}

// absorb returns u if it covers v, and otherwise a copy that does.
func (b blurring) absorb(u *Unknown, v Value) *Unknown {
	wider := *u
	wider.parts, wider.compared, wider.summary = nil, false, true
	wider.NonZero = u.NonZero && b.IsZero(v) == Never
	wider.Lossy = u.Lossy || IsLossy(v)
	members := []Value{v}
	if other, ok := v.(*Unknown); ok {
		members = other.May
		wider.Labels = Union(u.Labels, other.Labels)
		if other.Why != "" && !other.summary {
			wider.Origin, wider.Why = other.Origin, other.Why
		}
	} else if !isReference(v) {
		wider.Labels = Union(u.Labels, b.Labels(v))
	}
	for _, member := range members {
		if isReference(member) && len(wider.May) < maxMay && indexOfRoute(wider.May, member) < 0 {
			wider.May = append(slices.Clip(wider.May), member)
		}
	}
	if wider.NonZero == u.NonZero && wider.Lossy == u.Lossy && len(wider.Labels) == len(u.Labels) && len(wider.May) == len(u.May) {
		return u
	}
	return &wider
}

func isReference(v Value) bool {
	switch v.(type) {
	case Pointer, Slice, Map, *Func, *Interface, *Struct, *Choice:
		return true
	}
	return false
}

// indexOfRoute finds the value that the same code made, as on an earlier pass of a loop.
func indexOfRoute(values []Value, v Value) int {
	return slices.IndexFunc(values, func(have Value) bool { return OriginOf(have).SameRoute(OriginOf(v)) })
}
