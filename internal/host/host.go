// Package host puts rta together: its directories and settings, the built-ins
// and the trusted plugins. Each surface makes its calls through a Host's pipeline.
package host

import (
	"errors"
	"sync"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/config"
	"github.com/rtakit/rta/internal/host/dirs"
	"github.com/rtakit/rta/internal/host/launch"
	"github.com/rtakit/rta/internal/host/trust"
	"github.com/rtakit/rta/sdk/plugin"
)

// Parts are the pieces that depend on the host, and so are handed to it.
type Parts struct {
	// Builtins declares each built-in, by name, when it is first needed. Only a
	// built-in's handlers may use the host's Catalog.
	Builtins map[string]func(*Host) plugin.Plugin
	// Secret reads the stored secret that a setting points an input at.
	Secret func(d dirs.Dirs, key string) (string, error)
}

// Host is one running rta.
type Host struct {
	Dirs    dirs.Dirs
	Catalog *catalog.Catalog
	Trust   *trust.Store
	// Config reads the file on first use, and when it has changed.
	Config func() (*config.Config, error)

	parts   Parts
	loaders map[string]catalog.Loader
	keepers []*launch.Keeper
}

// Open returns the host that the environment describes. It starts no process,
// and reads no declaration until one is asked for.
func Open(parts Parts) (*Host, error) {
	d, err := dirs.FromEnv()
	if err != nil {
		return nil, err
	}
	h := &Host{Dirs: d, Trust: trust.Open(d.Data), parts: parts, loaders: map[string]catalog.Loader{}}
	h.Config = config.Watch(d)
	// An unreadable store trusts nothing. Calling a plugin says so, and so does doctor.
	trusted, _ := h.Trust.Names()
	for _, name := range trusted {
		h.loaders[name] = h.trustedLoader(name, h.newKeeper())
	}
	for name, declare := range parts.Builtins {
		h.loaders[name] = func() (*catalog.Plugin, error) { return validated(name, declare(h)) }
	}
	h.Catalog = catalog.New(h.loaders)
	return h, nil
}

// Pipeline returns the way in to the host's capabilities. A surface for people
// needs neither a gate nor a recorder.
func (h *Host) Pipeline(gate call.Gate, recorder call.Recorder) *call.Pipeline {
	return &call.Pipeline{Catalog: h.Catalog, Config: h.Config, Secret: h.Secret, Gate: gate, Recorder: recorder}
}

// Secret returns the stored secret of that name.
func (h *Host) Secret(key string) (string, error) {
	if h.parts.Secret == nil {
		return "", errors.New("this build of rta stores no secrets")
	}
	return h.parts.Secret(h.Dirs, key)
}

// Close stops the plugins' processes.
func (h *Host) Close() {
	var stopped sync.WaitGroup
	for _, keeper := range h.keepers {
		stopped.Go(keeper.Close)
	}
	stopped.Wait()
}

func (h *Host) newKeeper() *launch.Keeper {
	h.keepers = append(h.keepers, new(launch.Keeper))
	return h.keepers[len(h.keepers)-1]
}
