package stdlib

import (
	"slices"
	"sort"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

var (
	stringType = &value.Type{Type: ir.Type{Kind: ir.KindString}}
	intType    = &value.Type{Type: ir.Type{Kind: ir.KindInt}}
	floatType  = &value.Type{Type: ir.Type{Kind: ir.KindFloat}}
)

// ordering returns the decision that element i of a slice sorts before element j.
type ordering func(c call, s value.Slice, i, j int) value.Decision

func sortModels() map[string]model {
	all := map[string]model{
		"slices.Sort":           sorts(sort.Sort, ascending(nil)),
		"slices.SortFunc":       sorts(sort.Sort, byComparison),
		"slices.SortStableFunc": sorts(sort.Stable, byComparison),
		"sort.Strings":          sorts(sort.Sort, ascending(stringType)),
		"sort.Ints":             sorts(sort.Sort, ascending(intType)),
		"sort.Float64s":         sorts(sort.Sort, ascending(floatType)),
		"sort.Slice":            sorts(sort.Sort, byLess),
		"sort.SliceStable":      sorts(sort.Stable, byLess),
		"sort.Sort":             sorts(sort.Sort, byMethod),
		"sort.Stable":           sorts(sort.Stable, byMethod),
		"sort.Search":           native(sort.Search),
		"slices.BinarySearch":   pure(binarySearch),
		"sort.Reverse": func(c call) value.Value {
			t := c.Intern(&value.Type{Type: ir.Type{Package: "sort", Name: "reverse", Methods: []string{"Len", "Less", "Swap"}}})
			return &value.Interface{Origin: c.At, Type: t, Value: c.arg(0)}
		},
		"sort.reverse.Less": func(c call) value.Value { return c.Apply(c.lessMethod(), 1, c.arg(2), c.arg(1)) },
	}
	for name, t := range map[string]*value.Type{"sort.StringSlice.": stringType, "sort.IntSlice.": intType} {
		all[name+"Sort"] = sorts(sort.Sort, ascending(t))
		all[name+"Less"] = func(c call) value.Value {
			s, known := c.arg(0).(value.Slice)
			i, knownI := value.AsInt(c.arg(1))
			j, knownJ := value.AsInt(c.arg(2))
			if !known || !knownI || !knownJ {
				return c.external()
			}
			return value.Condition(ascending(t)(c, s, int(i), int(j)))
		}
	}
	for sorted, sorts := range map[string]string{"Sorted": "Sort", "SortedFunc": "SortFunc", "SortedStableFunc": "SortStableFunc"} {
		all["slices."+sorted] = func(c call) value.Value {
			list := c.collect(nil, c.arg(0))
			all["slices."+sorts](c.with([]value.Value{list, c.arg(1)}))
			return list
		}
	}
	return all
}

func ascending(t *value.Type) ordering {
	return func(c call, s value.Slice, i, j int) value.Decision {
		elem := t
		if elem == nil {
			elem = c.lastTypeArg()
		}
		return c.Less(elem, c.Load(s.At(i)), c.Load(s.At(j)))
	}
}

func byComparison(c call, s value.Slice, i, j int) value.Decision {
	order := c.Apply(c.arg(1), 1, c.Load(s.At(i)), c.Load(s.At(j)))
	return c.Less(intType, order, nil)
}

func byLess(c call, _ value.Slice, i, j int) value.Decision {
	return c.Truth(c.Apply(c.arg(1), 1, c.integer(i), c.integer(j)))
}

// byMethod takes it that a slice type's Len and Swap are the usual ones.
func byMethod(c call, _ value.Slice, i, j int) value.Decision {
	return c.Truth(c.Apply(c.lessMethod(), 1, c.integer(i), c.integer(j)))
}

func (c call) lessMethod() value.Value {
	return c.Method(c.arg(0), ir.NewCallee("sort", "Interface", "Less"), c.At)
}

func binarySearch(c call) value.Value {
	elems, known := c.exact(c.arg(0))
	holds := func(d value.Decision) bool {
		known = known && (d == value.Always || d == value.Never)
		return d == value.Always
	}
	at := sort.Search(len(elems), func(i int) bool { return !known || !holds(c.Less(c.lastTypeArg(), elems[i], c.arg(1))) })
	found := known && at < len(elems) && holds(c.Equal(elems[at], c.arg(1)))
	if !known {
		return c.external()
	}
	return value.Tuple{c.integer(at), c.boolean(found)}
}

// sorts returns the model of a sort in place. Packages sort and slices share their algorithms, so ties fall alike.
func sorts(algorithm func(sort.Interface), before ordering) model {
	return onFirst(func(c call) value.Value {
		c.offerSwaps()
		// sort.Reverse puts one interface in another.
		return c.Split(unboxed(unboxed(c.arg(0))), func(list value.Value) value.Value {
			switch s := list.(type) {
			case nil:
			case *value.Unknown:
				c.compareBlind()
			case value.Slice:
				(&sorter{call: c, slice: s, before: before}).run(algorithm)
			default:
				return c.external()
			}
			return nil
		})
	})
}

// offerSwaps calls the Len and Swap of the list's own type, if they may matter.
func (c call) offerSwaps() {
	for _, code := range c.CodeIn(c.arg(0)) {
		for _, name := range []string{"Len", "Swap"} {
			if boxed, ok := code.(*value.Interface); ok && c.MethodMatters(boxed.Type, name) {
				c.offer(boxed, name, c.Method(boxed, ir.NewCallee("", "", name), c.At).(*value.Func), &value.Unknown{Origin: c.At, Why: "it is being sorted"})
			}
		}
	}
}

// compareBlind makes the comparisons that a sort is not followed through, if they may matter.
func (c call) compareBlind() {
	like := &value.Unknown{Origin: c.At, Why: "it is being sorted"}
	if fn, ok := c.arg(1).(*value.Func); ok && c.CodeIn(fn) != nil {
		c.Repeat(func() { c.callBlind(fn, like) })
	} else if boxed, ok := c.arg(0).(*value.Interface); ok && c.MethodMatters(boxed.Type, "Less") {
		c.Repeat(func() { c.callBlind(c.lessMethod().(*value.Func), like) })
	}
}

// sorter is a sort.Interface over a slice in the machine's memory.
type sorter struct {
	call
	slice  value.Slice
	before ordering
	// undecided says that some comparison could go either way.
	undecided bool
}

func (s *sorter) run(algorithm func(sort.Interface)) {
	elems := s.Elems(s.slice)
	if s.slice.Open {
		s.compareBlind()
		s.scramble(s.slice, s.Opaque(s.slice))
		return
	}
	shuffled := slices.IndexFunc(elems, value.IsShuffled)
	for i, raw := range elems {
		s.Store(s.slice.At(i), value.Unshuffled(raw))
	}
	algorithm(s)
	switch {
	case s.undecided:
		s.compareBlind()
		s.scramble(s.slice, s.Opaque(s.slice))
	case shuffled >= 0:
		s.markTies(elems[shuffled].From())
	}
}

// markTies leaves in doubt the order of elements that sort alike, when they came in a map's order.
func (s *sorter) markTies(loop value.Origin) {
	elems, tied := s.Elems(s.slice), map[int]bool{}
	for i := 1; i < len(elems); i++ {
		if !s.Less(i-1, i) && !value.Same(elems[i-1], elems[i]) {
			tied[i-1], tied[i] = true, true
		}
	}
	for i := range tied {
		s.Store(s.slice.At(i), &value.Shuffled{Origin: loop, Value: elems[i]})
	}
}

func (s *sorter) Len() int { return s.slice.Len }

func (s *sorter) Less(i, j int) bool {
	if s.undecided || s.Dead {
		return false
	}
	s.Spend(1)
	d := s.before(s.call, s.slice, i, j)
	s.undecided = s.Possible(d) && s.Possible(d.Not())
	return s.Possible(d)
}

func (s *sorter) Swap(i, j int) {
	a, b := s.Raw(s.slice.At(i)), s.Raw(s.slice.At(j))
	s.Store(s.slice.At(i), b)
	s.Store(s.slice.At(j), a)
}
