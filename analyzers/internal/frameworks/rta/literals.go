package rta

import (
	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/stdlib"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// sweepBudget is the work that each function may take when all of a package's are tried.
const sweepBudget = 50_000

// watch adds to Texts the literals that a call hands to a program, searches for, or puts into a command for the operator.
func (r *Result) watch(c *interp.Call) {
	effects.EachUnshown(c, func(v value.Value) { r.Texts.Add(c.World, v) })
	if asksOperator(c.Callee) {
		r.Texts.Add(c.World, value.Tuple(c.Args))
	}
}

// Sweep returns the literals that any function of the package would add to Texts,
// whether or not a root leads there. A library's roots are its importers'.
func (r *Result) Sweep() decl.Literals {
	swept := &Result{Texts: decl.Literals{}, pkg: r.pkg, program: r.program}
	e := swept.newEvaluation()
	e.machine.Exact = false
	e.machine.Initialize(r.pkg, budget)
	start := e.machine.Checkpoint(e.machine.World)
	r.pkg.EachFunc(func(f *ir.Func) {
		each := &evaluation{Library: stdlib.New(), Result: swept}
		each.adopt(start.Start(each, nil))
		each.machine.Run(sweepBudget, func() {
			each.machine.CallBlind(f, &value.Unknown{Origin: value.Origin{At: &f.Site}, Why: decl.UpToTheCaller})
		})
		f.Body.Walk(func(n *ir.Node) {
			if n.Op == ir.Declared {
				n.Walk(func(part *ir.Node) { swept.Texts[part.Site.Spot()] = true })
			}
		})
	})
	return swept.Texts
}
