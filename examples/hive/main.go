// Command hive is the plugin that docs/writing-a-plugin.md walks through.
// It keeps one log file for each beehive.
package main

import (
	"github.com/rtakit/rta/sdk"
	"github.com/rtakit/rta/sdk/plugin"
)

func main() { sdk.Serve(Plugin()) }

// Plugin returns the declaration.
func Plugin() plugin.Plugin {
	return plugin.Plugin{
		Name:         "hive",
		Summary:      "A beekeeper's logbook",
		Version:      "1.0.0",
		Capabilities: []plugin.Capability{showCapability(), feedCapability()},
	}
}

var (
	hiveInput = plugin.Field{
		Name: "hive", Type: plugin.String, Help: "the hive's name",
		Required: true, Positional: true,
	}
	bookInput = plugin.Field{
		Name: "book", Type: plugin.Path, Help: "the directory of the logs",
		Local: true, Config: "book", EnvFallback: true, Default: ".",
	}
)
