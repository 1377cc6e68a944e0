// Command forge is a release engineer's plugin: a repository, a cluster, some
// machines and a build server. It takes agents' text to all of them, with care.
package main

import (
	"github.com/rtakit/rta/sdk"
	"github.com/rtakit/rta/sdk/plugin"
)

func main() { sdk.Serve(Plugin()) }

// Plugin returns the declaration.
func Plugin() plugin.Plugin {
	var c catalogue
	c.repository()
	c.cluster()
	c.machines()
	c.tasks()
	c.releases()
	c.builds()
	return plugin.Plugin{
		Name: "forge", Summary: "From a commit to a running service",
		Needs: []plugin.Need{plugin.NeedKubeconfig, plugin.NeedSSH}, Capabilities: c.all,
	}
}

// catalogue collects capabilities. Each gets the settings that were last given.
type catalogue struct {
	all      []plugin.Capability
	settings []plugin.Field
}

func (c *catalogue) read(id, summary string, run plugin.Handler, inputs ...plugin.Field) {
	c.all = append(c.all, plugin.Capability{
		ID: "forge." + id, Summary: summary, Safety: plugin.Read, Run: run, Inputs: append(inputs, c.settings...),
	})
}

func (c *catalogue) write(id, summary string, run plugin.Handler, inputs ...plugin.Field) {
	c.all = append(c.all, plugin.Capability{
		ID: "forge." + id, Summary: summary, Safety: plugin.Write, Scope: inputs[0].Name, Run: run, Inputs: append(inputs, c.settings...),
	})
}

func argument(name, help string) plugin.Field {
	return plugin.Field{Name: name, Type: plugin.String, Help: help, Required: true, Positional: true}
}

func flag(name, help string) plugin.Field {
	return plugin.Field{Name: name, Type: plugin.String, Help: help}
}

func flags(name, help string) plugin.Field {
	return plugin.Field{Name: name, Type: plugin.StringSlice, Help: help}
}

func setting(name, help string) plugin.Field {
	return plugin.Field{Name: name, Type: plugin.String, Help: help, Local: true, Config: name}
}

var limit = plugin.Field{Name: "limit", Type: plugin.Int, Help: "the most lines to show", Default: 40, Min: 1, Max: 1000}
