// Package diskcache keeps bytes between runs, under keys that name everything they were computed from.
//
// It never fails: what cannot be read back intact is a miss, and what cannot be
// written is forgotten. Any number of processes may share one directory.
package diskcache

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// Key is the digest of an entry's inputs.
type Key [sha256.Size]byte

// Derive returns the key of something computed from k's inputs and these.
func (k Key) Derive(inputs ...string) Key {
	data := append(make([]byte, 0, 512), k[:]...)
	for _, input := range inputs {
		data = append(binary.AppendUvarint(data, uint64(len(input))), input...)
	}
	return sha256.Sum256(data)
}

// Cache is a directory of entries. The zero Cache holds nothing.
type Cache struct{ dir string }

// Variable names the cache's directory in the environment, or is "off".
const Variable = "RTAVET_CACHE"

// Open returns the user's cache.
func Open() Cache {
	switch dir := os.Getenv(Variable); dir {
	case "off":
		return Cache{}
	case "":
		base, err := os.UserCacheDir()
		if err != nil {
			return Cache{}
		}
		return Cache{filepath.Join(base, "rtavet")}
	default:
		return Cache{dir}
	}
}

// Get returns the bytes last put under key.
func (c Cache) Get(key Key) ([]byte, bool) {
	if c.dir == "" {
		return nil, false
	}
	path := c.path(key)
	entry, err := os.ReadFile(path)
	if err != nil || len(entry) < sha256.Size {
		return nil, false
	}
	sum, data := entry[:sha256.Size], entry[sha256.Size:]
	if !bytes.Equal(sum, checksum(key, data)) {
		return nil, false
	}
	now := time.Now()
	_ = os.Chtimes(path, now, now) // only decides which entry goes first
	return data, true
}

// Put stores data under key, and drops the entries that no longer fit.
func (c Cache) Put(key Key, data []byte) {
	if c.dir == "" || len(data) > shardBytes {
		return
	}
	path := c.path(key)
	if replace(path, append(checksum(key, data), data...)) == nil {
		trim(filepath.Dir(path))
	}
}

func (c Cache) path(key Key) string {
	return filepath.Join(c.dir, fmt.Sprintf("%02x", key[0]%shards), prefix+hex.EncodeToString(key[:]))
}

// checksum covers the key too, so that an entry under the wrong name is a miss.
func checksum(key Key, data []byte) []byte {
	h := sha256.New()
	h.Write(key[:])
	h.Write(data)
	return h.Sum(nil)
}

// replace does not sync: the checksum catches what a crash leaves behind.
func replace(path string, entry []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	f, err := os.CreateTemp(filepath.Dir(path), prefix)
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	_, err = f.Write(entry)
	if err := errors.Join(err, f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), path)
}
