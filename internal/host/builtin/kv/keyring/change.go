package keyring

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rtakit/rta/internal/host/record"
	"github.com/rtakit/rta/internal/host/store"
)

// Rotate retires the current key, and makes another.
func (r Ring) Rotate() error {
	unlock, err := store.Lock(r.Path)
	if err != nil {
		return err
	}
	defer unlock()
	old, err := r.Current()
	if err == nil {
		err = r.retire(old)
	}
	if err == nil {
		_, err = r.generate()
	}
	return err
}

// Adopt adds keys, of which the first becomes the current one if there is none.
// A sound current key stays so: it may have replaced these because they leaked.
func (r Ring) Adopt(keys []Key) error {
	unlock, err := store.Lock(r.Path)
	if err != nil {
		return err
	}
	defer unlock()
	current, unusable := r.Current()
	if unusable != nil {
		current = keys[0]
	}
	for _, key := range keys {
		if key.String() != current.String() {
			err = errors.Join(err, r.retire(key))
		}
	}
	if err != nil || unusable == nil {
		return err
	}
	if err := os.Rename(r.Path, r.Path+".damaged-"+record.NewID()); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return store.Replace(r.Path, Format(current))
}

func (r Ring) retire(key Key) error {
	if err := store.MkdirAll(r.RetiredDir); err != nil {
		return err
	}
	return store.Replace(filepath.Join(r.RetiredDir, key.Recipient().String()+".key"), Format(key))
}
