package rta

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// callOf labels the spelling of a call to the capability that the label names.
var callOf = &value.LabelKind{Name: "call"}

func isNamingHelper(callee *ir.Callee) bool {
	switch callee.Name {
	case "CapabilityName", "CapabilityWith", "Call", "SettingsHint", "SettingName", "SettingTo", "CAHint", "InputName", "InputTo", "ArgumentName", "WithoutInputs":
		return callee.Type == "Surface" && sdkpath.RoleOf(callee.Package) == sdkpath.Plugin
	case "LocalEnvVar":
		return callee.Type == "" && sdkpath.RoleOf(callee.Package) == sdkpath.Plugin
	case "WithInput":
		return callee.Type == "Error" && sdkpath.RoleOf(callee.Package) == sdkpath.View
	}
	return false
}

// namingHelper records what a helper names, and returns an unknown text that holds its arguments.
func (r *adapter) namingHelper(c *interp.Call) (value.Value, bool) {
	if len(c.Args) < 2 {
		return nil, false
	}
	first, rest := c.Args[1], value.Nth(value.Tuple(c.Args), 2)
	switch c.Callee.Name {
	case "SettingName", "WithoutInputs":
		r.eachElement(first, func(name value.Value) { r.mention(c, effects.Mention{}, name) })
	case "SettingTo", "CAHint", "InputName", "InputTo", "ArgumentName":
		r.mention(c, effects.Mention{}, first)
	case "WithInput", "LocalEnvVar":
		r.mention(c, effects.Mention{}, first)
		return nil, false
	default:
		return c.Map(first, func(id value.Value) value.Value { return r.nameCall(c, id, rest) }), true
	}
	return r.spelling(c), true
}

func (r *adapter) spelling(c *interp.Call) *value.Unknown {
	text := &value.Unknown{Origin: c.At, Why: "it depends on the surface", NonZero: true}
	for _, arg := range c.Args[1:] {
		text.Labels = value.Union(text.Labels, c.Labels(arg))
	}
	return text
}

func (r *adapter) nameCall(c *interp.Call, idValue, inputs value.Value) value.Value {
	text := r.spelling(c)
	id, known := value.AsString(idValue)
	if !known {
		r.loseName(idValue)
		return text
	}
	uncertain := value.Leaves(c.Args[1]) > 1 && c.MayBeInfeasible()
	if uncertain {
		r.Imprecise()
	}
	text.Labels = value.Union(text.Labels, []*value.Label{{Origin: placeOf(idValue, c.At), Kind: callOf, Name: id}})
	r.note(effects.Mention{Helper: c.Callee.Name, Origin: placeOf(idValue, c.At), ID: id, Uncertain: uncertain})
	r.eachElement(inputs, func(input value.Value) {
		m := effects.Mention{ID: id, PlacementKnown: true, Uncertain: uncertain}
		if c.Callee.Name == "Call" {
			m.Positional, m.PlacementKnown = value.AsBool(c.Field(input, "Positional"))
			input = c.Field(input, "Name")
		}
		r.mention(c, m, input)
	})
	return text
}

func (r *adapter) mention(c *interp.Call, m effects.Mention, name value.Value) {
	c.Each(name, func(name value.Value) {
		if input, known := value.AsString(name); known && input != "" && !writtenInSDK(name) {
			m.Helper, m.Origin, m.Input = c.Callee.Name, placeOf(name, c.At), input
			r.note(m)
		} else if !known {
			r.loseName(name)
		}
	})
}

// note keeps one mention of each name at each place.
func (r *adapter) note(m effects.Mention) {
	trace := r.Trace()
	if !slices.ContainsFunc(trace.Mentions, func(have effects.Mention) bool { have.Stack = m.Stack; return have == m }) {
		trace.Mentions = append(trace.Mentions, m)
	}
}

func (r *adapter) loseName(name value.Value) {
	if value.IsApproximate(name) {
		r.Imprecise()
	}
}

// eachElement visits each alternative of each element that a list may have.
func (r *adapter) eachElement(list value.Value, visit func(value.Value)) {
	r.Each(list, func(list value.Value) {
		for _, raw := range r.Elems(list) {
			r.EachElement(value.Unshuffled(raw), visit)
		}
	})
}

// placeOf returns where to show a mistake in a name: on the name, if it is written in
// one of the calls that lead to the helper, or else on the one made from the same function.
func placeOf(name value.Value, call value.Origin) value.Origin {
	written := value.OriginOf(name)
	for at := call; ; at = (value.Origin{At: at.Stack.Site, Stack: at.Stack.Caller}) {
		if at.At.Contains(written.At) {
			return value.Origin{At: written.At, Stack: at.Stack}
		}
		if at.Stack == written.Stack && at.At != nil {
			return at
		}
		if at.Stack == nil {
			return call
		}
	}
}
