package value

import (
	"iter"
	"math"
	"math/bits"
	"slices"
)

// Decision is something that is either so or not so on a path: an unknown
// condition, or which of two branches led here. Its lowest bit negates it.
type Decision int32

// The two that need no deciding.
const (
	Always Decision = 0
	Never  Decision = 1
)

// Not returns the opposite decision.
func (d Decision) Not() Decision { return d ^ 1 }

// Decided returns Always or Never.
func Decided(so bool) Decision {
	if so {
		return Always
	}
	return Never
}

// pathCondition is an immutable set of decisions, in rising order. It is sparse, since a path holds few of all that are made.
type pathCondition []chunk

const chunkSize = 64

// chunk holds those among chunkSize decisions in a row. It is never empty.
type chunk struct {
	index int32
	bits  uint64
}

func chunkOf(d Decision) chunk { return chunk{int32(d >> 6), 1 << (d & 63)} }

func (p pathCondition) has(d Decision) bool {
	want := chunkOf(d)
	// The latest decisions are the likeliest to be asked about.
	for i := len(p) - 1; i >= 0 && p[i].index >= want.index; i-- {
		if p[i].index == want.index {
			return p[i].bits&want.bits != 0
		}
	}
	return false
}

// plus returns p with d and all of more.
func (p pathCondition) plus(d Decision, more pathCondition) pathCondition {
	sum, added := p.union(more), chunkOf(d)
	i := len(sum)
	for i > 0 && sum[i-1].index > added.index {
		i--
	}
	if i > 0 && sum[i-1].index == added.index {
		sum[i-1].bits |= added.bits
		return sum
	}
	return slices.Insert(sum, i, added)
}

// withLatest adds, in place, a decision that was made after all the others.
func (p pathCondition) withLatest(d Decision) pathCondition {
	added := chunkOf(d)
	if last := len(p) - 1; last >= 0 && p[last].index == added.index {
		p[last].bits |= added.bits
		return p
	}
	return append(p, added)
}

// firstIn returns a decision that both sets have. It is quick when either is short.
func (p pathCondition) firstIn(q pathCondition) (Decision, bool) {
	if len(p) > len(q) {
		p, q = q, p
	}
	for _, c := range p {
		i, found := slices.BinarySearchFunc(q, c.index, func(other chunk, index int32) int { return int(other.index - index) })
		if found && q[i].bits&c.bits != 0 {
			return Decision(c.index*64) + Decision(bits.TrailingZeros64(q[i].bits&c.bits)), true
		}
	}
	return Always, false
}

func (p pathCondition) union(q pathCondition) pathCondition {
	sum := make(pathCondition, 0, max(len(p), len(q))+1)
	for _, c := range p {
		for ; len(q) > 0 && q[0].index < c.index; q = q[1:] {
			sum = append(sum, q[0])
		}
		if len(q) > 0 && q[0].index == c.index {
			c.bits, q = c.bits|q[0].bits, q[1:]
		}
		sum = append(sum, c)
	}
	return append(sum, q...)
}

// bitsAt returns the bits of one chunk, and the chunks that can follow it.
func (p pathCondition) bitsAt(index int32) (uint64, pathCondition) {
	for len(p) > 0 && p[0].index < index {
		p = p[1:]
	}
	if len(p) > 0 && p[0].index == index {
		return p[0].bits, p
	}
	return 0, p
}

// masked keeps the decisions that q has, or with a flip of all ones those that it lacks.
func (p pathCondition) masked(q pathCondition, flip uint64) pathCondition {
	kept := make(pathCondition, 0, len(p))
	for _, c := range p {
		var other uint64
		other, q = q.bitsAt(c.index)
		if c.bits &= other ^ flip; c.bits != 0 {
			kept = append(kept, c)
		}
	}
	return kept
}

func (p pathCondition) common(q pathCondition) pathCondition  { return p.masked(q, 0) }
func (p pathCondition) without(q pathCondition) pathCondition { return p.masked(q, math.MaxUint64) }

func (p pathCondition) within(q pathCondition) bool {
	j := len(q) - 1
	for _, c := range slices.Backward(p) {
		for j >= 0 && q[j].index > c.index {
			j--
		}
		if j < 0 || q[j].index != c.index || c.bits&^q[j].bits != 0 {
			return false
		}
	}
	return true
}

// contradicts reports whether one set has the opposite of a decision in the other.
func (p pathCondition) contradicts(q pathCondition) bool {
	const even = 0x5555555555555555
	for _, c := range p {
		var other uint64
		if other, q = q.bitsAt(c.index); c.bits&(other&even<<1|other>>1&even) != 0 {
			return true
		}
	}
	return false
}

// only returns the one decision in p.
func (p pathCondition) only() (Decision, bool) {
	if len(p) != 1 || bits.OnesCount64(p[0].bits) != 1 {
		return Always, false
	}
	return Decision(p[0].index*64) + Decision(bits.TrailingZeros64(p[0].bits)), true
}

func (p pathCondition) all() iter.Seq[Decision] {
	return func(yield func(Decision) bool) {
		for _, c := range p {
			for rest := c.bits; rest != 0; rest &= rest - 1 {
				if !yield(Decision(c.index*64) + Decision(bits.TrailingZeros64(rest))) {
					return
				}
			}
		}
	}
}

// decisionSet is a set that grows in place.
type decisionSet []uint64

func (s *decisionSet) add(d Decision) {
	c := chunkOf(d)
	for len(*s) <= int(c.index) {
		*s = append(*s, 0)
	}
	(*s)[c.index] |= c.bits
}

// in returns its members that p has.
func (s decisionSet) in(p pathCondition) (members pathCondition) {
	for _, c := range p {
		if int(c.index) < len(s) && s[c.index]&c.bits != 0 {
			members = append(members, chunk{c.index, s[c.index] & c.bits})
		}
	}
	return members
}
