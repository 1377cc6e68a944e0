package interp

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp/summary"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// applyUnknown calls a function value that is not known: each that it may be, or else external code.
func (m *Machine) applyUnknown(u *value.Unknown, c *Call) value.Value {
	signature := &ir.Type{Name: "$", Len: int64(len(c.Args))}
	if c.signature != nil && c.signature.Kind == ir.KindFunc {
		signature = &c.signature.Type
	}
	if u.MayBeOwnCode() {
		m.loseCallee(u, c, "function", m.Summaries.Functions(signature))
	}
	var known []value.Value
	for _, candidate := range slices.Concat(u.May, u.Holds) {
		if fn, ok := candidate.(*value.Func); ok && takes(fn, c) {
			known = append(known, m.withVariables(fn, u))
		}
	}
	return m.applyAny(u, known, c, func() value.Value {
		if dot := strings.LastIndexByte(u.Variable, '.'); dot > 0 {
			c.Callee = ir.NewCallee(u.Variable[:dot], "", u.Variable[dot+1:])
		} else {
			c.Args = append([]value.Value{u.Derive()}, c.Args...)
			if c.holder != nil && !m.Follows(c.holder.Package) && !u.Closed {
				c.Callee = c.holder
			}
		}
		return m.external(c)
	})
}

// withVariables gives a closure that widening has made of several, among the members of u, the variables that they all share.
// A write through any other variable reaches what that referred to in each.
func (m *Machine) withVariables(fn *value.Func, u *value.Unknown) *value.Func {
	if fn.Code == nil || len(fn.Captures) == len(fn.Code.Captures) || m.isRunning(fn.Code) {
		return fn
	}
	variables := make([][]value.Cell, len(fn.Code.Captures))
	for _, member := range m.Spilled(u.May...) {
		if closure, ok := member.(*value.Func); ok && closure.Code == fn.Code && closure.SameRoute(fn.Origin) {
			for i, cell := range closure.Captures {
				variables[i] = append(variables[i], cell)
			}
		}
	}
	whole := &value.Func{Origin: fn.Origin, Code: fn.Code, TypeArgs: fn.TypeArgs}
	for _, cells := range variables {
		whole.Captures = append(whole.Captures, m.anyVariable(fn, slices.Compact(cells)))
	}
	return whole
}

// anyVariable returns a cell that stands for one variable of several closures.
func (m *Machine) anyVariable(fn *value.Func, cells []value.Cell) value.Cell {
	if len(cells) == 1 {
		return cells[0]
	}
	u := &value.Unknown{Origin: fn.Origin, Why: "it is a variable of one of several closures", Approximate: true}
	var held []value.Value
	for _, cell := range cells {
		held = append(held, m.Cell(cell))
	}
	if slices.ContainsFunc(held, value.IsReference) {
		u.May = []value.Value{value.NewOverflow(held...)}
	}
	return m.New(u)
}

func (m *Machine) isRunning(code *ir.Func) bool {
	for f := m.frame; f != nil; f = f.caller {
		if f.code.Code == code {
			return true
		}
	}
	return false
}

func takes(fn *value.Func, c *Call) bool {
	return fn.Code == nil || fn.Code.Params == len(fn.Bound)+len(c.Args) && (c.signature == nil || fn.Code.Results == c.Results)
}

// invokeUnknown calls a method of an interface whose content is not known.
func (m *Machine) invokeUnknown(method *value.Func, c *Call) value.Value {
	u, name := m.Opaque(method.Bound[0]), method.Callee.Name
	external := func() value.Value {
		return m.applyKnown(&value.Func{Origin: method.Origin, Callee: method.Callee, Bound: method.Bound}, c)
	}
	if result, done := m.invokeEach(u, method, c, external); done {
		return result
	}
	var known []value.Value
	for _, candidate := range slices.Concat(u.May, u.Holds) {
		if boxed, ok := candidate.(*value.Interface); ok && boxed.Type.Has(name) && boxed.Type.Implements(method.Of) {
			known = append(known, &value.Func{Origin: c.At, Dispatch: boxed, Callee: method.Callee})
		}
	}
	if !u.MayBeOwnCode() {
		return m.applyAny(u, known, c, external)
	}
	candidates, original := m.Summaries.Methods(name, method.Of.Methods), *c
	if m.Follows(method.Callee.Package) || !m.TriesImplementers {
		m.loseCallee(u, c, "method", candidates)
		return m.applyAny(u, known, c, external)
	}
	// Of another package's interface, such as a transport, the call itself says most. The types that wrap one are tried once.
	result := m.applyAny(u, known, c, external)
	m.loseCallee(u, m.blindCall(original), "method", m.untried(candidates, m.Labels(value.Tuple(original.Args))))
	return result
}

func (m *Machine) loseCallee(u *value.Unknown, c *Call, what string, candidates []summary.Candidate) {
	if len(candidates) > 0 && !m.tryCandidates(u, c, candidates) {
		m.Lose(c.At, fmt.Sprintf("the %s that is called here is not known, since %s, and may be %s", what, u.Why, candidates[0].Name), candidates...)
	}
}

// applyAny calls any one of the functions that u may be, or, unless u is none other, makes the call in another way.
func (m *Machine) applyAny(u *value.Unknown, known []value.Value, c *Call, otherwise func() value.Value) value.Value {
	switch {
	case len(known) == 0:
		return otherwise()
	case len(known) == 1 && u.Closed:
		return m.Apply(known[0], c.Args, c.Results, c.At.At)
	}
	return m.Branch(m.NewDecision(u.Approximate || !slices.Contains(u.May, known[0]) && len(u.Holds) > 0),
		func() value.Value { return m.Apply(known[0], c.Args, c.Results, c.At.At) },
		func() value.Value { return m.applyAny(u, known[1:], c, otherwise) })
}
