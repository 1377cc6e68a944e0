package kv

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"filippo.io/age"

	"github.com/rtakit/rta/internal/host/builtin/kv/keyring"
	"github.com/rtakit/rta/internal/host/dirs"
	"github.com/rtakit/rta/internal/host/store"
	"github.com/rtakit/rta/sdk/view"
)

const (
	version  = 1
	maxVault = 32 << 20
)

// vault is the store, and the key that it is encrypted to.
type vault struct {
	path, scratch string
	ring          keyring.Ring
}

func openVault(d dirs.Dirs) vault {
	return vault{filepath.Join(d.Data, "kv.age"), filepath.Join(d.Data, "kv-edit"), keyring.Open(d.Config)}
}

// loading has a server's calls take turns, since reading the store takes several times its size in memory.
var loading sync.Mutex

// load makes nothing: with no store yet, there are no entries.
func (v vault) load() (entries, error) {
	loading.Lock()
	defer loading.Unlock()
	sealed, err := os.ReadFile(v.path)
	if errors.Is(err, fs.ErrNotExist) {
		return entries{}, nil
	}
	var all entries
	if err == nil {
		all, err = v.unseal(sealed)
	}
	if err != nil {
		return nil, fmt.Errorf("%s %w: %w", v.path, store.ErrUnreadable, err)
	}
	return all, nil
}

func (v vault) unseal(sealed []byte) (entries, error) {
	keys, err := v.ring.All()
	if err != nil {
		return nil, err
	}
	return decrypt(sealed, keys)
}

func decrypt(sealed []byte, keys []keyring.Key) (entries, error) {
	identities := make([]age.Identity, len(keys))
	for i, key := range keys {
		identities[i] = key
	}
	reader, err := age.Decrypt(bytes.NewReader(sealed), identities...)
	if err != nil {
		return nil, err
	}
	plain, err := io.ReadAll(reader)
	if err != nil {
		return nil, err
	}
	return store.Decode[entries](plain, version)
}

// update changes the entries under the lock. If change fails, nothing is written.
func (v vault) update(change func(entries) error) error {
	unlock, err := store.Lock(v.path)
	if err != nil {
		return err
	}
	defer unlock()
	all, err := v.load()
	if err != nil {
		return err
	}
	if err := change(all); err != nil {
		return err
	}
	sealed, err := v.seal(all)
	if err != nil {
		return err
	}
	return store.Replace(v.path, sealed)
}

func (v vault) seal(all entries) ([]byte, error) {
	plain, err := store.Encode(version, all)
	if err != nil {
		return nil, err
	}
	if len(plain) > maxVault {
		return nil, view.Errorf("kv.full", "the store would be larger than %d MiB", maxVault>>20)
	}
	identity, err := v.ring.Ensure()
	if err != nil {
		return nil, err
	}
	sealed, err := age.EncryptReader(bytes.NewReader(plain), identity.Recipient())
	if err != nil {
		return nil, err
	}
	return io.ReadAll(sealed)
}
