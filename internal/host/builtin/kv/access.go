package kv

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"

	"github.com/rtakit/rta/internal/host/builtin/kv/keyring"
	"github.com/rtakit/rta/internal/host/dirs"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// Secret returns the value under a key, for the host to fill an input with. It is a host.Parts.Secret.
func Secret(d dirs.Dirs, key string) (string, error) {
	all, err := openVault(d).load()
	if err != nil {
		return "", err
	}
	e, err := all.find(key)
	if err != nil {
		return "", view.AsError(err).WithHint("store it with " + plugin.SurfaceCLI.Call("kv.set", plugin.Arg{Name: "key", Value: key, Positional: true}))
	}
	return e.Value, nil
}

// Keys returns the names of the entries, sorted.
func Keys(d dirs.Dirs) ([]string, error) {
	all, err := openVault(d).load()
	return slices.Sorted(maps.Keys(all)), err
}

// Opens says why none of the keys opens the store. It is nil also when there is no store.
func Opens(d dirs.Dirs, keys []keyring.Key) error {
	sealed, err := os.ReadFile(openVault(d).path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil {
		_, err = decrypt(sealed, keys)
	}
	return err
}

// Reseal encrypts the store, if there is one, to the current key.
func Reseal(d dirs.Dirs) error {
	v := openVault(d)
	if _, err := os.Stat(v.path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return v.update(func(entries) error { return nil })
}
