package upstream

import (
	"slices"

	"github.com/rtakit/rta/sdk/plugin"
)

var (
	roles    = []string{"host", "port", "address", "url", "tls"}
	offWords = []string{"disable", "off", "false", "none"}
)

func (c *capabilityCheck) checkEndpoint(in input) {
	if in.TLSAdjacent && !in.Local {
		c.fail(ruleEndpoint, in.at.Field("TLSAdjacent"), "input %q is TLSAdjacent, yet an agent can set it: add Local", in.Name).given(in.at.Field("Local")).missing()
	}
	switch at, typ := in.at.Field("Endpoint"), in.at.Field("Type"); {
	case in.Endpoint == "":
	case !slices.Contains(roles, in.Endpoint):
		c.fail(ruleEndpoint, at, "input %q has the unknown endpoint role %.72q: use one of the Endpoint constants", in.Name, in.Endpoint)
	case in.Type.Sensitive():
		c.fail(ruleEndpoint, at, "input %q is a secret, and an endpoint is shown and kept in the config: drop Endpoint", in.Name).given(typ)
	case !in.Local || in.Config == "":
		c.fail(ruleEndpoint, at, "input %q is an endpoint, which is the operator's to set: give it both Local and Config", in.Name).given(members(in.at, "Local", "Config")...).missing()
	case in.Endpoint == "port" && in.Type != plugin.Int:
		c.fail(ruleEndpoint, at, "input %q is a port, and of type %s: make it an Int", in.Name, in.Type).given(typ)
	case in.Endpoint == "tls" && in.Type != plugin.Bool:
		c.checkTLSModes(in)
	}
}

func (c *capabilityCheck) checkTLSModes(in input) {
	isText := in.Type == plugin.String
	if isText && slices.ContainsFunc(in.Options, func(option string) bool { return slices.Contains(offWords, option) }) {
		return
	}
	p := c.fail(ruleEndpoint, in.at.Field("Endpoint"), "input %q switches TLS, and cannot turn it off: make it a Bool, or a String with one of %q among its Options", in.Name, offWords).
		given(members(in.at, "Type", "Options")...)
	if p.Missing = isText; isText && slices.Contains(in.Options, "insecure") {
		p.inNewerVersions()
	}
}

// checkRoles holds the endpoint inputs of a capability to one another.
func (c *capabilityCheck) checkRoles() {
	byRole := map[string]input{}
	for _, in := range c.inputs {
		if first, taken := byRole[in.Endpoint]; taken {
			c.fail(ruleEndpoint, in.at.Field("Endpoint"), "inputs %q and %q both have the endpoint role %q: drop it from one", first.Name, in.Name, in.Endpoint).
				given(first.at.Field("Endpoint"))
		} else if slices.Contains(roles, in.Endpoint) {
			byRole[in.Endpoint] = in
		}
	}
	for _, pair := range [][2]string{{"host", "port"}, {"port", "host"}} {
		in, present := byRole[pair[0]]
		if _, paired := byRole[pair[1]]; present && !paired {
			c.fail(ruleEndpoint, in.at.Field("Endpoint"), "input %q is the endpoint's %s, and none is its %s: declare both, or one address", in.Name, pair[0], pair[1]).
				given(c.every("Endpoint")).missing()
		}
	}
}
