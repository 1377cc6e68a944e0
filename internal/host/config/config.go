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
	"strings"

	"github.com/rtakit/rta/internal/host/dirs"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

const (
	// Code is the code of every error about the file's contents.
	Code = "core.config.invalid"
	// CodeEmptyProfile is the code of a call that its profile says nothing about.
	CodeEmptyProfile = "core.profile.empty"
)

const maxBytes = 256 << 10

// Config is the contents of the file.
type Config struct {
	path        string
	plugins     sections
	profiles    map[string]sections
	confinement map[string]Confinement
	// blanks holds, by profile, the error for a key in it that has no value.
	blanks map[string]error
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

// Load reads the config file. It may be missing only if nothing says that there is one.
func Load(d dirs.Dirs) (*Config, error) {
	data, err := read(d.ConfigFile)
	_, unlinked := os.Lstat(d.ConfigFile)
	other := strings.TrimSuffix(d.ConfigFile, ".yaml") + ".yml"
	_, misspelt := os.Stat(other)
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case missing && d.ConfigNamed:
		return nil, view.Errorf(Code, "RTA_CONFIG names %s, and there is no such file", d.ConfigFile).WithHint("correct or unset it")
	case missing && unlinked == nil:
		return nil, view.Errorf(Code, "%s is a link to a file that is not there", d.ConfigFile)
	case missing && misspelt == nil:
		return nil, view.Errorf(Code, "%s is not read", other).WithHint("mv " + plugin.ShellWord(other) + " " + plugin.ShellWord(d.ConfigFile))
	case err != nil && !missing:
		return nil, view.Errorf(Code, "reading the config: %w", err)
	}
	return Parse(d.ConfigFile, data)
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

// Varies reports whether any profile has a section for the plugin.
func (c *Config) Varies(name string) bool {
	return slices.ContainsFunc(c.Profiles(), func(profile string) bool { return c.Covers(profile, name) })
}

func (c *Config) errorAt(line int, format string, args ...any) *view.Error {
	return view.Errorf(Code, "%s:%d: %s", c.path, line, fmt.Sprintf(format, args...))
}
