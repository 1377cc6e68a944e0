package mcp

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// converter is a function that makes a tool from a template: a struct of the server's own, with a name and a handler.
// Such servers pick their templates from a registry by their configuration, so the literals are where their tools are found.
type converter struct {
	code *ir.Func
	// param is the template's number, and name the fields that lead from that to the tool's name.
	param     int
	name      []string
	byPointer bool
}

// converterAt returns the one around a place, if that takes its name from a field of a parameter.
func converterAt(p place) (conv converter, found bool) {
	root := p.name
	for ; root.Op == ir.Field || root.Op == ir.FieldAddr || root.Op == ir.Load; root = root.Kids[0] {
		if conv.byPointer = root.Op != ir.Field; root.Op != ir.Load {
			conv.name = slices.Insert(conv.name, 0, root.Text)
		}
	}
	conv.code, conv.param = p.in, int(root.Int)
	return conv, conv.name != nil && root.Op == ir.Local && conv.param < p.in.Params && inBody(p.in, root)
}

// reads reports whether the converter, or a closure in it, uses a field of that name.
func (conv converter) reads(field string) (found bool) {
	walk(conv.code, func(n *ir.Node) { found = found || (n.Op == ir.Field || n.Op == ir.FieldAddr) && n.Text == field })
	return found
}

// nameIn returns as much of the name as a literal spells out, or nil if that is no template.
func (conv converter) nameIn(literal *ir.Node) *ir.Node {
	hasHandler := slices.ContainsFunc(literal.Kids, func(field *ir.Node) bool {
		op := field.Kids[0].Op
		return (op == ir.FuncRef || op == ir.Closure || op == ir.Temp && field.Text == "Handler") && conv.reads(field.Text)
	})
	name := fieldOf(literal, conv.name[0])
	for _, field := range conv.name[1:] {
		if inner := fieldOf(name, field); inner != nil {
			name = inner
		}
	}
	if !hasHandler {
		return nil
	}
	return name
}

func fieldOf(literal *ir.Node, name string) *ir.Node {
	if literal != nil && literal.Op == ir.New {
		literal = literal.Kids[0]
	}
	for i := 0; literal != nil && literal.Op == ir.Struct && i < len(literal.Kids); i++ {
		if literal.Kids[i].Text == name {
			return literal.Kids[i].Kids[0]
		}
	}
	return nil
}

// atTemplates returns the places, with its templates instead of the place within a converter.
func (c *census) atTemplates() (places []place) {
	for _, p := range c.places {
		before := len(places)
		if conv, found := converterAt(p); found {
			for _, literal := range c.structs {
				if name := conv.nameIn(literal.Node); name != nil {
					places, c.templates[&literal.Site] = append(places, place{&literal.Site, name, literal.in}), conv
				}
			}
		}
		if len(places) == before {
			places = append(places, p)
		}
	}
	return places
}

// convert makes the tool of a template, with the converter's other arguments unknown.
func (e *evaluation) convert(s *value.Struct) {
	conv := e.templates[s.At]
	args := interp.Unknowns(conv.code.Params, &value.Unknown{Origin: value.Origin{At: &conv.code.Site}, Why: decl.UpToTheCaller})
	if args[conv.param] = s; conv.byPointer {
		args[conv.param] = e.NewPointer(s, s.Origin)
	}
	before := e.Save()
	if e.pairsIn(e.Apply(&value.Func{Code: conv.code}, args, conv.code.Results, s.At)); e.Dead {
		e.State = before
	}
}
