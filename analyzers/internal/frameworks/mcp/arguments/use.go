package arguments

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/stdlib"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// usage tells whether an argument that is read is also used. It counts as used unless it is parked: decoded into a
// struct, or returned in one by the function that names it, as a paging helper does. Then something has to take it out.
type usage struct {
	namedIn []*ir.Func
	parked  bool
	// perhapsUsed says that the struct went to a function which was not entered.
	used, perhapsUsed bool
	// logged and sent say that an undeclared one went into a log or telemetry, and to any other code that is not followed.
	logged, sent bool
}

func (a *adapter) hasParked() bool {
	return slices.ContainsFunc(a.named, func(arg *argument) bool { return arg.parked && !arg.used })
}

func (a *adapter) eachLabelled(labels []*value.Label, visit func(*argument)) {
	for _, label := range labels {
		for _, arg := range a.named {
			if label.Kind == effects.Input && label.Name == arg.Name {
				visit(arg)
			}
		}
	}
}

func (a *adapter) returned(code *ir.Func, results value.Value) {
	names := func(arg *argument) bool { return slices.Contains(arg.namedIn, code) }
	if !slices.ContainsFunc(a.named, names) {
		return
	}
	if all, several := results.(value.Tuple); several {
		results = all[0]
	}
	a.Each(results, func(result value.Value) {
		if s, ok := result.(*value.Struct); ok {
			a.eachLabelled(a.Labels(s), func(arg *argument) {
				if names(arg) {
					arg.parked, a.lots[s.At] = true, true
				}
			})
		}
	})
}

// loaded counts as used what is taken out of a struct, but not a struct that is only copied.
func (a *adapter) loaded(v value.Value) {
	if !a.hasParked() {
		return
	}
	a.Each(v, func(v value.Value) {
		held := v
		if pointer, ok := v.(value.Pointer); ok {
			held = a.Load(pointer.Address)
		}
		_, isStruct := held.(*value.Struct)
		if boxed, isBoxed := held.(*value.Interface); !isStruct && (!isBoxed || !boxed.Type.Has("Error")) {
			a.eachLabelled(a.Labels(v), use)
		}
	})
}

func use(arg *argument) { arg.used = arg.used || arg.parked }

func (a *adapter) skipped(given value.Value) {
	a.escapes(given)
	a.eachParkedIn(given, func(arg *argument) { arg.perhapsUsed = arg.perhapsUsed || arg.parked })
}

// eachParkedIn visits the arguments that v holds in the very structs where they were parked. An error that quotes one is no use of it.
func (a *adapter) eachParkedIn(v value.Value, visit func(*argument)) {
	if !a.hasParked() {
		return
	}
	a.Walk(v, func(v value.Value) bool {
		s, isStruct := v.(*value.Struct)
		if isStruct && a.lots[s.At] {
			a.eachLabelled(a.Labels(s), visit)
		}
		return true
	})
}

// escapes notes that the arguments may be read in a way that does not say which.
func (a *adapter) escapes(v value.Value) {
	if !a.Trace().ReadsAny && value.Find(a.Labels(v), whole) != nil {
		a.Trace().ReadsAny = true
	}
}

// handsOver judges a call of code that is not followed.
func (a *adapter) handsOver(c *interp.Call) {
	a.eachParkedIn(value.Tuple(c.Args), use)
	for _, operand := range c.Args {
		if u, ok := operand.(*value.Unknown); ok && a.boxes[u] != nil && c.Callee.Package != "fmt" {
			a.boxes[u].matched, a.boxes[u].opened = true, true
		}
	}
	if !onlyLooks(c.Callee) {
		a.escapes(value.Tuple(c.Args))
	}
	if !slices.Contains([]string{"fmt", "strings", "context"}, c.Callee.Package) && slices.ContainsFunc(a.named, func(arg *argument) bool { return !arg.declared && !arg.sent }) {
		logs := stdlib.Records(c.Callee.Package)
		a.eachLabelled(a.Labels(value.Tuple(c.Args)), func(arg *argument) { arg.logged, arg.sent = arg.logged || logs, arg.sent || !logs })
	}
}

// onlyLooks reports whether a function that is given all the arguments makes nothing of any one of them.
func onlyLooks(callee *ir.Callee) bool {
	return callee.Package == "bytes" || callee.Package == "context" || stdlib.Records(callee.Package)
}
