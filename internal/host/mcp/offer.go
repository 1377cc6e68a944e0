package mcp

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/host/catalog"
)

// offered returns the capabilities that become tools: all that the caller can see,
// or those of them that the names pick. A name is a plugin's or an ID.
func (s *server) offered(names []string) (entries []catalog.Entry, _ error) {
	seen := slices.DeleteFunc(slices.Clone(s.host.Catalog.Entries()), func(e catalog.Entry) bool { return !s.caller.Sees(e.Capability) })
	if names == nil {
		return seen, nil
	}
	for _, name := range names {
		if !slices.ContainsFunc(seen, func(e catalog.Entry) bool { return picks(name, e) }) {
			return nil, usage("--tools: this server has no tool for \"" + name + "\"").
				WithHint("name trusted plugins or their capabilities, such as kv or kv.get; one that is for people alone is never a tool")
		}
	}
	return slices.DeleteFunc(seen, func(e catalog.Entry) bool {
		return !slices.ContainsFunc(names, func(name string) bool { return picks(name, e) })
	}), nil
}

// picks takes a tool's name for its ID.
func picks(name string, e catalog.Entry) bool {
	name = strings.ReplaceAll(strings.TrimSpace(name), "_", ".")
	return name == e.ID || name == e.Plugin.Name
}
