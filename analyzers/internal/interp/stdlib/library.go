// Package stdlib stands in for the code that the interpreter does not enter: it
// models the pure parts of the standard library, and says what any other call may do.
package stdlib

import (
	"maps"
	"strings"
	"sync"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/summary"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Library is the interp.Library of one run.
type Library struct {
	// answers keeps the unknown results of pure calls, so that two tests of one thing agree.
	answers map[question]value.Value
	// offered holds the code that each external package has had its chance to call.
	offered map[offer]bool
	// flags holds the variables that flags have been defined for.
	flags value.Tuple
	// ReadsOnly, if set, tells further packages whose functions neither write through their arguments nor call them.
	ReadsOnly func(pkg string) bool
}

// New returns a Library.
func New() *Library {
	return &Library{answers: map[question]value.Value{}, offered: map[offer]bool{}}
}

// call is a call with the conveniences that models need.
type call struct {
	*interp.Call
	library *Library
}

type model func(call) value.Value

var (
	modelsOnce sync.Once
	allModels  map[string]model
)

func modelOf(callee *ir.Callee) model {
	modelsOnce.Do(func() {
		allModels = map[string]model{}
		for _, some := range []map[string]model{
			nativeModels(), stringModels(), builderModels(), formatModels(), errorModels(), sliceModels(), sliceEditModels(),
			sortModels(), iteratorModels(), systemModels(), syncModels(), webModels(), embeddedModels(), containerModels(), contextModels(),
		} {
			maps.Copy(allModels, some)
		}
	})
	return allModels[callee.Key]
}

// Model implements interp.Library.
func (l *Library) Model(c *interp.Call) (value.Value, bool) {
	m := modelOf(c.Callee)
	if m == nil && !c.Follows(c.Callee.Package) {
		m = pointerModel(c.Callee)
	}
	if m == nil {
		return nil, false
	}
	return m(call{c, l}), true
}

// Variable implements interp.Library.
func (*Library) Variable(key string, read value.Origin) *value.Unknown {
	name := key[strings.LastIndexByte(key, '.')+1:]
	u := &value.Unknown{Origin: read, Why: "it comes from " + key + ", which is not evaluated", Variable: key}
	u.NonZero = strings.HasPrefix(name, "Err") || name == "EOF"
	if kind := Stream(key); kind != nil {
		u.Labels, u.NonZero = []*value.Label{{Origin: read, Kind: kind}}, true
	}
	return u
}

// arg returns an argument as it is on the current path.
func (c call) arg(i int) value.Value { return c.Resolve(value.Nth(value.Tuple(c.Args), i)) }

func (c call) with(args []value.Value) call {
	narrowed := *c.Call
	narrowed.Args = args
	return call{&narrowed, c.library}
}

// unread gives the call up.
func (c call) external() value.Value { return c.Library.External(c.Call) }

func (c call) text(s string) value.Value { return value.NewText(c.At, s) }

func (c call) integer(n int) value.Value { return value.Int{Origin: c.At, N: int64(n)} }

func (c call) boolean(is bool) value.Value { return value.Bool{Origin: c.At, Is: is} }

// lastTypeArg returns the last type argument, which for most generic functions is that of the elements.
func (c call) lastTypeArg() *value.Type {
	if len(c.TypeArgs) == 0 {
		return &value.Type{}
	}
	return c.TypeArgs[len(c.TypeArgs)-1]
}

// pure runs a model that writes no memory for each alternative of its arguments.
func pure(m model) model {
	return func(c call) value.Value {
		return c.Lift(c.Args, func(args []value.Value) value.Value { return m(c.with(args)) })
	}
}

// onFirst runs a model for each alternative of its first argument.
func onFirst(m model) model {
	return func(c call) value.Value {
		return c.Split(c.arg(0), func(first value.Value) value.Value {
			return m(c.with(append([]value.Value{first}, c.Args[1:]...)))
		})
	}
}

// Classify says what a call does to memory and to other goroutines, and whether it has a model.
func Classify(callee *ir.Callee) (call summary.Call, modelled bool) {
	call.Written, modelled = writtenBy(callee), modelOf(callee) != nil
	call.ToWriter = callee.Package == "fmt" && startsWithAny(callee.Name, "Fprint") || callee.Key == "io.WriteString"
	switch {
	case NeverReturns(callee):
		call.Traits = summary.Panics
	case startsWithAny(callee.Package, "sync", "golang.org/x/sync") && startsWithAny(callee.Name, "Wait", "Lock", "RLock", "Load", "Go"), callee.Key == "time.Sleep":
		call.Traits = summary.Waits
	case callsByName(callee):
		// Any code that was handed over before may run.
		call.Traits = summary.Acts
	}
	if _, labels := systemLabels[callee.Key]; labels {
		call.Traits |= summary.Observed
	}
	return call, modelled
}

// later returns a function that is called as the model for key, with these arguments before its own.
// It holds nothing of the machine, so any other machine can call it.
func (c call) later(key string, bound ...value.Value) value.Value {
	return &value.Func{Origin: c.At, Callee: &ir.Callee{Package: c.Callee.Package, Name: c.Callee.Name, Key: key}, Bound: bound, TypeArgs: c.TypeArgs}
}
