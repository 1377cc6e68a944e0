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
		for _, command := range c.Elems(c.Args[1]) {
			e.commands = append(e.commands, command)
			if added, known := command.(value.Pointer); known {
				e.parents[added.Address] = c.Args[0]
			}
		}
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
		owners := []value.Value{command}
		if strings.HasPrefix(hook, "Persistent") || hook == "Before" {
			owners = append(e.ancestry(command), root)
		}
		if fn := e.firstHook(owners, hook); fn != nil && fn.Code != nil {
			line := &value.Unknown{Origin: c.At, Why: "it comes from the command line", Source: &value.Source{Callee: c.Callee}}
			c.Apply(fn, fn.Code.Results, interp.Unknowns(fn.Code.Params-len(fn.Bound), line)...)
		}
	}
}

// ancestry returns a command and those that it is under, nearest first.
func (e *evaluation) ancestry(command value.Value) (all []value.Value) {
	for command != nil && len(all) <= len(e.parents) {
		added, _ := command.(value.Pointer)
		all, command = append(all, command), e.parents[added.Address]
	}
	return all
}

func (e *evaluation) firstHook(commands []value.Value, hook string) *value.Func {
	for _, command := range commands {
		if fn, known := e.Flatten(e.Field(e.Open(command), hook)).(*value.Func); known {
			return fn
		}
	}
	return nil
}
