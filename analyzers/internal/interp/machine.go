// Package interp interprets Go code without running it.
//
// What the source fixes is computed exactly. What it does not is a value.Unknown,
// and a branch on one takes both ways and joins them afterwards. The machine does
// no I/O, and stops when its budget is spent.
package interp

import (
	"math"
	"runtime"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Limits that hold for every run.
const (
	maxCallDepth = 400
	// MaxText is the length of the longest string that is kept.
	MaxText = 1 << 20
	// MaxElems is the length of the longest slice that is kept.
	MaxElems = 1 << 16
)

// Library stands in for code that the machine does not read.
type Library interface {
	// Model answers for a function, whether or not its code is at hand, or declines.
	Model(*Call) (value.Value, bool)
	// Unread answers for a call that has neither a model nor code.
	Unread(*Call) value.Value
	// Variable returns the value of a variable of a package that is not followed.
	Variable(key string, read value.Origin) *value.Unknown
}

// Watcher hears of what the code does. Each of its functions may be nil.
type Watcher struct {
	Called func(*ir.Node)
	// Stored hears of assignments, and of those to a map's entries only if the key is a constant.
	Stored func(value.Address, value.Value, value.Origin)
	// Declared hears of text that is put in a field of an SDK declaration.
	Declared func(value.Value)
	// Skipped hears of a call that is not followed although its code is at hand.
	Skipped func(Halt)
}

// Failure starts the reason of a Halt that is a fault in the evaluator.
const Failure = "the evaluator failed: "

// Halt is where and why evaluation went no further.
type Halt struct {
	value.Origin
	Why string
}

// Machine evaluates the code of one program.
type Machine struct {
	*value.World
	*Program
	Library Library
	Watcher Watcher
	// Exact asks for values that hold however maps are ordered and goroutines are
	// scheduled, and for long loops to be run out. It costs time that a search for
	// what a handler may do has no use for.
	Exact bool
	// LastStop is where a path last ended without returning.
	LastStop Halt

	globals map[string]value.Cell
	foreign map[string]*value.Unknown
	frame   *frame
	stack   *value.Stack
	exits   []exit
	// panicking holds the value of the panic in progress.
	panicking value.Cell
	// statement is the last that was started.
	statement *ir.Site
	// goroutines counts the go statements whose calls are being evaluated.
	goroutines int
}

// frame is one call of a function.
type frame struct {
	code   *value.Func
	caller *frame
	depth  int
	entry  value.Mark
	slots  []value.Cell
	temps  []value.Value
	// deferred holds the function that runs the deferred calls.
	deferred value.Cell
	// repeating counts the loops of unknown length that it is in.
	repeating int
	// unwinding says that the deferred calls are being made.
	unwinding bool
}

// New returns a machine whose package variables are all zero.
func New(program *Program, library Library) *Machine {
	m := &Machine{
		World: value.NewWorld(), Program: program, Library: library,
		globals: map[string]value.Cell{}, foreign: map[string]*value.Unknown{},
	}
	m.panicking = m.New(nil)
	for _, pkg := range program.packages {
		for _, v := range pkg.Globals {
			m.globals[v.Key] = m.New(nil)
		}
	}
	return m
}

// Resume makes the machine carry on from a copy of a world, with no call in progress.
func (m *Machine) Resume(from *value.World, library Library, watcher Watcher) {
	next := from.Fork()
	m.Abandon()
	m.World, m.Library, m.Watcher, m.LastStop = next, library, watcher, Halt{}
}

// Globals returns the cell of each package variable, by its key.
func (m *Machine) Globals() map[string]value.Cell { return m.globals }

// Running returns the function whose code is being evaluated, or nil.
func (m *Machine) Running() *ir.Func {
	if m.frame == nil {
		return nil
	}
	return m.frame.code.Code
}

// Run calls evaluate with a budget of work. It returns what halted it, if anything did.
func (m *Machine) Run(budget int, evaluate func()) (halted *Halt) {
	m.Budget = budget
	defer func() {
		stack := m.stack
		m.frame, m.stack, m.exits, m.Budget = nil, nil, nil, math.MaxInt
		switch r := recover().(type) {
		case nil:
		case Halt:
			halted = &r
		case value.OverBudget:
			halted = &Halt{value.Origin{At: m.statement, Stack: stack}, "evaluating it takes too long"}
		case runtime.Error:
			// A fault of ours must not take down the editor that links the analyzers.
			halted = &Halt{value.Origin{Stack: stack}, Failure + r.Error()}
		default:
			panic(r)
		}
	}()
	evaluate()
	return nil
}

func (m *Machine) origin(n *ir.Node) value.Origin { return value.Origin{At: &n.Site, Stack: m.stack} }

func (m *Machine) typeOf(id ir.TypeID) *value.Type {
	return m.resolve(m.frame.code.Code.Package(), id, m.frame.code.TypeArgs)
}

// Unknown returns the result of a computation at some place that its operands keep from being done.
func (m *Machine) Unknown(at value.Origin, operands ...value.Value) *value.Unknown {
	u := &value.Unknown{Origin: at, Why: "it is not evaluated"}
	blamed := false
	for _, operand := range operands {
		switch operand.(type) {
		case nil, value.Bool, value.Int, value.Float:
			continue
		}
		if _, known := value.AsString(operand); known {
			continue
		}
		cause := m.Opaque(operand)
		if !blamed {
			u.Origin, u.Why, blamed = cause.Or(at), cause.Why, true
		}
		u.Lossy, u.Labels = u.Lossy || cause.Lossy, value.Union(u.Labels, value.Sticky(cause.Labels))
	}
	return u
}
