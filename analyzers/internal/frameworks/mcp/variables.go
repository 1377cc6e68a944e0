package mcp

import (
	"go/token"
	"maps"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// unsettleVariables is for the states that main did not lead to, where any function may have set a package variable by now.
func (e *evaluation) unsettleVariables(pkg *ir.Package) {
	if len(e.servings) == 0 {
		return
	}
	assigned := e.assignedIn(e.InitOrder(pkg))
	for _, s := range e.servings {
		for _, a := range assigned {
			s.mayHold(a, &value.Unknown{})
		}
		if !pkg.Main {
			e.leaveToImporters(s, assigned)
		}
	}
}

// leaveToImporters makes unknown each exported variable that has no value and that no function gives one, such as a setting.
func (e *evaluation) leaveToImporters(s *serving, assigned []value.Address) {
	for _, key := range slices.Sorted(maps.Keys(e.Globals())) {
		cell, dot := e.Globals()[key], strings.LastIndexByte(key, '.')
		if token.IsExported(key[dot+1:]) && !sdkpath.IsMCP(key[:dot]) && s.Cell(cell) == nil && !slices.Contains(assigned, value.Address{Cell: cell}) {
			s.SetCell(cell, &value.Unknown{Origin: e.root, Why: decl.UpToTheCaller})
		}
	}
}

// assignedIn returns the places within package variables that functions assign to or hand on.
func (e *evaluation) assignedIn(packages []*ir.Package) (assigned []value.Address) {
	note := func(n *ir.Node) {
		if n.Op != ir.Assign && n.Op != ir.Call && n.Op != ir.Box {
			return
		}
		for _, operand := range n.Kids {
			if a, inVariable := e.addressOf(operand); inVariable {
				assigned = append(assigned, a)
			}
		}
	}
	for _, pkg := range packages {
		for _, f := range pkg.Funcs {
			if !sdkpath.IsMCP(pkg.Path) {
				walk(f, note)
			}
		}
	}
	return assigned
}

func (e *evaluation) addressOf(n *ir.Node) (a value.Address, inVariable bool) {
	if n.Op == ir.GlobalAddr {
		a.Cell, inVariable = e.Globals()[n.Text]
	} else if n.Op == ir.FieldAddr {
		if a, inVariable = e.addressOf(n.Kids[0]); inVariable {
			a = a.Field(n.Text)
		}
	}
	return a, inVariable
}
