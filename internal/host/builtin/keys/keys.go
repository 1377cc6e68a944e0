// Package keys is the built-in that backs up, restores and replaces the key of the kv store.
package keys

import (
	"github.com/rtakit/rta/internal/host/builtin/kv/keyring"
	"github.com/rtakit/rta/internal/host/dirs"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

type handlers struct {
	dirs dirs.Dirs
	ring keyring.Ring
}

// Plugin returns the declaration, for the key in those directories.
func Plugin(d dirs.Dirs) plugin.Plugin {
	h := handlers{d, keyring.Open(d.Config)}
	passphrase := plugin.Field{Name: "passphrase", Type: plugin.Secret, Help: "leave it out to be asked, or to pipe it in", Required: true, Positional: true}
	return plugin.Plugin{
		Name:    "keys",
		Summary: "Look after the key of the kv store",
		Capabilities: []plugin.Capability{{
			ID:          "keys.backup",
			Summary:     "Write the key to a file, under a passphrase",
			Description: "The file is in age's format, and holds the retired keys too. It does not hold the store, which is kv.age in the data directory.",
			Safety:      plugin.Write, HumanOnly: true,
			Keywords: []string{"export", "save"},
			Inputs:   []plugin.Field{{Name: "file", Type: plugin.Path, Help: "the file to create", Required: true, Positional: true}, passphrase},
			Run:      h.backup,
		}, {
			ID:          "keys.restore",
			Summary:     "Bring the key back from a backup",
			Description: "A key that is already there is kept. A dry run checks the passphrase, and that the store can be opened.",
			Safety:      plugin.Write, HumanOnly: true,
			Keywords: []string{"import", "recover"},
			Inputs:   []plugin.Field{{Name: "file", Type: plugin.Path, Help: "what keys.backup wrote", Required: true, Positional: true}, passphrase},
			Run:      h.restore,
		}, {
			ID:          "keys.rotate",
			Summary:     "Encrypt the store to a new key",
			Description: "The old key is retired, for copies of the store that still need it. Earlier backups do not open the store any more.",
			Safety:      plugin.Write, HumanOnly: true,
			Keywords: []string{"rekey", "renew"},
			Run:      h.rotate,
		}},
	}
}

func failed(err error) *view.Error { return view.Errorf("keys.failed", "%w", err) }
