package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

func (s Site) open(name string, flags int) (*os.File, error) {
	return os.OpenFile(filepath.Join(s.Dir, name), flags, 0o600)
}

// decode reads a file of JSON values. One that is missing holds none.
func decode[T any](s Site, name string) (values []T, err error) {
	f, err := s.open(name, os.O_RDONLY)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer f.Close()
	for decoder := json.NewDecoder(f); decoder.More(); {
		var v T
		if err := decoder.Decode(&v); err != nil {
			return nil, fmt.Errorf("%s: %w", f.Name(), err)
		}
		values = append(values, v)
	}
	return values, nil
}

func (s Site) encode(name string, flags int, v any) error {
	f, err := s.open(name, os.O_WRONLY|os.O_CREATE|flags)
	if err != nil {
		return err
	}
	return errors.Join(json.NewEncoder(f).Encode(v), f.Close())
}

// Settings returns what the site's service gets as its environment.
func (s Site) Settings() (map[string]string, error) {
	all, err := decode[map[string]string](s, "env")
	if len(all) == 0 {
		return map[string]string{}, err
	}
	return all[0], nil
}

// SaveSettings replaces the settings.
func (s Site) SaveSettings(settings map[string]string) error {
	if err := s.encode("env.next", os.O_TRUNC, settings); err != nil {
		return err
	}
	return os.Rename(filepath.Join(s.Dir, "env.next"), filepath.Join(s.Dir, "env"))
}

// Event is one line of a site's history.
type Event struct {
	At   time.Time `json:"at"`
	What string    `json:"what"`
}

// History returns what was done to the site, oldest first.
func (s Site) History() ([]Event, error) { return decode[Event](s, "history") }

// Record adds to the history.
func (s Site) Record(what string) error {
	return s.encode("history", os.O_APPEND, Event{time.Now(), what})
}
