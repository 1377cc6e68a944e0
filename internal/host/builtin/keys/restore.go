package keys

import (
	"context"
	"errors"
	"io"
	"os"

	"filippo.io/age"

	"github.com/rtakit/rta/internal/host/builtin/kv"
	"github.com/rtakit/rta/internal/host/builtin/kv/keyring"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

const (
	maxBackup = 1 << 20
	// maxWorkFactor holds scrypt to the 256 MiB of memory that a backup is written with.
	maxWorkFactor = 18
)

func (h handlers) restore(_ context.Context, req plugin.Request) (view.View, error) {
	file := req.String("file")
	keys, err := unseal(file, req.String("passphrase"))
	if err != nil {
		return nil, err
	}
	held, _ := h.ring.All() // none, if the key is lost or damaged
	if err := kv.Opens(h.dirs, append(held, keys...)); err != nil {
		return nil, view.Errorf("keys.mismatch", "no key in %s opens the store, so nothing was restored: %w", file, err).
			WithHint("use a backup made since the last rotation")
	}
	note := ""
	if kv.Opens(h.dirs, keys) != nil {
		note = "\nwarning: this backup alone does not open the store; make a new one"
	}
	if req.DryRun {
		return view.Text{Body: "would restore the key from " + file + note}, nil
	}
	if err := h.ring.Adopt(keys); err != nil {
		return nil, failed(err)
	}
	return view.Text{Body: "restored the key from " + file + note}, nil
}

func unseal(file, passphrase string) ([]keyring.Key, error) {
	f, err := os.Open(file)
	if err != nil {
		return nil, failed(err)
	}
	defer f.Close()
	identity, err := age.NewScryptIdentity(passphrase)
	if err != nil {
		return nil, failed(err)
	}
	identity.SetMaxWorkFactor(maxWorkFactor)
	plain, err := age.Decrypt(io.LimitReader(f, maxBackup), identity)
	if errors.As(err, new(*age.NoIdentityMatchError)) {
		return nil, view.Errorf("keys.passphrase", "that passphrase does not open %s", file)
	}
	var text []byte
	if err == nil {
		text, err = io.ReadAll(plain)
	}
	if keys := keyring.Parse(text); err == nil && len(keys) > 0 {
		return keys, nil
	}
	// The parser's error would quote the file, which may be a key in the clear.
	return nil, view.Errorf("keys.damaged", "%s is not a backup of the key, or is damaged", file)
}
