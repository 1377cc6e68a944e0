package keys

import (
	"context"
	"errors"

	"github.com/rtakit/rta/internal/host/builtin/kv"
	"github.com/rtakit/rta/internal/host/builtin/kv/keyring"
	"github.com/rtakit/rta/internal/host/dirs"
	"github.com/rtakit/rta/internal/host/gate/roster"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// rotate can be killed at any point, since a retired key opens what is not yet encrypted anew.
func (h handlers) rotate(_ context.Context, req plugin.Request) (view.View, error) {
	keys, err := h.working()
	if err != nil {
		return nil, err
	}
	if req.DryRun {
		return view.Text{Body: "would encrypt the store to a new key"}, nil
	}
	if err := h.ring.Rotate(); err != nil {
		return nil, failed(err)
	}
	if err := h.reseal(keys); err != nil {
		return nil, view.Errorf("keys.failed", "there is a new key, but a store is still encrypted to the old one: %w", err).WithHint("nothing is lost; rotate again")
	}
	return view.Text{Body: "encrypted the store to a new key, which earlier backups lack: make another with " + req.Surface().CapabilityName("keys.backup") +
		"\nthe old key is kept in " + h.ring.RetiredDir + "; delete it when no copy of the store needs it"}, nil
}

// reseal takes in the stores of servers with another data directory, if they share the key.
func (h handlers) reseal(old []keyring.Key) (err error) {
	places, _ := roster.Open(h.dirs).Places() // a store that is missed follows with its next change
	for i, data := range places {
		if d := (dirs.Dirs{Config: h.dirs.Config, Data: data}); i == 0 || kv.Opens(d, old) == nil {
			err = errors.Join(err, kv.Reseal(d))
		}
	}
	return err
}
