// Package roster says which agents' servers have started, and with which data directory.
//
// MCP clients filter a server's environment, so its data directory is often not
// the one that the operator's shell names. Each server therefore signs in under
// the default data directory, which depends on HOME alone.
package roster

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/rtakit/rta/internal/host/dirs"
	"github.com/rtakit/rta/internal/host/store"
	"github.com/rtakit/rta/sdk/plugin"
)

const (
	version = 1
	ending  = ".json"
)

// Server stands for every server of one agent on one data directory.
type Server struct {
	Agent string `json:"agent"`
	Data  string `json:"data"`

	path string
}

// Running reports whether any of them still runs: each holds a shared lock on the entry.
func (s Server) Running() bool { return store.Conflicts(s.path, syscall.LOCK_EX) }

// Roster is one user's servers, seen from one data directory.
type Roster struct{ own, shared string }

// Open returns the roster of the user whose directories those are. It touches nothing.
func Open(d dirs.Dirs) *Roster { return &Roster{own: d.Data, shared: d.Shared()} }

// Own returns this process's data directory.
func (r *Roster) Own() string { return r.own }

// Shared returns the data directory that every process of this user finds.
func (r *Roster) Shared() string { return r.shared }

func (r *Roster) dir() string { return filepath.Join(r.shared, "servers") }

// Servers returns those of the agent, or of every agent if the name is empty.
// An error means that the list may lack some.
func (r *Roster) Servers(agent string) (servers []Server, err error) {
	files, err := os.ReadDir(r.dir())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, f := range files {
		if !strings.HasSuffix(f.Name(), ending) {
			continue
		}
		path := filepath.Join(r.dir(), f.Name())
		s, readErr := store.Read[Server](path, version)
		if s.path = path; readErr != nil && s.Running() {
			err = errors.Join(err, readErr)
		} else if readErr == nil && (agent == "" || strings.EqualFold(agent, s.Agent)) {
			servers = append(servers, s)
		}
	}
	return servers, err
}

// Places returns this process's data directory, and then each other that exists
// and that a server may be using. An error means that the list may lack some.
func (r *Roster) Places() ([]string, error) {
	servers, err := r.Servers("")
	places := []string{r.own}
	for _, s := range append(servers, Server{Data: r.shared}) {
		if _, err := os.Stat(s.Data); !errors.Is(err, fs.ErrNotExist) && !slices.ContainsFunc(places, s.Uses) {
			places = append(places, s.Data)
		}
	}
	return places, err
}

// Uses reports whether that is the server's data directory, by whatever path.
func (s Server) Uses(data string) bool {
	mine, _ := os.Stat(s.Data)
	other, _ := os.Stat(data)
	return s.Data == data || os.SameFile(mine, other)
}

// Elsewhere says that the server has another data directory than this process.
func (s Server) Elsewhere() string {
	return "the server of " + s.Agent + " keeps its grants, trusted plugins and kv store in " + s.Data
}

// Remedy says how to bring this process and that server together.
func (r *Roster) Remedy(s Server) string {
	return "set RTA_DATA_DIR to " + r.own + " where the client starts the server, or run rta with RTA_DATA_DIR=" + plugin.ShellWord(s.Data)
}
