// Package lock is the built-in that stops an agent altogether.
package lock

import (
	"github.com/rtakit/rta/internal/host/dirs"
	"github.com/rtakit/rta/internal/host/gate/roster"
	"github.com/rtakit/rta/sdk/plugin"
)

// Plugin returns the declaration, for the locks of the user whose directories those are.
func Plugin(d dirs.Dirs) plugin.Plugin {
	h := handlers{roster.Open(d)}
	agent := []plugin.Field{{Name: "agent", Type: plugin.String, Help: "the name that its server was given", Required: true, Positional: true}}
	return plugin.Plugin{
		Name:    "lock",
		Summary: "Stop an agent, whatever it was granted",
		Capabilities: []plugin.Capability{{
			ID:          "lock.add",
			Summary:     "Refuse every call from an agent",
			Description: "Its servers, whatever their data directory, refuse its next call, free ones included, and drop its parked calls. Its grants are kept, and go on expiring.",
			//rta:ignore safety/idempotent locking an agent that is locked changes nothing
			Safety: plugin.Write, Idempotent: true, HumanOnly: true,
			Keywords: []string{"block", "freeze", "suspend"},
			Inputs:   agent,
			Run:      h.add,
		}, {
			ID:      "lock.list",
			Summary: "List the locked agents",
			Safety:  plugin.Read, Idempotent: true, HumanOnly: true,
			Actions: []plugin.Action{{Key: "u", Label: "unlock", Target: "lock.rm", Source: plugin.ActionRow}},
			Run:     h.list,
		}, {
			ID:      "lock.rm",
			Summary: "Let a locked agent call again",
			Safety:  plugin.Write, HumanOnly: true,
			Keywords: []string{"unlock"},
			Inputs:   agent,
			Run:      h.remove,
		}},
	}
}
