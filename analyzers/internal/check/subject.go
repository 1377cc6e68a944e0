// Package check is what the analyzers have in common: the evaluated package that
// each asks its questions of, and the placing of its answers in the source.
package check

import (
	"reflect"
	"slices"
	"sync"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/effects/mutation"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/frameworks/mcp"
	"github.com/rtakit/rta/analyzers/internal/frameworks/rta"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/analyzers/internal/program/lower"
)

// Subject is a package under examination. It is safe for concurrent use.
type Subject struct {
	Package *ir.Package
	// Packages holds it and all the followed packages that it imports.
	Packages []*ir.Package
	// Declared holds a plugin for each root, and the MCP server if there is one.
	// Plugins holds the plugins, with one more for each capability that exists only on some paths, and Servers the rest.
	Declared, Plugins, Servers []*decl.Declaration
	// Texts holds the literals that its declarations show to be no sentences.
	Texts decl.Literals
	// Startup is what the package does while it declares its plugins.
	Startup []effects.Event
	// Followed follows the handlers, when first asked.
	Followed func() *decl.Handlers
	// InReadOnlyMode follows those of the tools that a server still registers in that mode.
	InReadOnlyMode func() []*decl.Handler
	// Sweep finds the literals that are no sentences in the code that no root leads to.
	Sweep func() *rta.Sweep

	// libraries evaluates the roots in the rest of the module, which are reported on their own.
	libraries func() []*Subject
	elsewhere elsewhere
}

// Evaluated yields a package's *Subject, which is nil where there is nothing to check.
var Evaluated = &analysis.Analyzer{
	Name:             "rtaevaluate",
	Doc:              "evaluate the rta plugins that a package declares",
	Requires:         []*analysis.Analyzer{lower.Analyzer, mutation.Analyzer},
	Run:              evaluate,
	RunDespiteErrors: true,
	ResultType:       reflect.TypeFor[*Subject](),
}

func evaluate(pass *analysis.Pass) (any, error) {
	code := pass.ResultOf[lower.Analyzer].(*lower.Code)
	if code.Package == nil {
		return (*Subject)(nil), nil
	}
	imported, err := code.Imported()
	if err != nil {
		return nil, err
	}
	packages := slices.Concat(imported, []*ir.Package{code.Package})
	setting := settingWith(pass.ResultOf[mutation.Analyzer].(*mutation.Table).WithDirectives(packages))
	program := interp.NewProgram(packages, setting)
	s := newSubject(code.Package, packages, program, setting)
	s.libraries = sync.OnceValue(func() []*Subject {
		var libraries []*Subject
		for _, pkg := range imported {
			if pkg.Module == s.Package.Module && sdkpath.RoleOf(pkg.Path) == sdkpath.None && (rta.HasRoots(pkg) || mcp.HasRoots(pkg)) {
				libraries = append(libraries, newSubject(pkg, imported, interp.NewProgram(program.InitOrder(pkg), setting), setting))
			}
		}
		return libraries
	})
	return s, nil
}

func settingWith(table *mutation.Table) *effects.Setting {
	return &effects.Setting{Table: table, Frameworks: []effects.Framework{rta.Framework, mcp.Framework}}
}

func newSubject(pkg *ir.Package, packages []*ir.Package, program *interp.Program, setting *effects.Setting) *Subject {
	declared, server := rta.Find(pkg, packages, program, setting), mcp.Find(pkg, packages, program, setting)
	follow := func() *decl.Handlers {
		handlers := declared.Follow()
		handlers.All = append(handlers.All, server.Follow()...)
		return handlers
	}
	return &Subject{
		Package: pkg, Packages: packages, Declared: slices.Concat(declared.Plugins, server.Servers), Plugins: declared.Judged, Servers: server.Servers,
		Texts: declared.Texts, Startup: declared.Startup.Events,
		libraries: func() []*Subject { return nil },
		Followed:  sync.OnceValue(follow), InReadOnlyMode: sync.OnceValue(server.FollowInReadOnlyMode), Sweep: declared.Sweep,
	}
}

// Bare returns the subject of a package that has nothing to evaluate.
func Bare(pass *analysis.Pass) *Subject {
	pkg := &ir.Package{Path: pass.Pkg.Path()}
	pkg.Link()
	packages, setting := []*ir.Package{pkg}, settingWith(new(mutation.Table))
	return newSubject(pkg, packages, interp.NewProgram(packages, setting), setting)
}

// SubjectOf returns the subject of a pass whose analyzer requires Evaluated, or nil.
func SubjectOf(pass *analysis.Pass) *Subject { return pass.ResultOf[Evaluated].(*Subject) }

// Handlers returns what each capability's handler can do.
func (s *Subject) Handlers() []*decl.Handler { return s.Followed().All }

// HandlersOf returns the handlers of one plugin's capabilities.
func (s *Subject) HandlersOf(d *decl.Declaration) []*decl.Handler {
	return slices.DeleteFunc(slices.Clone(s.Handlers()), func(t *decl.Handler) bool { return t.Plugin != d })
}

// Served returns the plugins that run in a process of their own.
func (s *Subject) Served() []*decl.Declaration {
	return slices.DeleteFunc(slices.Clone(s.Plugins), func(d *decl.Declaration) bool { return !d.Served })
}
