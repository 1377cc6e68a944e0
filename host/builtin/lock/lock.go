// Package lock is the built-in that stops an agent altogether.
package lock

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/rtakit/rta/host/gate"
	"github.com/rtakit/rta/host/gate/locks"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// Plugin returns the declaration, for the locks under a data directory.
func Plugin(data string) plugin.Plugin {
	h := handlers{locks.Open(data)}
	agent := []plugin.Field{{Name: "agent", Type: plugin.String, Help: "the name that its server was given", Required: true, Positional: true}}
	return plugin.Plugin{
		Name:    "lock",
		Summary: "Stop an agent, whatever it was granted",
		Capabilities: []plugin.Capability{{
			ID:          "lock.add",
			Summary:     "Refuse every call from an agent",
			Description: "Running servers refuse its next call, free ones included, and drop its parked calls. Its grants are kept, and go on expiring.",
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

type handlers struct{ locks *locks.Store }

func (h handlers) add(_ context.Context, req plugin.Request) (view.View, error) {
	agent := req.String("agent")
	if err := gate.CheckAgent(agent); err != nil {
		return nil, err
	}
	if req.DryRun {
		return view.Text{Body: "would lock " + agent}, nil
	}
	if err := h.locks.Add(agent); err != nil {
		return nil, failed(err)
	}
	return view.Text{Body: "locked " + agent}, nil
}

func (h handlers) list(context.Context, plugin.Request) (view.View, error) {
	all, err := h.locks.Load()
	if err != nil {
		return nil, failed(err)
	}
	table := view.Table{Columns: []view.Column{{Name: "Agent"}, {Name: "Since", Kind: view.KindTimestamp}}}
	for _, agent := range slices.Sorted(maps.Keys(all)) {
		table.Rows = append(table.Rows, []string{agent, all[agent].Local().Format(time.RFC3339)})
	}
	return table, nil
}

func (h handlers) remove(_ context.Context, req plugin.Request) (view.View, error) {
	agent := req.String("agent")
	all, err := h.locks.Load()
	if err != nil {
		return nil, failed(err)
	}
	if _, locked := all[agent]; !locked {
		return nil, view.Errorf("lock.notfound", "%q is not locked", agent).WithHint("see " + req.Surface().CapabilityName("lock.list"))
	}
	if req.DryRun {
		return view.Text{Body: "would unlock " + agent}, nil
	}
	if err := h.locks.Remove(agent); err != nil {
		return nil, failed(err)
	}
	return view.Text{Body: "unlocked " + agent}, nil
}

func failed(err error) error { return view.Errorf(gate.CodeStore, "%w", err) }
