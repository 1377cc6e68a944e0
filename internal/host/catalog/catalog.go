// Package catalog lists the capabilities a host offers and searches them.
package catalog

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
)

// ErrUnknown says that no plugin or capability has the name asked for.
var ErrUnknown = errors.New("not in the catalogue")

// Plugin is a valid declaration whose handlers can be called.
type Plugin struct {
	plugin.Plugin
	// Digest is the SHA-256 of the binary, in hex. A built-in has none.
	Digest string
	// Check, if set, says why the plugin may no longer be called.
	Check func() error
}

// Builtin reports whether the plugin is part of rta.
func (p *Plugin) Builtin() bool { return p.Digest == "" }

// Entries returns the plugin's capabilities as declared.
func (p *Plugin) Entries() []Entry {
	entries := make([]Entry, len(p.Capabilities))
	for i, c := range p.Capabilities {
		entries[i] = Entry{c, p}
	}
	return entries
}

// Entry is a capability and the plugin it belongs to.
type Entry struct {
	plugin.Capability
	Plugin *Plugin
}

// Gated reports whether an agent needs a grant to call the capability.
func (e Entry) Gated() bool { return e.Safety != plugin.Read || e.NeedsGrant }

// TakesProfile reports whether the operator's settings can fill an input.
func (e Entry) TakesProfile() bool {
	return e.Configurable() || slices.ContainsFunc(e.Inputs, func(f plugin.Field) bool { return input.SettingKey(f) != "" })
}

// Loader loads one plugin, or says why it cannot be used.
type Loader func() (*Plugin, error)

// Catalog loads each plugin once, when it is first asked for, so that a command
// pays only for the plugin it names. It is safe for concurrent use.
type Catalog struct{ loaders map[string]Loader }

// New returns the catalogue of the plugins that loaders holds by name.
func New(loaders map[string]Loader) *Catalog {
	c := &Catalog{make(map[string]Loader, len(loaders))}
	for name, load := range loaders {
		c.loaders[name] = sync.OnceValues(load)
	}
	return c
}

// Names returns the name of every plugin, usable or not, sorted.
func (c *Catalog) Names() []string { return slices.Sorted(maps.Keys(c.loaders)) }

// Plugin returns the plugin of that name. The error is ErrUnknown, or the reason
// why it cannot be used.
func (c *Catalog) Plugin(name string) (*Plugin, error) {
	load, ok := c.loaders[name]
	if !ok {
		return nil, ErrUnknown
	}
	return load()
}

// Lookup returns the capability with that ID. Its errors are those of Plugin.
func (c *Catalog) Lookup(id string) (Entry, error) {
	name, _, _ := strings.Cut(id, ".")
	p, err := c.Plugin(name)
	if err != nil {
		return Entry{}, err
	}
	for i := range p.Capabilities {
		if p.Capabilities[i].ID == id {
			return Entry{p.Capabilities[i], p}, nil
		}
	}
	return Entry{}, ErrUnknown
}

// Plugins returns the usable plugins, sorted by name.
func (c *Catalog) Plugins() []*Plugin {
	names := c.Names()
	plugins := make([]*Plugin, len(names))
	var wg sync.WaitGroup
	for i, name := range names {
		// A broken plugin must not stop the others; Plugin says what is wrong with it.
		wg.Go(func() { plugins[i], _ = c.Plugin(name) })
	}
	wg.Wait()
	return slices.DeleteFunc(plugins, func(p *Plugin) bool { return p == nil })
}

// Entries returns the capabilities of every usable plugin.
func (c *Catalog) Entries() []Entry {
	var entries []Entry
	for _, p := range c.Plugins() {
		entries = append(entries, p.Entries()...)
	}
	return entries
}
