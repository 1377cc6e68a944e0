package effects

import (
	"math"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects/mutation"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/stdlib"
	"github.com/rtakit/rta/analyzers/internal/interp/summary"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Root is a handler, and how to call it.
type Root struct {
	Start *interp.Checkpoint
	Func  value.Value
	// At stands for the handler in the package that declares it.
	At    *ir.Site
	Class Class
	// Name is what its author calls it, where that says what it does to a server.
	Name string
	// Unsettled lists the places that may hold something else than they do at Start, whatever the handlers write.
	Unsettled []value.Address
	// SetLater, if set-up goes on past Start, reports whether that may fill a place which holds a zero or a boolean.
	SetLater func(value.Address) bool
	// Adapt returns the adapter of one run.
	Adapt func(*Run) Adapter
	// Key names the root, and whatever its adapter goes by that the code does not fix. A root without one is run in every analysis.
	Key string
}

// Class is what a handler claims about the changes that it makes.
type Class int

// The classes.
const (
	Unrestricted Class = iota
	ReadOnly
	// Rehearsable makes none in a dry run.
	Rehearsable
)

// Adapter is a framework's part in one run of a handler.
type Adapter interface {
	// Call calls the handler, and hands what it answers to Run.Shows and Run.Fails.
	Call(handler value.Value)
	// Model answers for the functions of the framework, or declines.
	Model(*interp.Call) (value.Value, bool)
}

// Concluder is an Adapter that has more to record once the handler's goroutines have run too.
type Concluder interface{ Conclude() }

// Framework is what must be known of one before any handler is run.
type Framework struct {
	// Models reports whether its adapter has to hear of each call of a function.
	Models func(*ir.Callee) bool
	// Owns reports whether a package is the framework's, and so is never at fault.
	Owns func(pkg string) bool
	// DryRunField is the struct field that holds the dry-run flag, and Fields are any others that bear on a rule.
	DryRunField string
	Fields      []string
}

// Setting is all that the handlers of one package are followed with.
type Setting struct {
	Table      *mutation.Table
	Frameworks []Framework
}

// Call implements summary.Classifier.
func (s *Setting) Call(callee *ir.Callee, followed bool) (call summary.Call, modelled bool) {
	if slices.ContainsFunc(s.Frameworks, func(f Framework) bool { return f.Models(callee) }) {
		return summary.Call{Traits: summary.Observed}, true
	}
	if s.isStated(callee) {
		return summary.Call{Traits: summary.Acts, Written: math.MaxUint64}, true
	}
	if call, modelled = stdlib.Classify(callee); followed && !modelled {
		return summary.Call{}, false
	}
	if !s.Table.Inert(callee) {
		call.Traits |= summary.Acts
	}
	if isWatched(callee) {
		call.Traits |= summary.Observed
	}
	return call, modelled
}

// Field implements summary.Classifier.
func (s *Setting) Field(name string) summary.Traits {
	return observedIf(slices.ContainsFunc(s.Frameworks, func(f Framework) bool { return f.DryRunField == name || slices.Contains(f.Fields, name) }))
}

// Variable implements summary.Classifier.
func (*Setting) Variable(key string) summary.Traits { return observedIf(stdlib.Stream(key) != nil) }

func observedIf(observed bool) summary.Traits {
	if observed {
		return summary.Observed
	}
	return 0
}

func (s *Setting) isFramework(pkg string) bool {
	return slices.ContainsFunc(s.Frameworks, func(f Framework) bool { return f.Owns(pkg) })
}

// isStated reports whether the project's settings say what a function does, which then counts in place of its code.
func (s *Setting) isStated(callee *ir.Callee) bool {
	_, stated := s.Table.Stated(callee.Package, callee.Type, callee.Name)
	return stated && !s.isFramework(callee.Package)
}
