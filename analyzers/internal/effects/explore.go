package effects

import (
	"cmp"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// explore calls judge for each combination of the alternatives that it looks at, and reports whether that was all of them.
// Each time the path is narrowed to those on which the arguments are as judge saw them.
// If there are too many, it starts again with the alternatives of all but texts widened, and then with those too.
func explore(c *interp.Call, field func(value.Value, string) value.Value, judge func(*explorer, external.Call)) (complete bool) {
	for _, keeps := range []func(*value.Choice) bool{keepsAll, keepsTexts, keepsNone} {
		if (&explorer{World: c.World, field: field, keepsApart: keeps}).explore(c, judge) {
			return true
		}
	}
	return false
}

func keepsAll(*value.Choice) bool  { return true }
func keepsNone(*value.Choice) bool { return false }

func keepsTexts(c *value.Choice) bool {
	for {
		switch first := cmp.Or(c.Then, c.Else).(type) {
		case *value.Choice:
			c = first
		case *value.Text:
			return true
		default:
			return false
		}
	}
}

func (e *explorer) explore(c *interp.Call, judge func(*explorer, external.Call)) (complete bool) {
	for range c.Bounds.Alternatives*c.Bounds.Alternatives/16 + 2 {
		c.Suppose(value.Always, func() { judge(e, e.call(c.Callee, c.Args)) })
		// Take the other way at the last fork that still has one.
		last := len(e.ways) - 1
		for last >= 0 && e.ways[last] {
			last--
		}
		if last < 0 {
			return true
		}
		e.ways, e.turns, e.sawApproximate, e.sawSkipped = append(e.ways[:last], true), nil, false, false
	}
	return false
}

// explorer replays a list of turns through the choices that a judge meets.
type explorer struct {
	*value.World
	// field reads a field of a struct.
	field func(value.Value, string) value.Value
	// keepsApart tells the choices whose alternatives are judged one by one.
	keepsApart func(*value.Choice) bool
	// ways holds, for each fork met so far, whether it is taken the second way.
	ways []bool
	// turns holds the decisions that have been taken at them.
	turns []value.Decision
	// sawApproximate says that the judge has looked at a value that is.
	sawApproximate bool
	// sawSkipped says that it has looked at a text or a list, some of which a call that was skipped gave.
	sawSkipped bool
}

// turn settles a decision, and reports whether it holds.
func (e *explorer) turn(d value.Decision) bool {
	if !e.Possible(d) || !e.Possible(d.Not()) {
		return e.Possible(d)
	}
	if len(e.turns) == len(e.ways) {
		e.ways = append(e.ways, false)
	}
	holds := !e.ways[len(e.turns)]
	if !holds {
		d = d.Not()
	}
	e.turns = append(e.turns, d)
	e.Assume(d)
	return holds
}

// alternative returns one of a choice, or a value that covers them all.
func (e *explorer) alternative(c *value.Choice) value.Value {
	switch {
	case !e.keepsApart(c):
		return e.Flatten(c)
	case e.turn(c.If):
		return c.Then
	}
	return c.Else
}

func (e *explorer) call(callee *ir.Callee, args []value.Value) external.Call {
	call := external.Call{Package: callee.Package, Type: callee.Type, Name: callee.Name}
	for _, arg := range args {
		call.Args = append(call.Args, argument{e, arg})
	}
	if callee.Type != "" && len(args) > 0 {
		call.Receiver, call.Args = call.Args[0], call.Args[1:]
	}
	return call
}

// writesToLostStream reports whether a call writes to what may be a file or a connection, although nothing shows any longer where that came from.
func (e *explorer) writesToLostStream(c *interp.Call) bool {
	if !wordlist.Has("fmt io bufio encoding/*", c.Callee.Package) || !wordlist.Has("Fprint* Write* Copy* Encode", c.Callee.Name) || len(c.Args) == 0 {
		return false
	}
	if _, typed := e.Resolve(c.Args[0]).(*value.Interface); typed {
		return false
	}
	stream, unknown := argument{e, c.Args[0]}.resolved().(*value.Unknown)
	return unknown && stream.Approximate && stream.Source == nil && stream.Variable == ""
}
