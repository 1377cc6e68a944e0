package mcp

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// The work that main may take, and that any other root may.
const (
	mainBudget = 1_500_000
	rootBudget = 1_000_000
)

// Result is the server that a package is, or the tools that it builds for one.
type Result struct {
	// Servers holds one declaration, or none.
	Servers []*decl.Declaration

	// restricted holds the server as it is in its read-only mode, if it has one.
	restricted []*decl.Declaration
	pkg        *ir.Package
	setting    *effects.Setting
	tools      map[*decl.Declaration][]*tool
}

// HasRoots reports whether Find has anything to evaluate in a library.
func HasRoots(pkg *ir.Package) bool { return len(ownCensus(pkg).places) > 0 }

func ownCensus(pkg *ir.Package) *census {
	return takeCensus([]*ir.Package{pkg}, func(*ir.Func) bool { return true })
}

// Find evaluates the roots of pkg.
func Find(pkg *ir.Package, packages []*ir.Package, program *interp.Program, setting *effects.Setting) *Result {
	r := &Result{pkg: pkg, setting: setting, tools: map[*decl.Declaration][]*tool{}}
	main, c := program.Func(pkg.Path+".main"), censusOf(pkg, packages, program)
	if pkg.Main && (main == nil || len(c.starts) == 0) || !pkg.Main && len(c.places) == 0 {
		return r
	}
	e := newEvaluation(program, c)
	if pkg.Main {
		e.fromMain(pkg, main)
	}
	if slices.ContainsFunc(e.places, e.isMissing) {
		e.restart(program)
		e.initialize(pkg)
		e.fromPlaces(pkg)
	}
	if pkg.Main && e.root.In(pkg.Path) == nil {
		// What is found in a command needs a place in that package.
		e.root = value.Origin{At: &main.Site}
	}
	if tools := e.finish(pkg); len(tools) > 0 {
		r.Servers = append(r.Servers, r.declare(e, tools))
	}
	if e.hasReadOnlyMode && slices.ContainsFunc(e.tools, func(t *tool) bool { return t.fromMain }) {
		r.restricted = r.inReadOnlyMode(e, main)
	}
	return r
}

// censusOf counts, for a command, all the code that it can reach.
func censusOf(pkg *ir.Package, packages []*ir.Package, program *interp.Program) *census {
	if !slices.ContainsFunc(packages, importsSDK) {
		return new(census)
	}
	if !pkg.Main {
		return ownCensus(pkg)
	}
	order := program.InitOrder(pkg)
	reached := program.Summaries.Needed(pkg, order)
	return takeCensus(order, func(f *ir.Func) bool { return reached[f] })
}

func importsSDK(pkg *ir.Package) bool { return slices.ContainsFunc(pkg.Imports, sdkpath.IsMCP) }

func (e *evaluation) initialize(pkg *ir.Package) {
	before := e.Save()
	if e.Initialize(pkg, mainBudget) != nil {
		e.State = before
		for _, cell := range e.Globals() {
			e.SetCell(cell, &value.Unknown{Why: "the package's initialisation could not be evaluated", Approximate: true})
		}
	}
}

func (e *evaluation) fromMain(pkg *ir.Package, main *ir.Func) {
	e.initialize(pkg)
	e.root, e.inMain = value.Origin{At: &main.Site}, true
	finished := 0
	if e.Run(mainBudget, func() { e.CallBlind(main, nil) }) == nil {
		e.settle()
		finished = len(e.servings)
	}
	e.inMain = false
	e.settleAll()
	e.leaveUnfinished(pkg, e.servings[finished:], true)
	e.freeze()
}

// fromPlaces evaluates the functions that may lead to the tools which are still missing, from the outside in.
func (e *evaluation) fromPlaces(pkg *ir.Package) {
	tried := map[*ir.Func]bool{e.Func(pkg.Path + ".main"): true}
	for _, p := range e.InitOrder(pkg) {
		for _, step := range p.Init {
			tried[step.Code] = true
		}
	}
	try := func(funcs []*ir.Func, needed func() bool) {
		for _, f := range funcs {
			if !tried[f] && needed() {
				tried[f] = true
				e.callBlind(f)
			}
		}
	}
	try(e.starts, func() bool { return slices.ContainsFunc(e.places, e.isMissing) })
	for _, p := range e.places {
		around := []*ir.Func{p.in}
		for climbed := 0; climbed <= maxClimb && e.isMissing(p); climbed++ {
			try(around, func() bool { return e.isMissing(p) })
			around = e.callersOf(around)
		}
	}
	if slices.ContainsFunc(e.places, e.isMissing) {
		e.Run(rootBudget, e.pairsInVariables)
	}
	e.settle()
	e.settleAll()
	e.leaveUnfinished(pkg, e.servings, false)
	e.freeze()
}

func (e *evaluation) callBlind(f *ir.Func) {
	before := e.Save()
	halt := e.Run(rootBudget, func() {
		e.pairsIn(e.CallBlind(f, &value.Unknown{Origin: value.Origin{At: &f.Site}, Why: decl.UpToTheCaller}))
	})
	if halt != nil || e.Dead {
		e.State = before
	}
}

// settleAll gives each tool of the present machine the state that its handler starts from.
func (e *evaluation) settleAll() {
	for _, s := range e.servings {
		e.runCallbacks(s)
	}
	// Of the tools that were never served, the last one's state does for all that were registered on the way to it.
	for _, t := range slices.Backward(e.tools) {
		if t.serving == nil {
			e.State = t.registered
			e.settle()
		}
		for a, v := range t.others {
			t.serving.mayHold(a, v)
		}
		t.registered, t.others = value.State{}, nil
	}
}

// freeze makes checkpoints of those states. The machine must not run again.
func (e *evaluation) freeze() {
	for _, s := range e.servings {
		s.start = e.Checkpoint(s.World)
	}
}

// finish returns the tools that the package answers for, with one for each place that is still missing.
func (e *evaluation) finish(pkg *ir.Package) []*tool {
	tools := slices.Clone(e.tools)
	for _, p := range e.places {
		if e.isMissing(p) {
			tools = append(tools, missing(p, pkg.Main))
		}
	}
	return slices.DeleteFunc(tools, func(t *tool) bool {
		return !pkg.Main && !slices.ContainsFunc(e.places, t.isBuiltAt)
	})
}

// Follow runs the handler of each tool.
func (r *Result) Follow() []*decl.Handler { return r.follow(r.Servers) }

// FollowInReadOnlyMode runs those of the tools without readOnlyHint that the server registers when it is told to be read-only.
func (r *Result) FollowInReadOnlyMode() []*decl.Handler { return r.follow(r.restricted) }

func (r *Result) follow(all []*decl.Declaration) []*decl.Handler {
	return decl.Follow(r.setting, all, func(h *decl.Handler) []effects.Root {
		t := r.tools[h.Plugin][h.Index]
		if t.serving == nil {
			return nil
		}
		return []effects.Root{t.root(h, r.pkg)}
	}).All
}
