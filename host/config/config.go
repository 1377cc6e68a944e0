// Package config reads the operator's settings:
//
//	plugins:
//	  pg:
//	    host: db.internal
//	profiles:
//	  staging:
//	    pg:
//	      host: staging.internal
package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"

	"github.com/rtakit/rta/sdk/view"
)

// Code is the code of every error about the file's contents.
const Code = "core.config.invalid"

const maxBytes = 256 << 10

// Config is the contents of the file.
type Config struct {
	path        string
	plugins     sections
	profiles    map[string]sections
	confinement map[string]Confinement
}

// sections holds each plugin's settings by the plugin's name.
type sections map[string]section

type section struct {
	prefix   string // the keys that lead to it
	line     int
	settings map[string]setting // by dotted key
}

type setting struct {
	value any // input.Text or []input.Text, since the type is the input's to say
	line  int
}

// Load reads the file at path. A missing file holds no settings.
func Load(path string) (*Config, error) {
	data, err := read(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, view.Errorf(Code, "reading the config: %w", err)
	}
	return Parse(path, data)
}

func read(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, maxBytes+1))
}

// Profiles returns the profiles' names, sorted.
func (c *Config) Profiles() []string { return slices.Sorted(maps.Keys(c.profiles)) }

// Covers reports whether the profile has a section for the plugin.
func (c *Config) Covers(profile, name string) bool {
	_, ok := c.profiles[profile][name]
	return ok
}

func (c *Config) errorAt(line int, format string, args ...any) *view.Error {
	return view.Errorf(Code, "%s:%d: %s", c.path, line, fmt.Sprintf(format, args...))
}
