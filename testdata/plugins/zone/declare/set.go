// Package declare builds a plugin one chained call at a time.
package declare

import (
	"cmp"
	"slices"

	"github.com/rtakit/rta/sdk/plugin"
)

// Middleware wraps every handler of a set.
type Middleware func(id string, next plugin.Handler) plugin.Handler

// Set collects capabilities under one namespace.
type Set struct {
	header     plugin.Plugin
	shared     []*Input
	middleware []Middleware
	pending    []*Builder
}

// New starts a set.
func New(name, summary string) *Set {
	return &Set{header: plugin.Plugin{Name: name, Summary: summary}}
}

// Version sets the plugin's version.
func (s *Set) Version(v string) *Set {
	s.header.Version = v
	return s
}

// Shared adds inputs to every capability that is not offline.
func (s *Set) Shared(inputs ...*Input) *Set {
	s.shared = append(s.shared, inputs...)
	return s
}

// Use adds middleware. The first is the outermost.
func (s *Set) Use(m ...Middleware) *Set {
	s.middleware = append(s.middleware, m...)
	return s
}

// Read, Write and Destroy each start a capability of that class.
func (s *Set) Read(name, summary string) *Builder {
	return s.add(plugin.Read, name, summary).Idempotent()
}
func (s *Set) Write(name, summary string) *Builder   { return s.add(plugin.Write, name, summary) }
func (s *Set) Destroy(name, summary string) *Builder { return s.add(plugin.Destructive, name, summary) }

func (s *Set) add(safety plugin.Safety, name, summary string) *Builder {
	b := &Builder{namespace: s.header.Name}
	b.c = plugin.Capability{ID: b.id(name), Summary: summary, Safety: safety}
	s.pending = append(s.pending, b)
	return b
}

// Plugin returns the finished declaration, its capabilities in the order of their IDs.
func (s *Set) Plugin() plugin.Plugin {
	p := s.header
	for _, b := range s.pending {
		if !b.offline {
			b.Takes(s.shared...)
			for _, wrap := range slices.Backward(s.middleware) {
				b.c.Run = wrap(b.c.ID, b.c.Run)
			}
		}
		p.Capabilities = append(p.Capabilities, b.c)
	}
	slices.SortFunc(p.Capabilities, func(a, b plugin.Capability) int { return cmp.Compare(a.ID, b.ID) })
	return p
}
