// Package interp interprets Go code without running it.
//
// What the source fixes is computed exactly. What it does not is a value.Unknown, and a branch
// on one takes both ways and joins them afterwards. Package value states the invariants.
//
// The interpreter knows Go and no rule. A [Library] answers for the code that it does not enter, and
// a [Watcher] hears of what happens. It is sound in this sense: every call that a real run can make is
// either made on some path, or lies behind a place that Watcher.Lost has heard of. Two things are
// assumed: that no goroutine races with another, and that external code calls followed code only if it was handed that.
//
// The machine does no I/O, and stops when its budget is spent.
package interp

import (
	"math"
	"runtime"

	"github.com/rtakit/rta/analyzers/internal/interp/summary"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Limits that hold for every run.
const (
	// MaxText is the length of the longest string that is kept.
	MaxText = 1 << 20
	// MaxElems is the length of the longest slice that is kept.
	MaxElems = 1 << 16
)

// Library stands in for code that the machine does not enter.
type Library interface {
	// Model answers for a function, whether or not its code is at hand, or declines.
	Model(*Call) (value.Value, bool)
	// External answers for a call that has neither a model nor code.
	External(*Call) value.Value
	// Variable returns the value of a variable of a package that is not followed.
	Variable(key string, read value.Origin) *value.Unknown
}

// Watcher hears of what the code does. Each of its functions may be nil.
type Watcher struct {
	Called func(*ir.Node)
	// FieldRead hears of each use of a struct's field.
	FieldRead func(name string)
	// Stored hears of assignments, and of those to a map's entries only if the key is a constant.
	Stored func(value.Address, value.Value, value.Origin)
	// Fetched hears of what is read through a pointer, with its place.
	Fetched func(value.Address, value.Value)
	// Declared hears of the values of ir.Declared nodes.
	Declared func(value.Value)
	// Loaded hears of what is read from a field or through a pointer, and Ranged of each map that a loop goes through.
	Loaded, Ranged func(value.Value)
	// Skipped hears of what is given to a function that is not entered, and Returned of what an entered one gives back.
	Skipped  func(value.Value)
	Returned func(*ir.Func, value.Value)
	// Lost hears of a call that is not made, although what it leads to may matter.
	Lost func(Loss)
	// Rehearse calls do, forgets all that it hears meanwhile, and reports whether any of that was new.
	Rehearse func(do func()) (news bool)
	// Sliced hears of each unknown part of a text, with the index if it is one byte.
	Sliced func(part *value.Unknown, text, index value.Value)
	// Ranges hears of each loop over an unknown text or list, or over a gap.
	Ranges func(whole value.Value) LoopWatcher
}

// LoopWatcher hears of one loop.
type LoopWatcher interface {
	// Passed is called on the paths that go on after a pass, and Finished on those that run out of elements.
	Passed(elem value.Value)
	Finished()
}

// Failure starts the reason of a Halt that is a fault in the interpreter.
const Failure = "the interpreter failed: "

// Halt is where and why evaluation went no further.
type Halt struct {
	value.Origin
	Why string
}

// Loss is a call that was not made.
type Loss struct {
	Halt
	// Candidates are the functions that it may have been a call of, if it was not known which.
	Candidates []summary.Candidate
}

// Machine evaluates the code of one program. It belongs to one goroutine.
type Machine struct {
	*value.World
	*Program
	Library Library
	Watcher Watcher
	// Oracle may be nil.
	Oracle Oracle
	// TriesImplementers has a method of a followed interface whose content is unknown called for each type that it can hold.
	TriesImplementers bool
	// Exact asks for values that hold however maps are ordered and goroutines are
	// scheduled, and for long loops to be run out. It costs time that a search for
	// what a handler may do has no use for.
	Exact bool
	// Shortcuts are those that it may take, and Taken those that it has.
	Shortcuts, Taken Shortcuts
	// FrugalBelow is the budget left below which it keeps little detail.
	FrugalBelow int
	// LastStop is where a path last ended without returning.
	LastStop Halt
	// Used holds the functions whose code or summary it has used.
	Used map[*ir.Func]bool

	// externals holds the variables of the packages that are not followed, and inherited those of the machine that this one carries on from.
	externals, inherited map[string]*value.Unknown

	// earlier holds the calls that Skip may spare it from making again.
	earlier map[*ir.Func]*history

	frame *frame
	stack *value.Stack
	exits []exit
	// stops counts the times that a path has ended the program or started to panic.
	stops int
	// actingParts holds the answers of ActingParts.
	actingParts map[*value.Type][]*ir.Func
	// initializing is the step of initialisation in progress, if any is.
	initializing *ir.Func
	// hurried says that loops are widened at once, since running them out took too long.
	hurried bool
	// yields holds the bodies of the loops whose iterators are running. No summary tells who calls one.
	yields []*value.Func
	// reversing says that a loop over a map is being run in both orders.
	reversing bool
	// recoveries counts the calls of recover.
	recoveries int
	// panicking holds the value of the panic in progress.
	panicking value.Cell
	// statement is the last that was started.
	statement *ir.Site
	// loopStart is the budget that was left when the outermost loop in progress began, or 0.
	loopStart int
	// costly lists the functions that an attempt was not enough for.
	costly []string
	// trying holds the binders of the methods that TriesImplementers has in progress.
	trying []*ir.Func
	tried  []trial
	scheduler
	// repeating counts the loops in progress whose passes are not counted, and widened says that one is past its first round.
	repeating int
	widened   bool
}

// frame is one call of a function.
type frame struct {
	code   *value.Func
	args   []value.Value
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
	// covering is set on a call that stands for all the deeper ones of a recursion. It marks the arguments that stand for anything.
	covering []bool
}

// New returns a machine whose package variables are all zero.
func New(program *Program, library Library) *Machine {
	w := value.NewWorld()
	for range program.globals {
		w.New(nil)
	}
	return newMachine(program, w, library)
}

func newMachine(program *Program, w *value.World, library Library) *Machine {
	m := &Machine{World: w, Program: program, Library: library, Used: map[*ir.Func]bool{}, externals: map[string]*value.Unknown{}, panicking: w.New(nil)}
	w.WrittenThroughResult = m.forgetExposed
	m.earlier, m.actingParts = map[*ir.Func]*history{}, map[*value.Type][]*ir.Func{}
	m.scheduler = scheduler{flags: w.New(nil), waiters: map[value.Cell][]*goroutine{}, unprompted: map[*ir.Site]bool{}}
	return m
}

// Checkpoint is a state of a program from which any number of machines can carry on, each in a goroutine of its own.
type Checkpoint struct {
	*Program
	// Used is that of the machine that got there.
	Used       map[*ir.Func]bool
	world      value.Frozen
	externals  map[string]*value.Unknown
	background []*goroutine
	unprompted map[*ir.Site]bool
}

// Checkpoint freezes the machine's world, or a snapshot of it. The machine must not run again.
func (m *Machine) Checkpoint(w *value.World) *Checkpoint {
	return &Checkpoint{m.Program, m.Used, w.Freeze(), m.externals, m.started, m.unprompted}
}

// Start returns a machine with no call in progress. It takes other machines to have written to the volatile places.
func (c *Checkpoint) Start(library Library, volatile []value.Address) *Machine {
	m := newMachine(c.Program, c.world.Child(volatile), library)
	m.inherited, m.background, m.unprompted = c.externals, c.background, c.unprompted
	return m
}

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
		m.frame, m.stack, m.exits, m.Budget, m.running = nil, nil, nil, math.MaxInt, nil
		switch r := recover().(type) {
		case nil:
		case Halt:
			halted = &r
		case value.OverBudget:
			halted = &Halt{value.Origin{At: m.statement, Stack: stack}, "evaluating it takes too long"}
		case runtime.Error:
			// A fault of ours must not take down the editor that links the analyzers.
			halted = &Halt{value.Origin{At: m.statement, Stack: stack}, Failure + r.Error()}
		default:
			panic(r)
		}
	}()
	evaluate()
	return nil
}

func (m *Machine) origin(n *ir.Node) value.Origin { return value.Origin{At: &n.Site, Stack: m.stack} }

func (m *Machine) typeOf(id ir.TypeID) *value.Type {
	return m.Type(m.frame.code.Code.Package(), id, m.frame.code.TypeArgs)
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
		u.Approximate, u.Labels = u.Approximate || cause.Approximate, value.Union(u.Labels, value.Through(cause.Labels, value.Anything))
	}
	return u
}

// Lose tells the watcher of a call that is not made.
func (m *Machine) Lose(at value.Origin, why string, candidates ...summary.Candidate) {
	if m.Watcher.Lost != nil && !m.Dead {
		m.Watcher.Lost(Loss{Halt{at, why}, candidates})
	}
}

// Perhaps runs do on a path that may be infeasible, and joins that with the path that leaves it out.
func (m *Machine) Perhaps(do func()) { m.either(m.NewDecision(true), do, func() {}) }
