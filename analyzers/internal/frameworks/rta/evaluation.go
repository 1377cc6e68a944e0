package rta

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/stdlib"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// evaluation is the interp.Library under which one root declares its plugins, on a machine of its own.
type evaluation struct {
	*stdlib.Library
	*Result
	machine *interp.Machine
	// printed holds the last write to stdout on the current path.
	printed     value.Cell
	overwritten []overwrite
	declared    []*decl.Declaration
}

func (r *Result) newEvaluation() *evaluation {
	e := &evaluation{Library: stdlib.New(), Result: r}
	e.adopt(interp.New(r.program, e))
	e.machine.Exact = true
	return e
}

func (e *evaluation) adopt(m *interp.Machine) {
	e.machine, e.printed, e.ReadsOnly = m, m.New(nil), Framework.Owns
	m.Watcher = interp.Watcher{Stored: e.stored, Declared: func(v value.Value) { e.Texts.Add(m.World, v) }}
}

// call evaluates f in the initialised program. If no path returns or serves, it says why.
func (e *evaluation) call(f *ir.Func, asLibrary bool) (result value.Value, halt *interp.Halt) {
	m := e.machine
	if halt = m.Initialize(e.pkg, budget); halt != nil {
		return nil, halt
	}
	model := &value.Unknown{Origin: value.Origin{At: &f.Site}, Why: decl.UpToTheCaller, Approximate: true}
	if asLibrary && !e.pkg.Main {
		e.forgetSettings(model)
	}
	if halt = m.Run(budget, func() { result = m.CallBlind(f, model) }); halt == nil && m.Dead {
		halt = new(m.LastStop)
	}
	return result, halt
}

// finish freezes the worlds of the plugins that were declared.
func (e *evaluation) finish() {
	for _, d := range e.declared {
		d.Start = e.machine.Checkpoint(d.World)
		for _, variant := range d.Conditional {
			variant.Start = d.Start
		}
	}
}

// forgetSettings drops the variables that an importer may change first: their initial values would be believable and wrong.
func (e *evaluation) forgetSettings(model *value.Unknown) {
	for _, v := range e.pkg.Globals {
		cell := e.machine.Globals()[v.Key]
		switch e.machine.Cell(cell).(type) {
		case value.Slice, value.Map:
			// A registry, to which an importer adds.
		default:
			if v.Settable {
				e.machine.SetCell(cell, model.Derive())
			}
		}
	}
}

// Model implements interp.Library.
func (e *evaluation) Model(c *interp.Call) (value.Value, bool) {
	e.watch(c)
	if isServe(c.Callee) && len(c.Args) == 1 {
		return e.serve(c), true
	}
	return e.Library.Model(c)
}

func (e *evaluation) serve(c *interp.Call) value.Value {
	e.Plugins = slices.DeleteFunc(e.Plugins, func(d *decl.Declaration) bool { return d.Root.SameRoute(c.At) })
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

func (e *evaluation) declare(v value.Value, root value.Origin) *decl.Declaration {
	d := decl.Read(e.machine.Snapshot(), v, root)
	d.Discarded, d.Conditional = e.discards(d), decl.Conditional(d.World, v, root)
	d.Suggesters = suggesters(d.World, v)
	e.Plugins, e.declared = append(e.Plugins, d), append(e.declared, d)
	return d
}

// External implements interp.Library.
func (e *evaluation) External(c *interp.Call) value.Value {
	if stdlib.Prints(c) == stdlib.Stdout && !c.MayBeInfeasible() {
		c.SetCell(e.printed, &value.Struct{Origin: c.At, Fields: []value.Field{{Name: "before", Value: c.Cell(e.printed)}}})
	}
	e.Startup.Observe(c)
	return e.Library.External(c)
}
