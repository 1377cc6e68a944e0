package effects

import (
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Mention is a capability or an input that is named through a helper of Surface.
type Mention struct {
	Helper string
	// Origin is the name, where it is written in a call that leads to the helper, or else that call.
	value.Origin
	// ID is the capability, for the helpers that take one. Input is empty when the ID itself is what is mentioned.
	ID, Input string
	// Positional says how Call is told to pass the input, if PlacementKnown.
	Positional, PlacementKnown bool
}

func isNamingHelper(callee *ir.Callee) bool {
	switch callee.Name {
	case "CapabilityName", "CapabilityWith", "Call", "SettingsHint", "SettingName", "SettingTo", "CAHint", "InputName", "InputTo":
		return callee.Type == "Surface" && sdkpath.RoleOf(callee.Package) == sdkpath.Plugin
	}
	return false
}

// namingHelper records what a helper names, and returns an unknown text that holds its arguments.
func (r *run) namingHelper(c *interp.Call) (value.Value, bool) {
	if !isNamingHelper(c.Callee) || len(c.Args) < 2 {
		return nil, false
	}
	first, rest := c.Args[1], value.Nth(value.Tuple(c.Args), 2)
	switch c.Callee.Name {
	case "SettingName":
		r.eachElement(first, func(name value.Value) { r.mention(c, Mention{}, name) })
	case "SettingTo", "CAHint", "InputName", "InputTo":
		r.mention(c, Mention{}, first)
	default:
		return c.Map(first, func(id value.Value) value.Value { return r.nameCall(c, id, rest) }), true
	}
	return r.spelling(c), true
}

func (r *run) spelling(c *interp.Call) *value.Unknown {
	text := &value.Unknown{Origin: c.At, Why: "it depends on the surface", NonZero: true}
	for _, arg := range c.Args[1:] {
		text.Labels = value.Union(text.Labels, c.Labels(arg))
	}
	return text
}

func (r *run) nameCall(c *interp.Call, idValue, inputs value.Value) value.Value {
	text := r.spelling(c)
	id, known := value.AsString(idValue)
	if !known || c.Doubtful() && value.Leaves(c.Args[1]) > 1 {
		return text
	}
	text.Labels = value.Union(text.Labels, []*value.Label{{Origin: placeOf(idValue, c.At), Kind: value.CallOf, Name: id}})
	r.trace.Mentions = append(r.trace.Mentions, Mention{Helper: c.Callee.Name, Origin: placeOf(idValue, c.At), ID: id})
	r.eachElement(inputs, func(input value.Value) {
		m := Mention{ID: id, PlacementKnown: true}
		if c.Callee.Name == "Call" {
			m.Positional, m.PlacementKnown = value.AsBool(c.Field(input, "Positional"))
			input = c.Field(input, "Name")
		}
		r.mention(c, m, input)
	})
	return text
}

func (r *run) mention(c *interp.Call, m Mention, name value.Value) {
	c.Each(name, func(name value.Value) {
		if input, known := value.AsString(name); known && input != "" && !writtenInSDK(name) {
			m.Helper, m.Origin, m.Input = c.Callee.Name, placeOf(name, c.At), input
			r.trace.Mentions = append(r.trace.Mentions, m)
		}
	})
}

// eachElement visits each alternative of each element that a list may have.
func (r *run) eachElement(list value.Value, visit func(value.Value)) {
	r.Each(list, func(list value.Value) {
		for _, raw := range r.Elems(list) {
			r.Each(r.Element(value.Unshuffled(raw)), visit)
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
