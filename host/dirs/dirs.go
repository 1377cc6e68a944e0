// Package dirs says where rta keeps its configuration and its data.
package dirs

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/rtakit/rta/sdk/plugin"
)

// Dirs holds absolute paths. None of them need exist.
type Dirs struct {
	Home string
	// Config is the configuration directory. It stays where it is when
	// RTA_CONFIG names a file elsewhere, because keys are kept in it.
	Config     string
	ConfigFile string
	Data       string
}

// FromEnv reads RTA_CONFIG, RTA_DATA_DIR, the XDG variables and HOME.
// It expands ~ in the first two, since an MCP client sets them without a shell.
func FromEnv() (Dirs, error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return Dirs{}, fmt.Errorf("finding rta's directories: %w", err)
	}
	d := Dirs{Home: home, Config: xdg("XDG_CONFIG_HOME", home, ".config")}
	d.ConfigFile = cmp.Or(os.Getenv("RTA_CONFIG"), filepath.Join(d.Config, "config.yaml"))
	d.Data = cmp.Or(os.Getenv("RTA_DATA_DIR"), xdg("XDG_DATA_HOME", home, ".local/share"))
	for _, path := range []*string{&d.Home, &d.Config, &d.ConfigFile, &d.Data} {
		if *path, err = filepath.Abs(plugin.ExpandHome(*path)); err != nil {
			return Dirs{}, fmt.Errorf("finding rta's directories: %w", err)
		}
	}
	return d, nil
}

// xdg ignores a relative value, as the base directory specification asks.
func xdg(variable, home, fallback string) string {
	if base := os.Getenv(variable); filepath.IsAbs(base) {
		return filepath.Join(base, "rta")
	}
	return filepath.Join(home, fallback, "rta")
}

// Own lists the paths that are rta's alone: no plugin or agent may reach them.
func (d Dirs) Own() []string { return []string{d.Config, d.ConfigFile, d.Data} }
