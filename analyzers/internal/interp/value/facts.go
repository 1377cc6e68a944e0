package value

import (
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

// facts is an immutable set of decisions.
type facts []uint64

func (f facts) word(i int) uint64 {
	if i < len(f) {
		return f[i]
	}
	return 0
}

func (f facts) has(d Decision) bool { return f.word(int(d/64))&(1<<(d%64)) != 0 }

// plus returns f with d and all of more.
func (f facts) plus(d Decision, more facts) facts {
	sum := make(facts, max(len(f), len(more), int(d/64)+1))
	for i := range sum {
		sum[i] = f.word(i) | more.word(i)
	}
	sum[d/64] |= 1 << (d % 64)
	return sum
}

func (f facts) common(g facts) facts {
	both := make(facts, min(len(f), len(g)))
	for i := range both {
		both[i] = f[i] & g[i]
	}
	return both
}

func (f facts) without(g facts) facts {
	rest := make(facts, len(f))
	for i := range rest {
		rest[i] = f[i] &^ g.word(i)
	}
	return rest
}

func (f facts) within(g facts) bool {
	// The latest decisions are the likeliest to differ.
	for i, word := range slices.Backward(f) {
		if word&^g.word(i) != 0 {
			return false
		}
	}
	return true
}

func (f facts) overlaps(g facts) bool {
	for i := range min(len(f), len(g)) {
		if f[i]&g[i] != 0 {
			return true
		}
	}
	return false
}

// contradicts reports whether one set has the opposite of a decision in the other.
func (f facts) contradicts(g facts) bool {
	const even = 0x5555555555555555
	for i := range min(len(f), len(g)) {
		if f[i]&(g[i]&even<<1|g[i]>>1&even) != 0 {
			return true
		}
	}
	return false
}

// only returns the one decision in f.
func (f facts) only() (Decision, bool) {
	count, found := 0, Always
	for i, word := range f {
		if word != 0 {
			count += bits.OnesCount64(word)
			found = Decision(i*64 + bits.TrailingZeros64(word))
		}
	}
	return found, count == 1
}
