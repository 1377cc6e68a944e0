package kv

import (
	"strings"
	"time"
	"unicode/utf8"

	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdk/view"
)

const (
	maxKey   = 512
	maxValue = 1 << 20
)

type entry struct {
	Value   string    `json:"value"`
	Updated time.Time `json:"updated"`
}

// entries is the whole store, by key.
type entries map[string]entry

func (all entries) find(key string) (entry, error) {
	e, ok := all[key]
	if !ok {
		return e, view.Errorf("kv.notfound", "there is no key %.600q", key)
	}
	return e, nil
}

func (all entries) set(key, value string) error {
	if err := checkKey(key); err != nil {
		return err
	}
	if value == "" || len(value) > maxValue || !utf8.ValidString(value) {
		return view.Errorf("kv.value", "a value is UTF-8 text, from one byte to %d MiB long", maxValue>>20)
	}
	if all[key].Value != value {
		all[key] = entry{value, time.Now().UTC().Truncate(time.Second)}
	}
	return nil
}

func (all entries) rename(from, to string) error {
	e, err := all.find(from)
	if err != nil {
		return err
	}
	if err := checkKey(to); err != nil {
		return err
	}
	if _, taken := all[to]; taken {
		return view.Errorf("kv.exists", "there is already a key %q", to)
	}
	all[to] = e
	delete(all, from)
	return nil
}

func (all entries) remove(key string) error {
	_, err := all.find(key)
	delete(all, key)
	return err
}

// checkKey holds a key to what a grant can name, and a person can read.
func checkKey(key string) error {
	if len(key) > maxKey || strings.HasSuffix(key, "/") || strings.TrimSpace(key) != key || render.InertLine(key) != key {
		return view.Errorf("kv.key", "%.80q cannot be a key", key).
			WithHint("a key is one line of up to 512 bytes, with no space at either end and no slash at its end")
	}
	return nil
}
