package value

import (
	"hash/maphash"
	"slices"
)

// Shape sums up all that some values hold or refer to on the current path. Two have the same
// Sum if they differ only in which cells they are kept in, and in unknowns of which the same is known.
type Shape struct {
	Sum uint64
	// Cells lists those that the values refer to, in an order that depends on nothing else.
	Cells []Cell
}

// maxShape bounds the values within a shape.
const maxShape = 4096

var shapeSeed = maphash.MakeSeed()

// ShapeOf returns the shape of v, unless that is too large. With sources, it counts which
// external call gave an unknown, and which parts of v depend on each other.
func (w *World) ShapeOf(v Value, sources bool) (shape Shape, ok bool) {
	s := &shaper{World: w, sources: sources, left: maxShape, numbers: map[Cell]int{}, sums: map[*Unknown]uint64{}}
	s.value(v)
	if sources {
		s.ties.mixInto(s)
	}
	w.Spend((maxShape - s.left) >> 1)
	return s.Shape, s.left >= 0
}

type shaper struct {
	*World
	Shape
	sources bool
	left    int
	// numbers has the place of each cell in Cells, and sums the sum of each unknown by itself.
	numbers map[Cell]int
	sums    map[*Unknown]uint64
	ties    ties
}

func mix[T comparable](s *shaper, part T) {
	s.Sum = maphash.Comparable(shapeSeed, struct {
		sum  uint64
		part T
	}{s.Sum, part})
}

// anyOf mixes in alternatives as a set, since joins leave them in any order and repeat them.
func (s *shaper) anyOf(values ...Value) {
	var sums []uint64
	defer s.ties.inOnePlace()()
	for values = slices.Clone(values); len(values) > 0 && s.left >= 0; values = values[1:] {
		v := s.Resolve(values[0])
		if c, ok := v.(*Choice); ok {
			s.ties.choice(c)
			values = append(values, c.Then, c.Else)
			continue
		}
		outer := s.Sum
		s.Sum = 0
		s.value(v)
		s.Sum, sums = outer, append(sums, s.Sum)
	}
	slices.Sort(sums)
	for _, sum := range slices.Compact(sums) {
		mix(s, sum)
	}
}

func (s *shaper) all(values []Value) {
	mix(s, len(values))
	for _, v := range values {
		s.value(v)
	}
}

func (s *shaper) cell(c Cell) {
	if _, met := s.numbers[c]; !met {
		s.numbers[c], s.Cells = len(s.Cells), append(s.Cells, c)
		s.value(s.Cell(c))
	}
	mix(s, s.numbers[c])
}

func (s *shaper) address(a Address) {
	if mix(s, a.Path); a.Within != nil {
		s.unknown(a.Within)
	} else {
		s.cell(a.Cell)
	}
}

func (s *shaper) value(v Value) {
	if s.left--; s.left < 0 {
		return
	}
	s.ties.nextPlace()
	switch v := s.Resolve(v).(type) {
	case nil:
		mix(s, "zero")
	case Bool, Int, Float:
		mix(s, Bare(v))
	case *Text:
		s.text(v)
	case *Unknown:
		s.unknown(v)
	case *Choice:
		s.anyOf(v)
	case Tuple:
		s.all(v)
	case Pointer:
		s.address(v.Address)
	case Map:
		s.cell(v.Cell)
	case Slice:
		mix(s, [2]int{v.Len, v.Cap})
		for i := 0; i < v.Len && s.left >= 0; i++ {
			s.address(v.At(i))
		}
	case *Func:
		s.function(v)
	default:
		s.composite(v)
	}
}

func (s *shaper) composite(v Value) {
	switch v := v.(type) {
	case *Struct:
		for _, f := range v.Fields {
			mix(s, f.Name)
			s.value(f.Value)
		}
		s.unknown(v.Rest)
	case *Entries:
		for _, entry := range v.List {
			mix(s, entry.Maybe)
			s.all([]Value{entry.Key, entry.Value})
		}
		s.unknown(v.Rest)
	case *Interface:
		mix(s, v.Type)
		s.value(v.Value)
	case *Gap:
		mix(s, "gap")
		s.anyOf(v.Of...)
	case *Shuffled:
		s.value(v.Value)
	case *Hidden:
		s.all(v.Values)
	}
}

// text counts where each piece is written, since that is where a finding about it is placed.
func (s *shaper) text(t *Text) {
	for _, p := range t.Pieces {
		if s.unknown(p.Hole); p.Hole == nil {
			mix(s, p.Text)
			mix(s, p.At)
		}
	}
}

func (s *shaper) function(f *Func) {
	if f.Native != nil {
		s.left = -1
		return
	}
	if mix(s, f.Code); f.Callee != nil {
		mix(s, f.Callee.Key)
	}
	for _, t := range f.TypeArgs {
		mix(s, t)
	}
	for _, captured := range f.Captures {
		s.cell(captured)
	}
	if s.all(f.Bound); f.Dispatch != nil {
		s.value(f.Dispatch)
	}
}

func (s *shaper) unknown(u *Unknown) {
	if u == nil {
		return
	}
	s.ties.meet(u, false)
	if _, met := s.sums[u]; !met {
		outer := s.Sum
		s.Sum, s.sums[u] = 0, 0
		s.knownOf(u)
		s.Sum, s.sums[u] = outer, s.Sum
	}
	mix(s, s.sums[u])
}

func (s *shaper) knownOf(u *Unknown) {
	s.ties.muted++
	defer func() { s.ties.muted-- }()
	mix(s, [...]bool{u.NonZero, u.MayBeOwnCode()})
	mix(s, u.Variable)
	for _, l := range u.Labels {
		mix(s, l.Kind)
		mix(s, l.Name)
	}
	for _, option := range u.Options {
		mix(s, option)
	}
	for _, code := range u.Holds {
		mix(s, code.From().At)
	}
	if s.anyOf(u.May...); u.Spelled != nil {
		s.text(u.Spelled)
	}
	if s.sources && u.Source != nil {
		mix(s, u.Source.Callee.Key)
		s.all(u.Source.Args)
	}
}
