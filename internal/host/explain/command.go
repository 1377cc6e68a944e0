package explain

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
)

// Usage returns the capability's command line, with its positionals and required flags.
func Usage(c plugin.Capability) string {
	words := []string{plugin.SurfaceCLI.Call(c.ID)}
	for _, f := range c.Positionals() {
		words = append(words, InputName(f))
	}
	for _, f := range c.Inputs {
		if f.Required && !f.Positional && !f.Type.Sensitive() {
			words = append(words, "--"+f.Name+" <"+f.Name+">")
		}
	}
	return strings.Join(words, " ")
}

// InputName returns an input as a command line takes it.
func InputName(f plugin.Field) string {
	name := f.Name
	if f.Type.Repeatable() {
		name += "..."
	}
	switch {
	case f.Positional && f.Required:
		return "<" + name + ">"
	case f.Positional:
		return "[" + name + "]"
	case f.Short != "":
		return "-" + f.Short + ", --" + f.Name
	}
	return "--" + f.Name
}

// InputHelp returns an input's help on one line, followed by what the declaration adds to it.
func InputHelp(c plugin.Capability, f plugin.Field) string {
	var notes []string
	note := func(applies bool, format string, args ...any) {
		if applies {
			notes = append(notes, fmt.Sprintf(format, args...))
		}
	}
	note(f.Required, "required")
	note(f.Type.Repeatable() && !f.Positional, "repeatable")
	note(len(f.Options) > 0, "one of %s", strings.Join(f.Options, ", "))
	note(f.Min != nil, "at least %v", f.Min)
	note(f.Max != nil, "at most %v", f.Max)
	note(f.Default != nil, "default %s", call.Spell(f.Default))
	note(input.SettingKey(f) != "", "config plugins.%s.%s", plugin.Namespace(c.ID), input.SettingKey(f))
	note(f.EnvFallback, "or $%s", input.EnvName(c.ID, f.Name))
	note(f.Local, "not for agents")
	words := strings.Fields(f.Help)
	if len(notes) > 0 {
		words = append(words, "("+strings.Join(notes, "; ")+")")
	}
	return strings.Join(words, " ")
}

// Example returns the command line that makes an example's call.
func Example(e catalog.Entry, example plugin.Example) string {
	line := e.ExampleCall(plugin.SurfaceCLI, example)
	if !slices.ContainsFunc(e.Plugin.Capabilities, func(c plugin.Capability) bool { return strings.HasPrefix(c.ID, e.ID+".") }) {
		return line
	}
	// A positional could be taken for the last word of a longer capability, unless it follows "--".
	only := func(positional bool) string {
		inputs := maps.Clone(example.Inputs)
		maps.DeleteFunc(inputs, func(name string, _ any) bool { f, _ := e.Input(name); return f.Positional != positional })
		return e.ExampleCall(plugin.SurfaceCLI, plugin.Example{Inputs: inputs})
	}
	positionals := strings.TrimPrefix(only(true), plugin.SurfaceCLI.Call(e.ID))
	if positionals == "" || strings.HasPrefix(positionals, " -- ") {
		return line
	}
	return only(false) + " --" + positionals
}
