// Package rta is the framework of the two rta SDKs. It recovers the plugins that a package declares, by
// evaluating the code that declares them, and tells package effects how their handlers are called.
package rta

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// budget is the work that one root may take. A plugin of 1,000 capabilities needs about a fifth of it.
const budget = 6_000_000

// Result is what a package declares.
type Result struct {
	Plugins []*decl.Declaration
	// Judged adds their conditional capabilities.
	Judged []*decl.Declaration
	// Startup is what the package does on the way.
	Startup effects.Startup
	// Texts holds the literals that are no sentences: they reached a text field of a declaration, a program or AskOperator.
	Texts decl.Literals

	pkg         *ir.Package
	program     *interp.Program
	setting     *effects.Setting
	initialised *interp.Checkpoint
}

// Find evaluates the roots of pkg.
func Find(pkg *ir.Package, packages []*ir.Package, program *interp.Program, setting *effects.Setting) *Result {
	r := &Result{Texts: decl.Literals{}, pkg: pkg, program: program, setting: setting}
	serving := servingFuncs(pkg)
	servesAnywhere := slices.ContainsFunc(packages, func(p *ir.Package) bool { return len(servingFuncs(p)) > 0 })
	if main := r.program.Func(pkg.Path + ".main"); pkg.Main && main != nil && servesAnywhere {
		r.serveFrom(main, serving)
	} else {
		for _, f := range serving {
			r.serveFromLibrary(f)
		}
	}
	if len(r.Plugins) == 0 {
		for _, f := range pkg.Funcs {
			if f.Constructor {
				r.construct(f)
			}
		}
	}
	r.Judged = slices.Clone(r.Plugins)
	for _, d := range r.Plugins {
		for _, variant := range d.Conditional {
			variant.Served, variant.Upstream = d.Served, d.Upstream
			r.Judged = append(r.Judged, variant)
		}
	}
	return r
}

// anyStart returns a state in which the package is initialised.
func (r *Result) anyStart() *interp.Checkpoint {
	if len(r.Plugins) > 0 {
		return r.Plugins[len(r.Plugins)-1].Start
	}
	if r.initialised == nil {
		e := (&Result{Texts: decl.Literals{}, pkg: r.pkg, program: r.program}).newEvaluation()
		e.machine.Initialize(r.pkg, budget)
		r.initialised = e.machine.Checkpoint(e.machine.World)
	}
	return r.initialised
}

// HasRoots reports whether Find has anything to evaluate in a library.
func HasRoots(pkg *ir.Package) bool {
	return len(servingFuncs(pkg)) > 0 || slices.ContainsFunc(pkg.Funcs, func(f *ir.Func) bool { return f.Constructor })
}

// servingFunc is a function that mentions Serve.
type servingFunc struct {
	*ir.Func
	mention *ir.Node
}

func servingFuncs(pkg *ir.Package) []servingFunc {
	var funcs []servingFunc
	if !slices.ContainsFunc(pkg.Imports, func(path string) bool { return sdkpath.RoleOf(path) == sdkpath.Serve }) {
		return nil
	}
	pkg.EachFunc(func(f *ir.Func) {
		f.Body.Walk(func(n *ir.Node) {
			if n.Op == ir.FuncRef && isServe(n.Callee) && (len(funcs) == 0 || funcs[len(funcs)-1].Func != f) {
				funcs = append(funcs, servingFunc{f, n})
			}
		})
	})
	return funcs
}

func isServe(callee *ir.Callee) bool {
	return callee.Name == "Serve" && callee.Type == "" && sdkpath.RoleOf(callee.Package) == sdkpath.Serve
}

func (r *Result) serveFrom(main *ir.Func, serving []servingFunc) {
	e := r.newEvaluation()
	defer e.finish()
	_, halt := e.call(main, false)
	if len(e.Plugins) > 0 {
		return
	}
	if halt != nil && len(serving) == 0 {
		e.giveUp(value.Origin{At: &main.Site}, *halt, true)
	}
	// Serve may be called from where main does not visibly lead, such as a command framework's callback.
	for _, f := range serving {
		found := len(e.Plugins)
		if halt == nil && f.Func != main {
			own := r.newEvaluation()
			_, halt = own.call(f.Func, true)
			own.finish()
		}
		if len(e.Plugins) == found {
			root := value.Origin{At: &f.mention.Site}
			if halt == nil {
				halt = &interp.Halt{Origin: root, Why: "no path leads to this call"}
			}
			e.giveUp(root, *halt, true)
			e.Plugins[found].Upstream = sdkpath.IsUpstream(f.mention.Callee.Package)
		}
	}
}

// serveFromLibrary evaluates a function that a command calls to do its serving.
func (r *Result) serveFromLibrary(f servingFunc) {
	e := r.newEvaluation()
	defer e.finish()
	found := len(e.Plugins)
	e.call(f.Func, true)
	for _, d := range e.Plugins[found:] {
		d.Served = false
	}
	e.Plugins = slices.DeleteFunc(e.Plugins, func(d *decl.Declaration) bool { return len(d.Plugin.Capabilities) == 0 })
}

func (r *Result) construct(f *ir.Func) {
	e := r.newEvaluation()
	defer e.finish()
	root := value.Origin{At: &f.Site}
	result, halt := e.call(f, true)
	if halt != nil {
		e.giveUp(root, *halt, false)
		return
	}
	if f.Results > 1 {
		// The plugin that goes with an error is not one.
		if succeeds := e.machine.IsZero(value.Nth(result, f.Results-1)); f.Fallible && e.machine.Possible(succeeds) {
			e.machine.Assume(succeeds)
		}
		result = value.Nth(result, 0)
	}
	d := e.declare(result, root)
	d.Upstream = slices.ContainsFunc(e.machine.InitOrder(e.pkg), func(p *ir.Package) bool { return sdkpath.IsUpstream(p.Path) })
}

func (e *evaluation) giveUp(root value.Origin, halt interp.Halt, served bool) {
	e.declare(&value.Unknown{Origin: halt.Origin, Why: halt.Why}, root).Served = served
}
