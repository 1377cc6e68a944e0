package plugin

const maxKeywords = 12

// capabilityCheck holds one capability to the rules.
type capabilityCheck struct {
	*report
	Capability
	at ValuePath
	// inputs holds the first input declared under each name.
	inputs map[string]*inputCheck
}

func (v *pluginCheck) checkCapability(at ValuePath, declared Capability) {
	v.capability = declared.ID
	c := &capabilityCheck{report: &v.report, Capability: declared, at: at, inputs: map[string]*inputCheck{}}
	v.checkID(at.Field("ID"), c.ID)
	c.checkProse()
	c.checkSafety()
	c.checkKeywords()
	c.checkInputs()
	c.checkGate()
	c.checkScope()
	c.checkExamples()
	c.checkKeys()
	for i, action := range c.Actions {
		v.checkTarget(at.Field("Actions").Index(i).Field("Target"), action.Target)
	}
	if c.Run == nil {
		c.fail(ruleRun, at.Field("Run"), "the capability has no handler: set Run").missing()
	}
}

// members returns the paths of some members of the struct at p.
func (p ValuePath) members(names ...string) []ValuePath {
	paths := make([]ValuePath, len(names))
	for i, name := range names {
		paths[i] = p.Field(name)
	}
	return paths
}

func (c *capabilityCheck) checkProse() {
	if blank(c.Summary) {
		c.fail(ruleSummary, c.at.Field("Summary"), "the summary is blank: say in one line what the capability does").missing()
	} else {
		c.checkText(c.at.Field("Summary"), "the summary", c.Summary, oneLine(maxSummary))
	}
	c.checkText(c.at.Field("Description"), "the description", c.Description, severalLines(maxDescription))
	c.checkText(c.at.Field("Agent"), "the agent text", c.Agent, severalLines(maxDescription))
	c.checkSplitMarker()
}

func (c *capabilityCheck) checkSafety() {
	const remedy = "use plugin.Read, plugin.Write or plugin.Destructive"
	switch c.Safety {
	case Read, Write, Destructive:
	case "":
		c.fail(ruleSafety, c.at.Field("Safety"), "the capability has no safety class: %s", remedy).missing()
	default:
		c.fail(ruleSafety, c.at.Field("Safety"), "safety class %s is unknown: %s", quote(c.Safety), remedy)
	}
}

func (c *capabilityCheck) checkKeywords() {
	list := c.at.Field("Keywords")
	if n := len(c.Keywords); n > maxKeywords {
		c.fail(ruleKeyword, list, "there are %d keywords, over the limit of %d: keep the likeliest", n, maxKeywords)
	}
	seen := firsts{}
	for i, keyword := range c.Keywords {
		if !isWord(keyword) || len(keyword) > maxKeywordBytes {
			c.fail(ruleKeyword, list.Index(i), "keyword %s is malformed: write one word of lower-case letters, digits and dashes, within %d bytes",
				quote(keyword), maxKeywordBytes)
		} else if first, repeated := seen.repeat(keyword, list.Index(i)); repeated {
			c.fail(ruleKeyword, list.Index(i), "keyword %q is listed twice: remove one", keyword).given(first)
		}
	}
}
