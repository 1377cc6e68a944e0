// Package agent is the built-in that shows what agents did, and answers the calls they have parked.
package agent

import (
	"github.com/rtakit/rta/internal/host/dirs"
	"github.com/rtakit/rta/internal/host/gate/roster"
	"github.com/rtakit/rta/internal/host/record"
	"github.com/rtakit/rta/sdk/plugin"
)

type handlers struct{ roster *roster.Roster }

// Plugin returns the declaration, for the servers of the user whose directories those are.
func Plugin(d dirs.Dirs) plugin.Plugin {
	h := handlers{roster.Open(d)}
	id := []plugin.Field{{Name: "id", Type: plugin.String, Help: "the parked call, as agent.pending lists it", Required: true, Positional: true}}
	return plugin.Plugin{
		Name:    "agent",
		Summary: "See what agents did, and answer what they ask",
		Capabilities: []plugin.Capability{{
			ID:          "agent.pending",
			Summary:     "List the calls that wait for an answer",
			Description: "A server that asks for consent parks a call that lacks a grant, for 50 seconds. The inputs are those it will run with, secrets masked.",
			Safety:      plugin.Read, Idempotent: true, HumanOnly: true,
			Keywords: []string{"consent", "parked", "queue"},
			Actions: []plugin.Action{
				{Key: "a", Label: "allow", Target: "agent.allow", Source: plugin.ActionRow},
				{Key: "d", Label: "deny", Target: "agent.deny", Source: plugin.ActionRow},
			},
			Run: h.pending,
		}, {
			ID:          "agent.allow",
			Summary:     "Let a parked call run",
			Description: "It runs once, with exactly the inputs listed. No grant is made.",
			Safety:      plugin.Write, HumanOnly: true,
			Keywords: []string{"approve", "consent"},
			Inputs:   id,
			Run:      h.allow,
		}, {
			ID:      "agent.deny",
			Summary: "Refuse a parked call",
			Safety:  plugin.Write, HumanOnly: true,
			Keywords: []string{"reject", "consent"},
			Inputs:   id,
			Run:      h.deny,
		}, {
			ID:      "agent.log",
			Summary: "Show the record of calls and changes",
			Description: "Every call by an agent, and every change to grants, locks and trust, with the newest last. " +
				"A call shown as started is still running, or its server died under it.",
			Safety: plugin.Read, Idempotent: true, HumanOnly: true,
			Keywords: []string{"audit", "history"},
			Inputs: []plugin.Field{
				{Name: "agent", Type: plugin.String, Help: "show only this agent"},
				{Name: "target", Type: plugin.String, Help: "show only this capability or plugin"},
				{Name: "profile", Type: plugin.String, Help: "show only what is in this profile"},
				{Name: "outcome", Type: plugin.String, Help: "show only calls that ended this way", Options: []string{"ran", "failed", "refused", record.Started}},
				{Name: "limit", Type: plugin.Int, Help: "how many entries to show", Default: 50, Min: 1, Max: 1000000},
			},
			Examples: []plugin.Example{{Title: "what one agent was refused", Inputs: map[string]any{"agent": "claude", "outcome": "refused"}}},
			Run:      h.log,
		}},
	}
}
