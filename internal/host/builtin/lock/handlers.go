package lock

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/gate"
	"github.com/rtakit/rta/internal/host/gate/locks"
	"github.com/rtakit/rta/internal/host/gate/roster"
	"github.com/rtakit/rta/internal/host/record"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

type handlers struct{ roster *roster.Roster }

func (h handlers) add(_ context.Context, req plugin.Request) (view.View, error) {
	agent := req.String("agent")
	if err := gate.CheckAgent(agent); err != nil {
		return nil, err
	}
	warnings := h.roster.Stranger(agent)
	if req.DryRun {
		return call.Report("would lock "+agent, warnings), nil
	}
	partly, err := h.lock(agent)
	if err != nil {
		return nil, err
	}
	unrecorded := record.Behind(h.roster.Own(), record.Entry{Event: "lock add", Agent: agent})
	return call.Report("locked "+agent, slices.Concat(warnings, partly, unrecorded)), nil
}

// lock goes by the shared directory, which every server of this user reads, and
// by this process's own, which a server with another HOME may share.
func (h handlers) lock(agent string) (warnings []string, _ error) {
	own, shared := h.roster.Own(), h.roster.Shared()
	if cause := locks.Open(shared).Add(agent); cause != nil {
		return []string{"warning: a server that starts with a new data directory will not be locked: " + cause.Error()}, h.lockEach(agent, cause)
	}
	if own == shared {
		return nil, nil
	}
	if err := locks.Open(own).Add(agent); err != nil {
		return []string{"warning: a server with another HOME is not locked: " + err.Error()}, nil
	}
	return nil, nil
}

// lockEach locks the agent in each data directory, for want of the shared one.
func (h handlers) lockEach(agent string, cause error) error {
	places, err := h.roster.Places()
	for _, data := range places {
		failure := cause
		if data != h.roster.Shared() {
			failure = locks.Open(data).Add(agent)
		}
		if failure == nil {
			continue
		}
		if cut := h.roster.CutOff(agent, data, failure); cut != nil || data == h.roster.Own() {
			err = errors.Join(err, failure, cut)
		}
	}
	if err != nil {
		return view.Errorf(gate.CodeStore, "the lock could not be stored: %w", err)
	}
	return nil
}

// load returns the locks of every data directory, and those directories in which the agent is locked.
func (h handlers) load(agent string) (all locks.Locks, holding []string, _ error) {
	places, err := h.roster.Places()
	all = locks.Locks{}
	for _, data := range places {
		here, loadErr := locks.Open(data).Load()
		if err = errors.Join(err, loadErr); here.Has(agent) {
			holding = append(holding, data)
		}
		maps.Copy(all, here)
	}
	return all, holding, err
}

func (h handlers) list(context.Context, plugin.Request) (view.View, error) {
	all, _, err := h.load("")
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
	_, holding, err := h.load(agent)
	if err != nil {
		return nil, failed(err)
	}
	if len(holding) == 0 {
		return nil, view.Errorf("lock.notfound", "%q is not locked", agent).WithHint("see " + req.Surface().CapabilityName("lock.list"))
	}
	if req.DryRun {
		return view.Text{Body: "would unlock " + agent}, nil
	}
	if err := h.unlock(agent, holding); err != nil {
		return nil, failed(err)
	}
	return view.Text{Body: "unlocked " + agent}, nil
}

func (h handlers) unlock(agent string, holding []string) error {
	return record.Ahead(h.roster.Own(), func(note func(record.Entry) error) error {
		if err := note(record.Entry{Event: "lock rm", Agent: agent}); err != nil {
			return err
		}
		for _, data := range holding {
			if err := locks.Open(data).Remove(agent); err != nil {
				return err
			}
		}
		return nil
	})
}

func failed(err error) error { return view.Errorf(gate.CodeStore, "%w", err) }
