// Package keyring keeps the keys of the kv store: the one that it is encrypted
// to, and those that it once was.
//
// No key is ever deleted. A store that another data directory or a backup holds
// may still need it, and so may this one if a rotation was killed.
package keyring

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"filippo.io/age"

	"github.com/rtakit/rta/internal/host/store"
)

// Key encrypts a store and opens it.
type Key = *age.X25519Identity

// Ring is the keys in one configuration directory, which several data directories may share.
type Ring struct {
	// Path is the current key's file, and RetiredDir holds a file for each earlier one.
	Path, RetiredDir string
}

// Open returns the keys in a configuration directory. It touches nothing.
func Open(config string) Ring {
	return Ring{filepath.Join(config, "kv.key"), filepath.Join(config, "kv-retired")}
}

// Parse reads one key on each line. It does not pass on the parser's error, which may quote one.
func Parse(text []byte) (keys []Key) {
	identities, _ := age.ParseIdentities(bytes.NewReader(text))
	for _, identity := range identities {
		if key, ok := identity.(Key); ok {
			keys = append(keys, key)
		}
	}
	return keys
}

// Format writes what Parse reads.
func Format(keys ...Key) (text []byte) {
	for _, key := range keys {
		text = append(text, key.String()+"\n"...)
	}
	return text
}

// Current returns the key that stores are encrypted to.
func (r Ring) Current() (Key, error) {
	text, err := os.ReadFile(r.Path)
	if err != nil {
		return nil, err
	}
	if keys := Parse(text); len(keys) == 1 {
		return keys[0], nil
	}
	return nil, fmt.Errorf("%s does not hold exactly one X25519 age key", r.Path)
}

// All returns the current key and then the retired ones. A rotation retires a
// key before it replaces it, so in this order none is missed.
func (r Ring) All() ([]Key, error) {
	current, err := r.Current()
	if err != nil {
		return nil, err
	}
	keys := []Key{current}
	files, _ := os.ReadDir(r.RetiredDir) // a store that needs one of them says so
	for _, f := range files {
		text, _ := os.ReadFile(filepath.Join(r.RetiredDir, f.Name()))
		keys = append(keys, Parse(text)...)
	}
	return keys, nil
}

// Ensure returns the current key, and makes one if there is none.
func (r Ring) Ensure() (Key, error) {
	if key, err := r.Current(); !errors.Is(err, fs.ErrNotExist) {
		return key, err
	}
	unlock, err := store.Lock(r.Path)
	if err != nil {
		return nil, err
	}
	defer unlock()
	if _, err := os.Lstat(r.Path); err == nil {
		return r.Current()
	}
	return r.generate()
}

func (r Ring) generate() (Key, error) {
	key, err := age.GenerateX25519Identity()
	if err != nil {
		return nil, err
	}
	return key, store.Replace(r.Path, Format(key))
}
