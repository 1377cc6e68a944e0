// Package dirs says where rta keeps its configuration and its data.
package dirs

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/rtakit/rta/sdk/plugin"
)

const defaultData = ".local/share"

// Dirs holds absolute paths. None of them need exist.
type Dirs struct {
	Home string
	// Config is the configuration directory. It stays where it is when
	// RTA_CONFIG names a file elsewhere, because keys are kept in it.
	Config     string
	ConfigFile string
	// ConfigNamed says that RTA_CONFIG gave ConfigFile, which then has to exist.
	ConfigNamed bool
	Data        string
}

// FromEnv reads RTA_CONFIG, RTA_DATA_DIR, the XDG variables and HOME.
// It expands ~ in the first two, since an MCP client sets them without a shell.
func FromEnv() (Dirs, error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return Dirs{}, fmt.Errorf("finding rta's directories: %w", err)
	}
	d := Dirs{Home: home, Config: xdg(os.Getenv("XDG_CONFIG_HOME"), home, ".config"), ConfigNamed: os.Getenv("RTA_CONFIG") != ""}
	d.ConfigFile = cmp.Or(os.Getenv("RTA_CONFIG"), filepath.Join(d.Config, "config.yaml"))
	d.Data = DataFrom(os.Getenv, home)
	for _, path := range []*string{&d.Home, &d.Config, &d.ConfigFile, &d.Data} {
		if *path, err = filepath.Abs(plugin.ExpandHome(*path)); err != nil {
			return Dirs{}, fmt.Errorf("finding rta's directories: %w", err)
		}
	}
	return d, nil
}

// DataFrom returns the data directory of a process with that environment and home.
func DataFrom(variable func(name string) string, home string) string {
	return cmp.Or(variable("RTA_DATA_DIR"), xdg(variable("XDG_DATA_HOME"), home, defaultData))
}

// xdg ignores a relative value, as the base directory specification asks.
func xdg(base, home, fallback string) string {
	if filepath.IsAbs(base) {
		return filepath.Join(base, "rta")
	}
	return filepath.Join(home, fallback, "rta")
}

// Shared returns the data directory that all of a user's processes agree on, whatever
// variables each was given: the default one. Where HOME is no directory to keep
// anything in, as for some services, it is Data.
func (d Dirs) Shared() string {
	shared := filepath.Join(d.Home, defaultData, "rta")
	if _, err := os.Stat(shared); d.Home == "" || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return d.Data
	}
	return shared
}

// Own lists the paths that are rta's alone: no plugin or agent may reach them.
func (d Dirs) Own() []string {
	return slices.Compact([]string{d.Config, d.ConfigFile, d.Data, d.Shared()})
}
