package effects

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// maxAlternatives bounds how many combinations of its arguments one call is judged for.
const maxAlternatives = 128

// explore calls judge for each combination of the alternatives that it looks at.
// Each time the path is narrowed to those on which the arguments are as judge saw them.
func explore(c *interp.Call, judge func(external.Call)) {
	e := &explorer{World: c.World}
	for range maxAlternatives {
		c.Suppose(value.Always, func() { judge(e.call(c.Callee, c.Args)) })
		// Take the other way at the last fork that still has one.
		last := len(e.ways) - 1
		for last >= 0 && e.ways[last] {
			last--
		}
		if last < 0 {
			return
		}
		e.ways, e.next = append(e.ways[:last], true), 0
	}
}

// explorer replays a list of turns through the choices that a judge meets.
type explorer struct {
	*value.World
	// ways holds, for each fork met so far, whether it is taken the second way.
	ways []bool
	next int
}

// turn settles a decision, and reports whether it holds.
func (e *explorer) turn(d value.Decision) bool {
	if !e.Possible(d) || !e.Possible(d.Not()) {
		return e.Possible(d)
	}
	if e.next == len(e.ways) {
		e.ways = append(e.ways, false)
	}
	holds := !e.ways[e.next]
	if e.next++; holds {
		e.Assume(d)
	} else {
		e.Assume(d.Not())
	}
	return holds
}

func (e *explorer) call(callee *ir.Callee, args []value.Value) external.Call {
	call := external.Call{Package: callee.Package, Type: callee.Type, Name: callee.Name}
	for _, arg := range args {
		call.Args = append(call.Args, seen{e, arg})
	}
	if callee.Type != "" && len(args) > 0 {
		call.Receiver, call.Args = call.Args[0], call.Args[1:]
	}
	return call
}

// seen is a external.Value.
type seen struct {
	e *explorer
	v value.Value
}

// settled returns the value, through pointers and interfaces, with its alternatives decided.
func (s seen) settled() value.Value {
	const maxIndirections = 64
	v := s.v
	for range maxIndirections {
		switch x := s.e.Resolve(v).(type) {
		case *value.Choice:
			if v = x.Else; s.e.turn(x.If) {
				v = x.Then
			}
		case *value.Interface:
			v = x.Value
		case value.Pointer:
			v = s.e.Load(x.Address)
		case *value.Shuffled:
			v = x.Value
		default:
			return x
		}
	}
	return &value.Unknown{}
}

func (s seen) Known() bool {
	switch s.settled().(type) {
	case *value.Unknown, *value.Gap:
		return false
	}
	return true
}

func (s seen) IsZero() bool {
	v := s.settled()
	if list, ok := v.(value.Slice); ok {
		return list.Len == 0
	}
	return !s.e.Possible(s.e.IsZero(v).Not())
}

func (s seen) Text() string {
	v := s.settled()
	if _, isBytes := v.(value.Slice); isBytes {
		return external.Hole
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
func (s seen) option(hole value.Piece) value.Piece {
	if text, known := value.AsString(s.e.Resolve(hole.Hole)); known {
		return value.Piece{Text: text}
	}
	// The tables know these places by name.
	switch labels := hole.Hole.Labels; {
	case hole.Hole.Source != nil && hole.Hole.Source.Callee.Name == "TempDir":
		return value.Piece{Text: external.TempDir}
	case value.Find(labels, value.Scratch) != nil:
		return value.Piece{Text: external.Scratch}
	case value.Find(labels, value.Home) != nil:
		return value.Piece{Text: external.Home}
	}
	for _, option := range hole.Hole.Options {
		if s.e.turn(s.e.Equal(hole.Hole, value.NewText(hole.Origin, option))) {
			return value.Piece{Text: option}
		}
	}
	return hole
}

func (s seen) Int() (int64, bool) { return value.AsInt(s.settled()) }

func (s seen) Bool() (b, known bool) { return value.AsBool(s.settled()) }

func (s seen) Elems() []external.Value {
	var elems []external.Value
	for _, raw := range s.e.Elems(s.settled()) {
		elems = append(elems, seen{s.e, raw})
	}
	return elems
}

func (s seen) Field(name string) external.Value {
	v := s.settled()
	if value.IsGap(v) {
		return s
	}
	return seen{s.e, s.e.Field(v, name)}
}

func (s seen) Source() (external.Call, bool) {
	v := s.settled()
	if object, ok := v.(*value.Struct); ok && object.Rest != nil {
		v = object.Rest
	}
	if u, ok := v.(*value.Unknown); ok && u.Source != nil {
		return s.e.call(u.Source.Callee, u.Source.Args), true
	}
	return external.Call{}, false
}

func (s seen) Members() map[string]external.Value {
	members := map[string]external.Value{}
	switch v := s.settled().(type) {
	case *value.Struct:
		for _, f := range v.Fields {
			members[f.Name] = seen{s.e, f.Value}
		}
	case value.Map:
		for _, entry := range s.e.Entries(v).List {
			if key, known := value.AsString(entry.Key); known {
				members[key] = seen{s.e, entry.Value}
			}
		}
	}
	return members
}

func (s seen) Variable() string {
	if u, ok := s.settled().(*value.Unknown); ok && u.Source == nil {
		return strings.TrimSuffix(strings.TrimPrefix(u.Why, "it comes from "), ", which is not evaluated")
	}
	return ""
}

func (s seen) Dynamic() string {
	for v := s.v; ; {
		switch x := s.e.Resolve(v).(type) {
		case *value.Choice:
			if v = x.Else; s.e.turn(x.If) {
				v = x.Then
			}
		case *value.Interface:
			return x.Type.Named()
		default:
			return ""
		}
	}
}

func (s seen) Func() *ir.Callee {
	if f, ok := s.settled().(*value.Func); ok {
		return f.Callee
	}
	return nil
}
