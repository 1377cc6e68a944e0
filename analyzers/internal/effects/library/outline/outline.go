// Package outline reduces a library's function to what a summary needs of it: the calls that it
// makes and the constants that it hands on, each in terms of the function's own parameters.
package outline

import (
	"go/ast"
	"go/types"
	"slices"
)

// Reach says how directly a function leads to something.
type Reach uint8

// The degrees of reach, nearest first.
const (
	// Always holds on every path that does not fail first.
	Always Reach = iota
	// Sometimes is under a condition that the arguments do not settle.
	Sometimes
	// Perhaps is through one of several implementations of an interface, or a function that is stored for later.
	Perhaps
)

// Kind is what a step is.
type Kind uint8

// The kinds of step.
const (
	// Call calls Func, which may be a method of an interface.
	Call Kind = iota
	// Constant hands on Text, which is written in the function.
	Constant
	// Mention is the name of a type that the function builds, or of a constant that it hands on.
	Mention
	// Lost is a call of a stored function.
	Lost
	// Emit is a write to an unknown stream, or a send on a channel, as to the goroutine that owns a connection.
	Emit
	// Native is a call into C.
	Native
)

// Step is one thing that a function does.
type Step struct {
	Kind   Kind
	Reach  Reach
	Guards []Guard
	Text   Text
	Func   *types.Func
	// Interface is the type of the receiver, if Func is called through one.
	Interface *types.Interface
	// Args starts with the receiver, which is Unknown for a function. A variadic parameter is one list.
	Args []Operand
}

// Of returns a function's steps, in the order in which they are written.
func Of(decl *ast.FuncDecl, info *types.Info) []Step {
	b := &builder{info: info, variables: variablesOf(decl, info)}
	b.block(decl.Body.List)
	return slices.Clip(b.steps)
}

// OfReturned returns the steps of the function literals that a function returns.
func OfReturned(decl *ast.FuncDecl, info *types.Info) []Step {
	b := &builder{info: info, variables: variablesOf(decl, info)}
	for _, stmt := range decl.Body.List {
		if exit, ok := stmt.(*ast.ReturnStmt); ok && len(exit.Results) == 1 {
			if lit, ok := exit.Results[0].(*ast.FuncLit); ok {
				b.visit(lit.Body)
			}
		}
	}
	return b.steps
}

type builder struct {
	info      *types.Info
	variables map[types.Object]*variable
	steps     []Step
	place
}

// place is what holds for the steps of one stretch of a function.
type place struct {
	reach  Reach
	guards []Guard
}

func (b *builder) add(step Step) {
	step.Reach, step.Guards = b.reach, b.guards
	b.steps = append(b.steps, step)
}

// under adds steps that happen no more surely than reach, and only where the guards hold.
func (b *builder) under(reach Reach, guards []Guard, add func()) {
	outer := b.place
	b.narrow(reach, guards)
	add()
	b.place = outer
}

func (b *builder) narrow(reach Reach, guards []Guard) {
	b.reach = max(b.reach, reach)
	if len(guards) > 0 {
		b.guards = slices.Concat(b.guards, guards)
	}
}
