package value

import "slices"

// Flatten returns one value that covers every alternative of v.
func (w *World) Flatten(v Value) Value {
	v = w.Resolve(v)
	c, ok := v.(*Choice)
	if !ok {
		return v
	}
	all := w.alternatives(c)
	flat := widening{World: w, approximate: true, cause: w.blame(c.If)}.fold(all.values)
	if u, ok := flat.(*Unknown); ok && all.nonZero && !u.NonZero && u.summary {
		nonZero := *u
		nonZero.NonZero, nonZero.parts, nonZero.compared = true, nil, false
		return &nonZero
	}
	return flat
}

// widening makes one value that covers two, keeping the structure they share.
// Each method returns its first operand itself if that covers the second.
type widening struct {
	*World
	approximate bool
	// subsuming lets any unknown cover another, as it does for the elements of a gap.
	subsuming bool
	depth     int
	// cause is what the two values differ by, if that is known.
	cause *Unknown
}

// blamed returns where and why widening of something made at from is unknown.
func (b widening) blamed(from Origin) (Origin, string) {
	if b.cause != nil && b.cause.Why != "" {
		return b.cause.Origin, b.cause.Why
	}
	return from, unknownPath
}

func (b widening) values(x, y Value) Value {
	if Same(x, y) {
		return x
	}
	b.Spend(1)
	if _, ok := x.(*Choice); ok {
		all := b.alternatives(x)
		b.approximate = b.approximate || all.approximate
		return b.fold(append(all.values, y))
	}
	if _, ok := y.(*Choice); ok {
		all := b.alternatives(y)
		b.approximate = b.approximate || all.approximate
		return b.fold(append([]Value{x}, all.values...))
	}
	if u, ok := x.(*Unknown); ok && u.top {
		return b.absorb(u, y)
	}
	if b.depth++; b.depth <= b.Bounds.Nesting {
		if v, ok := b.structured(x, y); ok {
			return v
		}
	}
	return b.unknown(x, y)
}

func (b widening) fold(values []Value) Value {
	if len(values) == 0 {
		return nil
	}
	all := values[0]
	for _, v := range values[1:] {
		all = b.values(all, v)
	}
	return all
}

func (b widening) structured(x, y Value) (Value, bool) {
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
		return &Interface{first.Origin, first.Type, inner, first.As}, true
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

func (b widening) structs(x, y Value) Value {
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
	if first.Rest != nil && second.Rest != nil && first.Rest != second.Rest {
		if rest := b.absorb(first.Rest, second.Rest); rest != first.Rest {
			return &Struct{merged.Origin, merged.Fields, rest}
		}
	}
	if merged == first {
		return x
	}
	return merged
}

// texts keeps the pieces that both start and end with.
func (b widening) texts(x, y Value) Value {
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
