// Package grant is the built-in through which a person allows agents to make gated calls.
package grant

import (
	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/dirs"
	"github.com/rtakit/rta/internal/host/gate"
	"github.com/rtakit/rta/internal/host/gate/roster"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// Host is what a grant is checked against. A *host.Host is one.
type Host interface {
	Plugin(name string) (*catalog.Plugin, error)
	CheckProfile(name string) error
}

type handlers struct {
	roster *roster.Roster
	host   Host
}

// Plugin returns the declaration, for the grants of the user whose directories those are.
func Plugin(d dirs.Dirs, host Host) plugin.Plugin {
	h := handlers{roster.Open(d), host}
	return plugin.Plugin{
		Name:    "grant",
		Summary: "Allow agents to make calls that change or reveal something",
		Capabilities: []plugin.Capability{{
			ID:      "grant.allow",
			Summary: "Allow an agent a capability or a plugin, for a while",
			Description: "A record narrows the grant to calls that name it, and one that ends in a slash is a folder. Each record is a grant of its own, " +
				"and replaces an earlier one for the same agent, profile, target and record. A plugin's grant leaves out what is destructive or reveals a secret.",
			Safety: plugin.Write, HumanOnly: true,
			Keywords: []string{"permit", "authorize"},
			Inputs: []plugin.Field{
				{Name: "target", Type: plugin.String, Help: "a capability's ID, or a plugin's name", Required: true, Positional: true},
				// A list, so that an empty word is seen, and does not pass for a grant on every record.
				{Name: "record", Type: plugin.StringSlice, Help: "the records to narrow the grant to", Positional: true},
				{Name: "agent", Type: plugin.String, Help: "the name that the agent's server was given", Required: true},
				{Name: "profile", Type: plugin.String, Help: "the profile that the agent's server was given, if any"},
				{Name: "ttl", Type: plugin.Duration, Help: "how long the grant lasts", Default: "15m", Min: "1s", Max: "24h"},
				{Name: "max-uses", Type: plugin.Int, Help: "how many calls it covers, if not any number", Min: 1},
			},
			Examples: []plugin.Example{
				{Title: "one look at one secret", Inputs: map[string]any{"target": "kv.get", "record": []string{"prod/db"}, "agent": "claude", "max-uses": 1}},
				{Title: "an hour of writing in one folder", Inputs: map[string]any{"target": "kv", "record": []string{"scratch/"}, "agent": "claude", "ttl": "1h"}},
			},
			Run: h.allow,
		}, {
			ID:      "grant.list",
			Summary: "List the grants that have not expired",
			Safety:  plugin.Read, Idempotent: true, HumanOnly: true,
			Inputs: []plugin.Field{
				{Name: "agent", Type: plugin.String, Help: "list only this agent's"},
				{Name: "profile", Type: plugin.String, Help: "list only this profile's"},
			},
			Actions: []plugin.Action{{Key: "x", Label: "revoke", Target: "grant.revoke", Source: plugin.ActionRow}},
			Run:     h.list,
		}, {
			ID:          "grant.revoke",
			Summary:     "Withdraw grants",
			Description: "Every grant that fits all that is given is withdrawn, from the next call on, whatever the data directory of the agent's server. A plugin's name stands for its capabilities too.",
			Safety:      plugin.Write, HumanOnly: true,
			Inputs: []plugin.Field{
				{Name: "target", Type: plugin.String, Help: "a capability's ID, a plugin's name, or a grant's ID", Positional: true},
				{Name: "record", Type: plugin.String, Help: "only the grants for exactly this record", Positional: true},
				{Name: "agent", Type: plugin.String, Help: "only this agent's grants"},
				{Name: "profile", Type: plugin.String, Help: "only this profile's grants"},
				{Name: "id", Type: plugin.String, Help: "only the grant with this ID"},
				{Name: "all", Type: plugin.Bool, Help: "every grant, when nothing else is given"},
			},
			Examples: []plugin.Example{{Title: "all that one agent holds", Inputs: map[string]any{"agent": "claude"}}},
			Run:      h.revoke,
		}},
	}
}

func failed(err error) error { return view.Errorf(gate.CodeStore, "%w", err) }
