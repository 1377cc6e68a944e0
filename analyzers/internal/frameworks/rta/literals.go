package rta

import (
	"maps"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/stdlib"
	"github.com/rtakit/rta/analyzers/internal/interp/summary"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// sweepBudget is the work that each function may take in a [Sweep].
const sweepBudget = 50_000

// watch adds to Texts the literals that a call hands to a program, searches for, or puts into a command for the operator.
func (r *Result) watch(c *interp.Call) {
	effects.EachUnshown(c, func(v value.Value) { r.Texts.Add(c.World, v) })
	if asksOperator(c.Callee) {
		r.Texts.Add(c.World, value.Tuple(c.Args))
	}
}

// Sweep finds the literals that any function of a package would add to Texts, whether or not a root
// leads there. A library's roots are its importers'. It tries only the functions that can get at a literal in question.
type Sweep struct {
	swept   *Result
	start   *interp.Checkpoint
	ascent  *summary.Ascent
	holders map[ir.Spot][]*ir.Func
	untried map[*ir.Func]bool
}

// Sweep returns one that has tried no function yet.
func (r *Result) Sweep() *Sweep {
	s := &Sweep{
		swept:  &Result{Texts: decl.Literals{}, pkg: r.pkg, program: r.program},
		ascent: r.program.Summaries.Ascent(), holders: map[ir.Spot][]*ir.Func{}, untried: map[*ir.Func]bool{},
	}
	e := s.swept.newEvaluation()
	e.machine.Exact = false
	e.machine.Initialize(r.pkg, budget)
	s.start = e.machine.Checkpoint(e.machine.World)
	r.pkg.EachFunc(func(f *ir.Func) {
		s.untried[f] = true
		f.Body.Walk(func(n *ir.Node) {
			switch n.Op {
			case ir.Literal:
				s.holders[n.Site.Spot()] = append(s.holders[n.Site.Spot()], f)
			case ir.Declared:
				n.Walk(func(part *ir.Node) { s.swept.Texts[part.Site.Spot()] = true })
			}
		})
	})
	return s
}

// Finds reports whether some function would add the literal to Texts.
func (s *Sweep) Finds(literal ir.Spot) bool {
	for _, f := range s.reaching(literal) {
		if s.untried[f] {
			delete(s.untried, f)
			s.try(f)
		}
	}
	return s.swept.Texts[literal]
}

// reaching returns the functions that can get at a literal, but for some that were tried before.
// Any can, if it is another package's or if initialisation may have left it in a variable.
func (s *Sweep) reaching(literal ir.Spot) (funcs []*ir.Func) {
	for _, holder := range s.holders[literal] {
		funcs = append(funcs, s.ascent.From(holder)...)
	}
	if s.holders[literal] == nil || slices.ContainsFunc(funcs, func(f *ir.Func) bool { return s.start.Used[f] }) {
		return slices.Collect(maps.Keys(s.untried))
	}
	return funcs
}

func (s *Sweep) try(f *ir.Func) {
	e := &evaluation{Library: stdlib.New(), Result: s.swept}
	e.adopt(s.start.Start(e, nil))
	e.machine.Run(sweepBudget, func() {
		e.machine.CallBlind(f, &value.Unknown{Origin: value.Origin{At: &f.Site}, Why: decl.UpToTheCaller})
	})
}
