package authority

import (
	"fmt"
	"slices"

	"github.com/rtakit/rta/sdk/plugin"
)

var inputFlags = []flag[plugin.Field]{
	{
		"Local", func(f plugin.Field) bool { return f.Local },
		verdict{Breaks, "agents can no longer give it"}, verdict{Widens, "an agent can now set it"},
	},
	{
		"Required", func(f plugin.Field) bool { return f.Required },
		verdict{Breaks, "a call without it fails"}, verdict{Other, "a call may leave it out"},
	},
	{
		"Positional", func(f plugin.Field) bool { return f.Positional },
		verdict{Breaks, "its flag is gone"}, verdict{Breaks, "the command line takes it as a flag"},
	},
	{
		"EnvFallback", func(f plugin.Field) bool { return f.EnvFallback },
		verdict{Other, "the host's environment can fill it"}, verdict{Breaks, "the host's environment no longer fills it"},
	},
}

func inputsOf(c part[plugin.Capability]) list[plugin.Field] {
	return listOf(c, "Inputs", c.value.Inputs, "Name", func(f plugin.Field) string { return f.Name })
}

func (r recorder) inputs(c both[plugin.Capability]) {
	before, after := inputsOf(c.before), inputsOf(c.after)
	if c.known("Inputs") && reordered(positionals(c.before.value), positionals(c.after.value)) {
		r.add(Breaks, "the positional inputs come in another order")
	}
	for _, name := range after.names {
		r.subject.Input = name
		switch then, ok := before.byName[name]; {
		case ok:
			r.input(both[plugin.Field]{then, after.byName[name]})
		case after.byName[name].value.Required:
			r.addIfSure(before.complete, Breaks, "a new input that is required")
		default:
			r.addIfSure(before.complete, Other, "a new input")
		}
	}
	for _, name := range without(before.names, after.names) {
		r.subject.Input = name
		r.addIfSure(after.complete, Breaks, "the input is removed")
	}
}

func positionals(c plugin.Capability) (names []string) {
	for _, f := range c.Positionals() {
		names = append(names, f.Name)
	}
	return names
}

// reordered reports whether a positional that both have is in another place, other than by one going.
func reordered(before, after []string) bool {
	kept := without(before, without(before, after))
	return !slices.Equal(kept, after[:len(kept)])
}

func (r recorder) input(f both[plugin.Field]) {
	before, after := f.before.value, f.after.value
	r.retyping(f)
	compareFlags(r, f, inputFlags)
	r.upstreamInput(f)
	if f.known("Short") && before.Short != "" && before.Short != after.Short {
		r.add(Breaks, "the short flag %q is gone", "-"+before.Short)
	}
	if f.known("Config") && before.Config != "" && before.Config != after.Config {
		r.add(Breaks, "the config key %q no longer fills it", before.Config)
	}
	if f.known("Options") {
		r.options(before.Options, after.Options)
	}
	if f.known("Type") && before.Type == after.Type {
		r.bounds(f)
	}
	if f.known("Default") && spell(before.Default) != spell(after.Default) && !before.Type.Sensitive() && !after.Type.Sensitive() {
		r.add(Other, "the default goes from %s to %s", spell(before.Default), spell(after.Default))
	}
}

func (r recorder) retyping(f both[plugin.Field]) {
	switch before, after := f.before.value.Type, f.after.value.Type; {
	case before == after || !f.known("Type"):
	case before.Sensitive() && !after.Sensitive() && !r.hidden:
		r.add(Widens, "a Secret is made plain, from %q to %q: its value is no longer masked", before, after)
	case before == plugin.Path && !f.after.value.Local && !r.hidden:
		r.add(Widens, "it is retyped from %q to %q: an agent's value is no longer held to the server's roots", before, after)
	default:
		r.add(Breaks, "it is retyped from %q to %q", before, after)
	}
}

func (r recorder) options(before, after []string) {
	gone, added := without(before, after), without(after, before)
	switch {
	case len(before) == 0 && len(after) > 0:
		r.add(Breaks, "the options are narrowed from any value to %q", after)
	case len(before) > 0 && len(after) == 0:
		r.add(Other, "it now takes any value")
	case len(gone) > 0:
		r.add(Breaks, "the options are narrowed: %q no longer pass", gone)
	case len(added) > 0:
		r.add(Other, "the options gain %q", added)
	}
}

func (r recorder) bounds(f both[plugin.Field]) {
	before, after := f.before.value, f.after.value
	if f.known("Min") {
		r.bound("minimum", before.Min, after.Min, plugin.Field{Type: after.Type, Min: after.Min})
	}
	if f.known("Max") {
		r.bound("maximum", before.Max, after.Max, plugin.Field{Type: after.Type, Max: after.Max})
	}
}

// bound judges a limit by whether an input that has only the new one still takes the old.
func (r recorder) bound(name string, before, after any, limited plugin.Field) {
	if spell(before) == spell(after) {
		return
	}
	kind := Other
	if _, err := limited.Accept(before); err != nil && after != nil {
		kind = Breaks
	}
	r.add(kind, "the %s goes from %s to %s", name, spell(before), spell(after))
}

func spell(value any) string {
	if value == nil {
		return "none"
	}
	return fmt.Sprintf("%q", fmt.Sprint(value))
}
