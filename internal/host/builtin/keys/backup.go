package keys

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"filippo.io/age"

	"github.com/rtakit/rta/internal/host/builtin/kv"
	"github.com/rtakit/rta/internal/host/builtin/kv/keyring"
	"github.com/rtakit/rta/internal/host/store"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func (h handlers) backup(_ context.Context, req plugin.Request) (view.View, error) {
	file := req.String("file")
	keys, err := h.working()
	if err != nil {
		return nil, err
	}
	if _, err := os.Lstat(file); err == nil {
		return nil, view.Errorf("keys.exists", "there is already a file %s", file).WithHint("name another: it may be the only copy of an earlier key")
	}
	if req.DryRun {
		return view.Text{Body: "would back the key up to " + file}, nil
	}
	sealed, err := seal(keys, req.String("passphrase"))
	if err == nil {
		err = create(file, sealed)
	}
	if err != nil {
		return nil, failed(err)
	}
	return view.Text{Body: "backed the key up to " + file + "\nto try the passphrase, make a dry run of " + req.Surface().CapabilityName("keys.restore")}, nil
}

// working returns the keys, provided that they open the store: a backup of any others would be a false comfort.
func (h handlers) working() ([]keyring.Key, error) {
	keys, err := h.ring.All()
	if errors.Is(err, fs.ErrNotExist) {
		return nil, view.Errorf("keys.none", "there is no key at %s", h.ring.Path).WithHint("the first value that is stored makes one")
	}
	if err == nil {
		err = kv.Opens(h.dirs, keys)
	}
	if err != nil {
		return nil, view.Errorf("keys.failed", "the store cannot be opened, so nothing was done: %w", err).WithHint("see `rta doctor`")
	}
	return keys, nil
}

func seal(keys []keyring.Key, passphrase string) ([]byte, error) {
	recipient, err := age.NewScryptRecipient(passphrase)
	if err != nil {
		return nil, err
	}
	sealed, err := age.EncryptReader(bytes.NewReader(keyring.Format(keys...)), recipient)
	if err != nil {
		return nil, err
	}
	return io.ReadAll(sealed)
}

// create writes an owner-only file durably, and never over another.
func create(path string, data []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	if err = errors.Join(err, f.Sync(), f.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return store.SyncDir(filepath.Dir(path))
}
