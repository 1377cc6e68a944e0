package kit

import (
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
)

// Input is a Param of any type.
type Input interface{ Field() plugin.Field }

// Inputs adds inputs.
func Inputs(inputs ...Input) Option {
	return func(c *plugin.Capability) {
		for _, in := range inputs {
			c.Inputs = append(c.Inputs, in.Field())
		}
	}
}

// About sets the description, however its source was wrapped.
func About(text string) Option {
	return func(c *plugin.Capability) { c.Description = strings.Join(strings.Fields(text), " ") }
}

// Per adds the inputs that name records, and lets a grant be narrowed to them.
func Per(records ...Input) Option {
	return All(Inputs(records...), func(c *plugin.Capability) {
		c.Scope = records[0].Field().Name
		for _, other := range records[1:] {
			c.ScopeAlso = append(c.ScopeAlso, other.Field().Name)
		}
	})
}

// All joins options.
func All(options ...Option) Option {
	return func(c *plugin.Capability) {
		for _, option := range options {
			option(c)
		}
	}
}

// Try adds an example.
func Try(title string, args ...plugin.Arg) Option {
	example := plugin.Example{Title: title, Inputs: map[string]any{}}
	for _, a := range args {
		example.Inputs[a.Name] = a.Value
	}
	return func(c *plugin.Capability) { c.Examples = append(c.Examples, example) }
}

// Key binds a key to a command that takes the selected row.
func Key(key, command string) Option {
	return func(c *plugin.Capability) {
		label := command[strings.LastIndex(command, " ")+1:]
		c.Actions = append(c.Actions, plugin.Action{Key: key, Label: label, Target: ID(command), Source: plugin.ActionRow})
	}
}

// Final marks a change that cannot be undone.
func Final(c *plugin.Capability) { c.Safety = plugin.Destructive }

// Repeatable marks a change that is safe to make twice.
func Repeatable(c *plugin.Capability) { c.Idempotent = true }

// Discloses marks a query whose answer is a secret.
func Discloses(c *plugin.Capability) { c.Safety, c.Reveals, c.NeedsGrant = plugin.Write, true, true }

// ForPeople keeps a command from agents.
func ForPeople(c *plugin.Capability) { c.HumanOnly = true }
