package value

import "slices"

// slices keeps the elements that both start and end with, and makes a gap of the rest.
func (b widening) slices(x, y Value) Value {
	first, second := b.Elems(x), b.Elems(y)
	var merged []Value
	if slices.EqualFunc(first, second, b.namedAlike) && !slices.ContainsFunc(first, IsGap) && !slices.ContainsFunc(second, IsGap) {
		for i := range first {
			merged = append(merged, b.values(first[i], second[i]))
		}
	} else {
		merged = b.aroundGap(first, second, OriginOf(y).Or(OriginOf(x)))
	}
	if slices.Equal(merged, first) {
		return x
	}
	return b.NewSlice(OriginOf(x).Or(OriginOf(y)), merged, 0)
}

// namedAlike is false for two structs that a handler gave different literals in one field, such as the names of
// two arguments. Rules look at those names, and merging the two would lose both.
func (b widening) namedAlike(x, y Value) bool {
	first, isStruct := x.(*Struct)
	second, alsoStruct := y.(*Struct)
	if !isStruct || !alsoStruct || first == second || b.parent == nil {
		return true
	}
	return !slices.ContainsFunc(first.Fields, func(f Field) bool {
		one, other := literalIn(f.Value), literalIn(second.Get(f.Name))
		return one != nil && other != nil && one.At != other.At && one.Text != other.Text
	})
}

// literalIn returns the one piece of a text that is known, or nil.
func literalIn(v Value) *Piece {
	if t, ok := v.(*Text); ok && len(t.Pieces) == 1 && t.Pieces[0].Hole == nil {
		return &t.Pieces[0]
	}
	return nil
}

// IsGap reports whether a slice's cell stands for any number of elements.
func IsGap(v Value) bool {
	_, ok := v.(*Gap)
	return ok
}

func (b widening) aroundGap(first, second []Value, from Origin) []Value {
	// Two paths that each patched their own copy of a list hold elements that are alike, not the same.
	like := likeness{ours: b.World, theirs: b.World}
	head, tail := commonEnds(first, second, func(p, q Value) bool {
		return !IsGap(p) && (Same(p, q) || b.approximate && !IsShuffled(p) && !IsShuffled(q) && like.alike(p, q, 0))
	})
	middle := slices.Concat(first[head:len(first)-tail], second[head:len(second)-tail])
	gap, ok := middle[0].(*Gap)
	if !ok {
		gap = new(Gap)
		gap.Origin, gap.Why = b.blamed(OriginOf(middle[0]).Or(from))
	}
	b.subsuming = true
	for _, elem := range middle {
		gap = b.intoGap(gap, elem)
	}
	return slices.Concat(first[:head], []Value{gap}, first[len(first)-tail:])
}

// intoGap returns a gap that may also hold v.
func (b widening) intoGap(gap *Gap, v Value) *Gap {
	switch v := v.(type) {
	case *Gap:
		if v != gap {
			b.approximate = b.approximate || v.Approximate
			for _, elem := range v.Of {
				gap = b.intoGap(gap, elem)
			}
		}
		return gap
	case *Shuffled:
		return b.intoGap(gap, v.Value)
	case *Choice:
		return b.intoGap(gap, &Gap{Of: b.alternatives(v).values})
	}
	i := slices.IndexFunc(gap.Of, func(have Value) bool { return OriginOf(have).SameRoute(OriginOf(v)) && b.namedAlike(have, v) })
	if i < 0 && len(gap.Of) < max(b.Bounds.Members/2, 1) {
		return &Gap{gap.Origin, gap.Why, append(slices.Clip(gap.Of), v), gap.Approximate || b.approximate}
	}
	if i < 0 {
		i, b.approximate = max(indexOfRoute(gap.Of, v), 0), true
	}
	wider := b.values(gap.Of[i], v)
	if wider == gap.Of[i] {
		return gap
	}
	of := slices.Clone(gap.Of)
	of[i] = wider
	return &Gap{gap.Origin, gap.Why, of, gap.Approximate || b.approximate}
}

// entries keeps every key of both maps, as uncertain where one lacks it.
func (b widening) entries(x, y *Entries) Value {
	b.Spend(len(x.List) * len(y.List) >> 4)
	merged := &Entries{Origin: x.Origin, List: slices.Clone(x.List), Rest: x.Rest}
	if merged.Rest == nil {
		merged.Rest = y.Rest
	} else if y.Rest != nil {
		merged.Rest = b.absorb(x.Rest, y.Rest)
	}
	inBoth := make([]bool, len(x.List))
	for _, entry := range y.List {
		i := slices.IndexFunc(merged.List, func(have Entry) bool { return have.standsFor(entry) })
		if i < 0 {
			entry.Maybe = true
			merged.List = append(merged.List, entry)
			continue
		}
		have := &merged.List[i]
		if i < len(inBoth) {
			inBoth[i] = true
		}
		subsuming := b
		subsuming.subsuming = b.subsuming || entry.id == ""
		have.Value, have.Maybe = subsuming.values(have.Value, entry.Value), have.Maybe || entry.Maybe
	}
	for i, found := range inBoth {
		merged.List[i].Maybe = merged.List[i].Maybe || !found
	}
	if merged.Rest == x.Rest && slices.Equal(merged.List, x.List) {
		return x
	}
	return merged
}

// standsFor reports whether two entries have one key, or unknown keys that the same code made.
func (e Entry) standsFor(other Entry) bool {
	return e.id == other.id && (e.id != "" || Same(e.Key, other.Key) || e.Maybe && OriginOf(e.Key).SameRoute(OriginOf(other.Key)))
}

// GapOf returns a gap that may hold any of elems, for a reason like cause.
func (w *World) GapOf(elems []Value, cause *Unknown) *Gap {
	gap := &Gap{Origin: cause.Origin, Why: cause.Why, Approximate: cause.Approximate}
	for _, elem := range elems {
		gap = widening{World: w, subsuming: true}.intoGap(gap, elem)
	}
	return gap
}
