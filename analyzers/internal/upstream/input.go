package upstream

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
)

func (c *capabilityCheck) checkInputs() {
	for _, in := range c.inputs {
		c.checkName(in)
		c.checkSibling(in, "With", in.With)
		c.checkWidens(in)
		c.checkGroup(in)
		c.checkEndpoint(in)
		c.checkFile(in)
		c.checkSuggest(in)
		c.checkPiped(in)
	}
}

// checkName keeps an input from the names of the switches that the host adds where a profile can fill something.
func (c *capabilityCheck) checkName(in input) {
	endpointOnly := slices.Contains([]string{"kube", "secret", "secrets-from"}, in.Name)
	if !endpointOnly && in.Name != "profile" && in.Name != "no-profile" {
		return
	}
	i := slices.IndexFunc(c.inputs, func(other input) bool { return c.fillable(other) && (!endpointOnly || other.Endpoint != "") })
	if i < 0 {
		return
	}
	p := c.fail(ruleInputName, in.at.Field("Name"), "input %q has the name of one of the host's switches: choose another", in.Name).
		given(members(c.inputs[i].at, "Name", "Type", "Config", "Local", "EnvFallback", "Endpoint")...).given(members(c.at, "Scope", "ScopeAlso")...)
	if in.Name != "profile" {
		p.inNewerVersions()
	}
}

func (c *capabilityCheck) fillable(in input) bool {
	scoped := in.Name == c.Scope || slices.Contains(c.ScopeAlso, in.Name)
	return in.Type != plugin.Path && !scoped && (in.Config != "" || in.Local && in.EnvFallback)
}

func (c *capabilityCheck) checkSibling(in input, member, name string) {
	switch {
	case name == "":
	case name == in.Name:
		c.fail(ruleSibling, in.at.Field(member), "the %s of input %q names that input itself: name another", member, in.Name).given(in.at.Field("Name"))
	case !c.declares(name):
		c.fail(ruleSibling, in.at.Field(member), "the %s of input %q names %.72q, which is not an input: name a declared one", member, in.Name, name).
			given(c.every("Name"), c.at.Field("Detailed")).missing()
	}
}

func (c *capabilityCheck) checkWidens(in input) {
	if in.Widens != "" && in.Type != plugin.Bool {
		c.fail(ruleSibling, in.at.Field("Widens"), "input %q is of type %s, and only a Bool widens another: drop Widens", in.Name, in.Type).given(in.at.Field("Type"))
		return
	}
	c.checkSibling(in, "Widens", in.Widens)
}

func (c *capabilityCheck) checkGroup(in input) {
	const maxBytes = 24
	refused := func(r rune) bool { return r < ' ' || r > '~' || 'A' <= r && r <= 'Z' }
	if len(in.Group) > maxBytes || strings.ContainsFunc(in.Group, refused) || in.Group != strings.TrimSpace(in.Group) {
		c.fail(ruleDisplay, in.at.Field("Group"), "group %.72q is malformed: write printable ASCII in lower case, with no space at either end, within %d bytes", in.Group, maxBytes)
	}
}

func (c *capabilityCheck) checkFile(in input) {
	switch at := in.at.Field("File"); {
	case in.File == "":
	case in.File != "certificates":
		c.fail(ruleFile, at, "input %q has the unknown file kind %.72q: use plugin.FileCertificates", in.Name, in.File)
	case in.Type != plugin.String:
		c.fail(ruleFile, at, "input %q has a File kind, and is of type %s: make it a String", in.Name, in.Type).given(in.at.Field("Type"))
	case !in.Local || in.Config == "":
		c.fail(ruleFile, at, "input %q has a File kind, which is the operator's to set: give it Local and Config", in.Name).given(members(in.at, "Local", "Config")...).missing()
	}
}

func (c *capabilityCheck) checkSuggest(in input) {
	switch live, typ := in.at.Field("Live"), in.at.Field("Type"); {
	case in.Suggest != nil && (in.Type.Sensitive() || in.Type == plugin.Text):
		c.fail(ruleSuggest, in.at.Field("Suggest"), "input %q is of type %s, which is never completed: drop Suggest", in.Name, in.Type).given(typ)
	case !in.Live:
	case in.Type != plugin.String && in.Type != plugin.StringSlice:
		c.fail(ruleSuggest, live, "input %q is Live, and of type %s: drop Live, or make it a String", in.Name, in.Type).given(typ)
	case len(in.Options) > 0:
		c.fail(ruleSuggest, live, "input %q is Live, and has fixed Options: drop one of the two", in.Name).given(in.at.Field("Options"))
	case in.Suggest == nil:
		c.fail(ruleSuggest, live, "input %q is Live, and has nothing to ask: set Suggest, or drop Live", in.Name).given(in.at.Field("Suggest")).missing()
	}
}

func (c *capabilityCheck) checkPiped(in input) {
	at := in.at.Field("Piped")
	switch member := in.clashWithPipe(); {
	case !in.Piped:
	case c.external:
		c.fail(rulePiped, at, "input %q is Piped, and a plugin in a process of its own gets no pipe: drop Piped", in.Name)
	case member == "Type":
		c.fail(rulePiped, at, "input %q is Piped, and of type %s: make it a String, Text or Secret", in.Name, in.Type).given(in.at.Field(member))
	case member != "":
		c.fail(rulePiped, at, "input %q is Piped, and has %s: drop one of the two", in.Name, member).given(in.at.Field(member))
	}
}

// clashWithPipe returns a member that a Piped input cannot have as it is, or "".
func (in input) clashWithPipe() string {
	switch {
	case in.Required:
		return "Required"
	case in.Default != nil:
		return "Default"
	case in.Config != "":
		return "Config"
	case in.Local:
		return "Local"
	case len(in.Options) > 0:
		return "Options"
	case in.Type != plugin.String && in.Type != plugin.Text && in.Type != plugin.Secret:
		return "Type"
	}
	return ""
}
