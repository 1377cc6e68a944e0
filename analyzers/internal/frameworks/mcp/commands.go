package mcp

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

const cobra = "github.com/spf13/cobra"

// hooks are the fields of a command whose functions are called, in this order, when it runs.
var hooks = []string{"PersistentPreRun", "PersistentPreRunE", "PreRun", "PreRunE", "Before", "Run", "RunE", "Action"}

// runsCommand follows a call that hands a command line to cobra or urfave/cli, into each command that it may name.
func (e *evaluation) runsCommand(c *interp.Call) bool {
	var root value.Value
	switch callee := c.Callee; {
	case callee.Package == cobra && callee.Name == "AddCommand":
		e.commands = append(e.commands, c.Elems(c.Args[1])...)
		return false
	case callee.Package == cobra && callee.Name == "OnInitialize":
		e.initializers = append(e.initializers, c.Elems(c.Args[0])...)
		return false
	case callee.Package == cobra && strings.HasPrefix(callee.Name, "Execute"),
		strings.HasPrefix(callee.Package, "github.com/urfave/cli") && strings.HasPrefix(callee.Name, "Run") && callee.Type != "":
		root = c.Args[0]
	case strings.Contains(callee.Package, "/fang") && callee.Name == "Execute":
		root = c.Args[1]
	default:
		return false
	}
	for _, command := range slices.Concat([]value.Value{root}, e.commands, c.Elems(c.Field(e.Open(root), "Commands"))) {
		before := c.Save()
		e.runCommand(c, root, command)
		e.settle()
		c.State = before
	}
	return true
}

func (e *evaluation) runCommand(c *interp.Call, root, command value.Value) {
	for _, initialize := range e.initializers {
		c.Apply(initialize, 0)
	}
	for _, hook := range hooks {
		fn, known := c.Flatten(c.Field(e.Open(command), hook)).(*value.Func)
		if !known && (strings.HasPrefix(hook, "Persistent") || hook == "Before") {
			fn, known = c.Flatten(c.Field(e.Open(root), hook)).(*value.Func)
		}
		if known && fn.Code != nil {
			line := &value.Unknown{Origin: c.At, Why: "it comes from the command line", Source: &value.Source{Callee: c.Callee}}
			c.Apply(fn, fn.Code.Results, interp.Unknowns(fn.Code.Params-len(fn.Bound), line)...)
		}
	}
}
