package upstream

import (
	"strings"
	"unicode/utf8"

	"github.com/rtakit/rta/sdk/plugin"
)

// The limits, in runes.
const (
	maxPrimary = 80
	maxCopy    = 24
)

func (c *capabilityCheck) checkDisplay() {
	c.checkLine("Primary", c.extra.Primary, maxPrimary)
	c.checkLine("Copy", c.extra.Copy, maxCopy)
	safety := c.at.Field("Safety")
	if c.extra.Live && (c.Safety == plugin.Write || c.Safety == plugin.Destructive) {
		c.fail(ruleDisplay, c.at.Field("Live"), "a Live capability is run again and again, so it has to be a Read: drop Live").given(safety)
	}
	if c.extra.Flash && c.Safety == plugin.Read {
		c.fail(ruleDisplay, c.at.Field("Flash"), "Flash is for the result of a change, and this is a Read: drop Flash").given(safety)
	}
}

// checkLine holds a text to the rules on characters by having it stand in for a version, which is one line as well.
func (c *capabilityCheck) checkLine(member, text string, limit int) {
	if text == "" {
		return
	}
	if n := utf8.RuneCountInString(text); n > limit {
		c.fail("registration/length", c.at.Field(member), "%s is %d characters, over the limit of %d: shorten it", member, n, limit)
	}
	for _, p := range plugin.Validate(plugin.Plugin{Version: text}) {
		if p.Path == "Version" && p.Rule != "registration/length" {
			refusal := c.fail(p.Rule, c.at.Field(member), "%s", strings.Replace(p.Message, "the version", member, 1))
			refusal.Start, refusal.End = p.Start, p.End
		}
	}
}
