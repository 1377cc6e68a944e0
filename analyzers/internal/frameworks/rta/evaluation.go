package rta

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/stdlib"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// evaluation is the interp.Library under which plugins are declared.
type evaluation struct {
	*stdlib.Library
	*Result
	pkg     *ir.Package
	observe func(*interp.Call)
	budget  int

	initialised *value.World
	initHalt    *interp.Halt
	// printed holds the last write to stdout on the current path.
	printed     value.Cell
	overwritten []overwrite
}

func newEvaluation(pkg *ir.Package, packages []*ir.Package, observe func(*interp.Call)) *evaluation {
	e := &evaluation{Library: stdlib.New(), Result: &Result{Texts: Literals{}}, pkg: pkg, observe: observe, budget: budget}
	e.Machine = interp.New(interp.NewProgram(packages), e)
	e.Machine.Exact = true
	e.Machine.Watcher = interp.Watcher{Stored: e.stored, Declared: func(v value.Value) { e.Texts.Add(e.Machine.World, v) }}
	e.printed = e.Machine.New(nil)
	return e
}

// call evaluates f in the initialised program. If no path returns or serves, it says why.
func (e *evaluation) call(f *ir.Func, asLibrary bool) (result value.Value, halt *interp.Halt) {
	m := e.Machine
	if e.initialised == nil {
		e.initHalt = e.run(budget, func() {
			for _, pkg := range m.InitOrder(e.pkg) {
				m.CallBlind(pkg.Init, nil)
			}
		})
		e.initialised = m.World
	}
	if e.initHalt != nil {
		return nil, e.initHalt
	}
	m.Resume(e.initialised, e, m.Watcher)
	model := &value.Unknown{Origin: value.Origin{At: &f.Site}, Why: UpToTheCaller, Lossy: true}
	if asLibrary && !e.pkg.Main {
		e.forgetSettings(model)
	}
	halt = e.run(e.budget, func() { result = m.CallBlind(f, model) })
	return result, halt
}

func (e *evaluation) run(budget int, evaluate func()) *interp.Halt {
	halt := e.Machine.Run(budget, evaluate)
	if halt == nil && e.Machine.Dead {
		return &interp.Halt{Origin: e.Machine.LastStop.Origin, Why: e.Machine.LastStop.Why}
	}
	return halt
}

// forgetSettings drops the variables that an importer may change first: their initial values would be believable and wrong.
func (e *evaluation) forgetSettings(model *value.Unknown) {
	for _, v := range e.pkg.Globals {
		cell := e.Machine.Globals()[v.Key]
		switch e.Machine.Cell(cell).(type) {
		case value.Slice, value.Map:
			// A registry, to which an importer adds.
		default:
			if v.Settable {
				e.Machine.SetCell(cell, model.Derive())
			}
		}
	}
}

// Model implements interp.Library.
func (e *evaluation) Model(c *interp.Call) (value.Value, bool) {
	e.Texts.Watch(c)
	if isServe(c.Callee) && len(c.Args) == 1 {
		return e.serve(c), true
	}
	return e.Library.Model(c)
}

func (e *evaluation) serve(c *interp.Call) value.Value {
	e.Plugins = slices.DeleteFunc(e.Plugins, func(d *Declaration) bool { return d.Root.SameRoute(c.At) })
	d := e.declare(c.Args[0], c.At)
	d.Served, d.Upstream = true, sdkpath.IsUpstream(c.Callee.Package)
	c.Walk(c.Cell(e.printed), func(v value.Value) bool {
		if write, ok := v.(*value.Struct); ok {
			d.Printed = append(d.Printed, write.Origin)
		}
		return true
	})
	return c.Stop(c.At, "it serves")
}

func (e *evaluation) declare(v value.Value, root value.Origin) *Declaration {
	d := newDeclaration(e.Machine.Fork(), v, root)
	d.Discarded, d.Conditional = e.discards(d), conditional(d.World, v, root)
	e.Plugins = append(e.Plugins, d)
	return d
}

// Unread implements interp.Library.
func (e *evaluation) Unread(c *interp.Call) value.Value {
	if stream, prints := stdlib.Prints(c); prints && stream == value.Stdout && !c.Doubtful() {
		c.SetCell(e.printed, &value.Struct{Origin: c.At, Fields: []value.Field{{Name: "before", Value: c.Cell(e.printed)}}})
	}
	if e.observe != nil {
		e.observe(c)
	}
	return e.Library.Unread(c)
}
