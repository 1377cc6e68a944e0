package rta

import (
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/analyzers/internal/program/source"
)

// sweepBudget is the work that each function may take when all of a package's are tried.
const sweepBudget = 50_000

// Literals is a set of string literals.
type Literals map[ir.Spot]bool

// Add puts in the literals of each text that v holds.
func (l Literals) Add(w *value.World, v value.Value) {
	w.Walk(v, func(v value.Value) bool {
		if text, ok := v.(*value.Text); ok {
			for _, piece := range text.Pieces {
				l[piece.At.Spot()] = true
			}
		}
		return true
	})
}

// Watch puts in the literals that a call hands to a program, searches for, or puts into a command for the operator.
func (l Literals) Watch(c *interp.Call) {
	var unread []value.Value
	switch callee := c.Callee; {
	case callee.Package == "os/exec", callee.Name == "AskOperator" && sdkpath.RoleOf(callee.Package) == sdkpath.Plugin:
		unread = c.Args
	case callee.Package == "strings" && callee.Type == "" && len(c.Args) > 1 && source.TakesNeedle(callee.Name):
		unread = c.Args[1:2]
	}
	for _, arg := range unread {
		l.Add(c.World, arg)
	}
}

// Sweep returns the literals that any function of pkg would add to Result.Texts,
// whether or not a root leads there. A library's roots are its importers'.
func Sweep(pkg *ir.Package, packages []*ir.Package) Literals {
	e := newEvaluation(pkg, packages, nil)
	e.Machine.Exact, e.budget = false, sweepBudget
	pkg.EachFunc(func(f *ir.Func) {
		e.call(f, false)
		f.Body.Walk(func(n *ir.Node) {
			if n.Op == ir.Declared {
				n.Walk(func(part *ir.Node) { e.Texts[part.Site.Spot()] = true })
			}
		})
	})
	return e.Texts
}
