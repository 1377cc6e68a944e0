package plugin

import "slices"

// checkGate holds the flags that decide what an agent may reach to one another.
func (c *capabilityCheck) checkGate() {
	humanOnly, reveals := c.at.Field("HumanOnly"), c.at.Field("Reveals")
	if c.HumanOnly && c.NeedsGrant {
		c.fail(ruleHumanOnly, c.at.Field("NeedsGrant"), "a HumanOnly capability is never a tool, so no grant can cover it: drop NeedsGrant").given(humanOnly)
	}
	if c.HumanOnly && c.Agent != "" {
		c.fail(ruleHumanOnly, c.at.Field("Agent"), "a HumanOnly capability is never a tool, so no agent reads its text: drop Agent").given(humanOnly)
	}
	switch gated := c.HumanOnly || c.NeedsGrant && c.Scope != ""; {
	case c.Reveals && c.Safety == Read:
		c.fail(ruleReveals, reveals, "a capability that reveals a secret is not a Read: make it plugin.Write").given(c.at.Field("Safety"))
	case c.Reveals && !gated:
		c.fail(ruleReveals, reveals, "a grant for this reveal could not name its record: set both NeedsGrant and Scope, or HumanOnly").
			given(humanOnly, c.lackingGate()).missing()
	case c.NeedsGrant && !gated && len(c.ScopeAlso) == 0:
		c.noteUnscopedGrant()
	}
}

func (c *capabilityCheck) lackingGate() ValuePath {
	if c.NeedsGrant {
		return c.at.Field("Scope")
	}
	return c.at.Field("NeedsGrant")
}

func (c *capabilityCheck) noteUnscopedGrant() {
	i := slices.IndexFunc(c.Inputs, Field.askedOfCaller)
	if i < 0 {
		return
	}
	c.fail(ruleUnscopedGrant, c.at.Field("NeedsGrant"), "a grant covers every value of %s: name that input in Scope, so that one can be narrowed", quote(c.Inputs[i].Name)).
		given(c.at.Field("Scope")).given(c.at.Field("Inputs").Index(i).members("Required", "Local", "Type")...).missing().Severity = SeverityNote
}

// askedOfCaller reports whether every call has to give f, and in the open.
func (f Field) askedOfCaller() bool { return f.Required && !f.Local && !f.Type.Sensitive() }

func (c *capabilityCheck) checkScope() {
	scope, also := c.at.Field("Scope"), c.at.Field("ScopeAlso")
	seen := firsts{}
	if c.Scope != "" {
		seen.repeat(c.Scope, scope)
		c.checkScoped(scope, "Scope", c.Scope)
	} else if len(c.ScopeAlso) > 0 {
		c.fail(ruleScope, also, "there is a ScopeAlso but no Scope: name the first record's input in Scope").given(scope).missing()
	}
	for i, name := range c.ScopeAlso {
		if first, repeated := seen.repeat(name, also.Index(i)); repeated {
			c.fail(ruleScope, also.Index(i), "input %s is in the scope twice: remove it from ScopeAlso", quote(name)).given(first)
		} else {
			c.checkScoped(also.Index(i), "ScopeAlso", name)
		}
	}
}

func (c *capabilityCheck) checkScoped(at ValuePath, member, name string) {
	switch in := c.inputs[name]; {
	case in == nil:
		c.fail(ruleScope, at, "input %s, named by %s, is not declared: name the input that holds the record", quote(name), member).
			given(c.inputNames()).missing()
	case in.Type.Sensitive():
		c.fail(ruleScope, at, "input %s, named by %s, is a secret, and grants are stored in the clear: name the input that holds the record", quote(name), member).
			given(in.at.members("Name", "Type")...)
	}
}
