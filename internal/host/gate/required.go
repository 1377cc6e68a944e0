package gate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/gate/grants"
	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/internal/sdk/secrets"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

const maxHinted = 16

// required refuses a call with the narrowest command that would let it through.
func required(c *call.Call, lacking []grants.Need) *view.Error {
	refusal := view.Refusef(CodeGrant, "%s needs a grant that the agent %s does not have%s", c.Surface.CapabilityName(c.ID), c.Agent, call.InProfile(c.Profile))
	if lacking[0].Exposing {
		refusal.Message += ": it moves a record to where the agent may reveal it, so the grant has to name both ends"
	}
	unnamed := slices.IndexFunc(lacking, func(n grants.Need) bool { return n.Record == "" })
	switch {
	case unnamed < 0:
		return refusal.WithHint(askFor(c, lacking))
	case c.Entry.Reveals || lacking[0].Exposing:
		return refusal.WithHint("no grant covers such a call when it names no record: give " + c.Surface.InputName(lacking[unnamed].Input))
	}
	return refusal.WithHint(askFor(c, nil))
}

func askFor(c *call.Call, needs []grants.Need) string {
	var words []string
	for _, need := range needs[:min(len(needs), maxHinted)] {
		if word := recordWord(c, need); !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	command, holder := []string{"grant allow", c.ID}, []string{"--agent", c.Agent}
	if c.Profile != "" {
		holder = append(holder, "--profile", plugin.ShellWord(c.Profile))
	}
	if slices.ContainsFunc(needs, func(n grants.Need) bool { return strings.HasPrefix(n.Record, "-") }) {
		command = slices.Concat(command, holder, []string{"--"}, words)
	} else {
		command = slices.Concat(command, words, holder)
	}
	hint := plugin.AskOperator(strings.Join(command, " "))
	if more := len(needs) - maxHinted; more > 0 {
		hint += fmt.Sprintf(", and the same for %d more", more)
	}
	return hint
}

// recordWord spells a record for a person to paste. It stands in for one that is
// the operator's own setting, that would grant a whole folder, or that cannot be pasted.
func recordWord(c *call.Call, need grants.Need) string {
	f, _ := c.Entry.Input(need.Input)
	unsafe := render.InertLine(need.Record) != need.Record || strings.Contains(need.Record, "`") || secrets.MaskPasswords(need.Record) != need.Record
	if f.Local || unsafe || grants.IsFolder(need.Record) || grants.CheckRecord(need.Record) != nil {
		return "<" + need.Input + ">"
	}
	return plugin.ShellWord(need.Record)
}
