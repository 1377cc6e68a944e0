package effects

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/interp/stdlib"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// argument is a external.Value.
type argument struct {
	e *explorer
	v value.Value
}

// resolved returns the value, through pointers and interfaces, with its alternatives decided.
func (s argument) resolved() value.Value {
	const maxIndirections = 64
	v := s.v
	for range maxIndirections {
		switch x := s.e.Resolve(v).(type) {
		case *value.Choice:
			v = s.e.alternative(x)
		case *value.Interface:
			v = x.Value
		case value.Pointer:
			v = s.e.Load(x.Address)
		case *value.Shuffled:
			v = x.Value
		default:
			gap, isGap := x.(*value.Gap)
			s.e.sawApproximate = s.e.sawApproximate || isGap && gap.Approximate || !isGap && value.IsApproximate(x)
			s.e.sawSkipped = s.e.sawSkipped || value.IsSkipped(x)
			return x
		}
	}
	return &value.Unknown{}
}

func (s argument) Known() bool {
	switch s.resolved().(type) {
	case *value.Unknown, *value.Gap:
		return false
	}
	return true
}

func (s argument) IsZero() bool {
	v := s.resolved()
	if list, ok := v.(value.Slice); ok {
		return list.Len == 0
	}
	return !s.e.Possible(s.e.IsZero(v).Not())
}

func (s argument) Text() string {
	v := s.resolved()
	if bytes, ok := v.(value.Slice); ok {
		return s.spell(bytes)
	}
	if object, ok := v.(*value.Struct); ok && object.Rest != nil {
		v = object.Rest
	}
	if u, ok := v.(*value.Unknown); ok && u.Spelled != nil {
		v = u.Spelled
	}
	pieces := slices.Clone(value.PiecesOf(v))
	for i, piece := range pieces {
		if piece.Hole != nil {
			pieces[i] = s.option(piece)
		}
	}
	return value.Spell(pieces)
}

// option fills a hole that has few texts it can be.
func (s argument) option(hole value.Piece) value.Piece {
	if text, known := value.AsString(s.e.Resolve(hole.Hole)); known {
		return value.Piece{Text: text}
	}
	// The tables know these places by name.
	for _, label := range hole.Hole.Labels {
		if place := places[label.Kind]; place != "" && !label.Possible {
			return value.Piece{Text: place}
		}
	}
	for _, option := range hole.Hole.Options {
		if s.e.turn(s.e.Equal(hole.Hole, value.NewText(hole.Origin, option))) {
			return value.Piece{Text: option}
		}
	}
	return hole
}

func (s argument) Int() (int64, bool) { return value.AsInt(s.resolved()) }

func (s argument) Bool() (b, known bool) { return value.AsBool(s.resolved()) }

func (s argument) Elems() []external.Value {
	var elems []external.Value
	for _, raw := range s.e.Elems(s.resolved()) {
		elems = append(elems, argument{s.e, raw})
	}
	return elems
}

func (s argument) Field(name string) external.Value {
	v := s.resolved()
	if value.IsGap(v) {
		return s
	}
	return argument{s.e, s.e.field(v, name)}
}

func (s argument) Source() (external.Call, bool) {
	v := s.resolved()
	if object, ok := v.(*value.Struct); ok && object.Rest != nil {
		v = object.Rest
	}
	if u, ok := v.(*value.Unknown); ok && u.Source != nil {
		return s.e.call(u.Source.Callee, u.Source.Args), true
	}
	return external.Call{}, false
}

func (s argument) Members() map[string]external.Value {
	members := map[string]external.Value{}
	switch v := s.resolved().(type) {
	case *value.Struct:
		for _, f := range v.Fields {
			members[f.Name] = argument{s.e, f.Value}
		}
	case value.Map:
		for _, entry := range s.e.Entries(v).List {
			if key, known := value.AsString(entry.Key); known {
				members[key] = argument{s.e, entry.Value}
			}
		}
	}
	return members
}

func (s argument) Variable() string {
	if u, ok := s.resolved().(*value.Unknown); ok {
		return u.Variable
	}
	return ""
}

func (s argument) Dynamic() string {
	for v := s.v; ; {
		switch x := s.e.Resolve(v).(type) {
		case *value.Choice:
			v = s.e.alternative(x)
		case *value.Interface:
			return x.Type.Named()
		default:
			return ""
		}
	}
}

func (s argument) Func() *ir.Callee {
	if f, ok := s.resolved().(*value.Func); ok {
		return f.Callee
	}
	return nil
}

var places = map[*value.LabelKind]string{stdlib.Scratch: external.Scratch, stdlib.TempDir: external.TempDir, stdlib.Home: external.Home}

func (s argument) spell(bytes value.Slice) string {
	var text []byte
	for _, elem := range s.e.Elems(bytes) {
		b, known := value.AsInt(elem)
		if !known {
			return string(text) + external.Hole
		}
		text = append(text, byte(b))
	}
	return string(text)
}
