package value

import (
	"hash/maphash"
	"iter"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Origin is where a value was made.
type Origin struct {
	At    *ir.Site
	Stack *Stack
}

// From returns the origin. Every value has the method by embedding one.
func (o Origin) From() Origin { return o }

// OriginOf returns the origin of v. A zero value has none.
func OriginOf(v Value) Origin {
	if v == nil {
		return Origin{}
	}
	return v.From()
}

// Or returns o, or the fallback if o is nowhere.
func (o Origin) Or(fallback Origin) Origin {
	if o.At.File() == nil {
		return fallback
	}
	return o
}

// Sites yields At, and then the call that led there, and so on outwards.
func (o Origin) Sites() iter.Seq[*ir.Site] {
	return func(yield func(*ir.Site) bool) {
		if o.At.File() != nil && !yield(o.At) {
			return
		}
		for s := o.Stack; s != nil; s = s.Caller {
			if s.Site.File() != nil && !yield(s.Site) {
				return
			}
		}
	}
}

// In returns the innermost of the sites that is in a package, or nil.
func (o Origin) In(pkg string) *ir.Site {
	for site := range o.Sites() {
		if site.Package() == pkg {
			return site
		}
	}
	return nil
}

// SameRoute reports whether two values were made by the same code, reached the same way.
func (o Origin) SameRoute(other Origin) bool {
	a, b := o.Stack, other.Stack
	for a != b && a != nil && b != nil && a.Site == b.Site {
		a, b = a.Caller, b.Caller
	}
	return o.At == other.At && a == b
}

// Route returns a number that is the same for origins on the same route.
func (o Origin) Route() uint64 {
	var h maphash.Hash
	h.SetSeed(routeSeed)
	for site := range o.Sites() {
		maphash.WriteComparable(&h, site)
	}
	return h.Sum64()
}

var routeSeed = maphash.MakeSeed()

// Stack is a call in progress, and those that led to it.
type Stack struct {
	Site   *ir.Site
	Callee *ir.Func
	Caller *Stack
}
