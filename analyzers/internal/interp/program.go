package interp

import (
	"slices"
	"strings"
	"sync"

	"github.com/rtakit/rta/analyzers/internal/interp/summary"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Program is the code that can be followed: a package and those it imports. It is safe for concurrent use.
type Program struct {
	Packages  []*ir.Package
	Summaries *summary.Graph

	packages  map[string]*ir.Package
	funcs     map[string]*ir.Func
	constants map[string]*ir.Node
	// globals holds the cell of each package variable, by its key.
	globals map[string]value.Cell
	// initializers holds the code that each is declared with.
	initializers map[string]*ir.Func
	openFlags    map[string]int64
	// implementers holds the answers of implementersOf.
	implementers sync.Map
	*typeTable
}

// NewProgram indexes and summarises packages.
func NewProgram(packages []*ir.Package, classifier summary.Classifier) *Program {
	p := &Program{
		Packages:     packages,
		packages:     map[string]*ir.Package{},
		funcs:        map[string]*ir.Func{},
		constants:    map[string]*ir.Node{},
		globals:      map[string]value.Cell{},
		initializers: map[string]*ir.Func{},
		typeTable:    newTypeTable(packages),
	}
	for _, pkg := range packages {
		p.packages[pkg.Path] = pkg
		if pkg.OpenFlags != nil {
			p.openFlags = pkg.OpenFlags
		}
		for _, constant := range pkg.Constants {
			p.constants[constant.Text] = constant.Kids[0]
		}
		for _, f := range pkg.Funcs {
			p.funcs[f.Key] = f
		}
		for _, step := range pkg.Init {
			for _, key := range step.Sets {
				p.initializers[key] = step.Code
			}
		}
		for _, v := range pkg.Globals {
			p.globals[v.Key] = value.Cell(1 + len(p.globals))
		}
	}
	p.Summaries = summary.New(packages, p.funcs, classifier)
	return p
}

// Globals returns the cell of each package variable, by its key. The caller must not change it.
func (p *Program) Globals() map[string]value.Cell { return p.globals }

// OpenFlags returns os.O_WRONLY and its kin as the target system has them, or nil if no code imports os.
func (p *Program) OpenFlags() map[string]int64 { return p.openFlags }

// Package returns a followed package, or nil.
func (p *Program) Package(path string) *ir.Package { return p.packages[path] }

// Func returns the function with that key, or nil if it is not followed.
func (p *Program) Func(key string) *ir.Func { return p.funcs[key] }

// Follows reports whether the code of a package is at hand.
func (p *Program) Follows(path string) bool { return p.packages[path] != nil }

// InitOrder returns root and the packages it imports, as Go initialises them:
// always the first by import path whose imports are done.
func (p *Program) InitOrder(root *ir.Package) []*ir.Package {
	pending := []*ir.Package{root}
	for i := 0; i < len(pending); i++ {
		for _, path := range pending[i].Imports {
			if pkg := p.packages[path]; pkg != nil && !slices.Contains(pending, pkg) {
				pending = append(pending, pkg)
			}
		}
	}
	slices.SortFunc(pending, func(a, b *ir.Package) int { return strings.Compare(a.Path, b.Path) })
	var order []*ir.Package
	done := map[string]bool{}
	for len(pending) > 0 {
		next := max(0, slices.IndexFunc(pending, func(pkg *ir.Package) bool {
			return !slices.ContainsFunc(pkg.Imports, func(path string) bool { return p.Follows(path) && !done[path] })
		}))
		order, done[pending[next].Path] = append(order, pending[next]), true
		pending = slices.Delete(pending, next, next+1)
	}
	return order
}
