// Package library exports a plugin, and leaves some of it to its caller.
package library

import "github.com/this-is-tobi/rta/pkg/plugin"

// New has no handler and an unknown name, which a caller can supply, and a flag, which none can take out.
func New(name string) plugin.Plugin {
	return plugin.Plugin{Name: name, Capabilities: []plugin.Capability{{
		ID: name + ".list", Safety: plugin.Read,
		Description: "Raise --limit.", // expect: spelling "--limit"
	}}}
}
