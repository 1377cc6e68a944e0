package mcp

import (
	"fmt"
	"go/token"
	"maps"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// remainder is the part of set-up that was not followed, in which any function may run.
type remainder struct {
	// fields holds the names of those that some function assigns to or hands on.
	fields map[string]bool
	// locals is the first cell of the local variables that it may set too, or 0.
	locals value.Cell
	// key spells out both.
	key string
}

func (r *remainder) maySet(a value.Address) bool {
	if a.Path == "" {
		return r.locals != 0 && a.Cell >= r.locals
	}
	return slices.ContainsFunc(strings.Split(a.Path, "."), func(name string) bool { return r.fields[name] })
}

// leaveUnfinished is for the states that main was not followed to, or past. midway says that the functions which led there have not returned.
func (e *evaluation) leaveUnfinished(pkg *ir.Package, servings []*serving, midway bool) {
	if len(servings) == 0 {
		return
	}
	assigned, fields := e.assignedIn(e.InitOrder(pkg))
	rest := &remainder{fields: fields, key: fmt.Sprint(midway, fields)}
	if midway {
		rest.locals = value.Cell(len(e.Globals()) + 1)
	}
	for _, s := range servings {
		s.rest = rest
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

// assignedIn returns the places within package variables, and the names of the fields, that functions assign to or hand on.
func (e *evaluation) assignedIn(packages []*ir.Package) (assigned []value.Address, fields map[string]bool) {
	fields = map[string]bool{}
	note := func(n *ir.Node) {
		if n.Op != ir.Assign && n.Op != ir.Call && n.Op != ir.Box && n.Op != ir.FuncRef {
			return
		}
		for _, operand := range n.Kids {
			if a, inVariable := e.addressOf(operand); inVariable {
				assigned = append(assigned, a)
			} else if operand.Op == ir.FieldAddr {
				fields[operand.Text] = true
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
	return assigned, fields
}

func (e *evaluation) addressOf(n *ir.Node) (a value.Address, inVariable bool) {
	switch n.Op {
	case ir.GlobalAddr:
		a.Cell, inVariable = e.Globals()[n.Text]
	case ir.FieldAddr:
		if a, inVariable = e.addressOf(n.Kids[0]); inVariable {
			a = a.Field(n.Text)
		}
	}
	return a, inVariable
}
