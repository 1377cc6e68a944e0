// Command museum is a registrar's plugin: a catalogue in PostgreSQL, a folder of
// dossiers, and a lending service. It takes agents' text into all three, with care.
package main

import (
	"slices"

	"github.com/rtakit/rta/sdk"
	"github.com/rtakit/rta/sdk/plugin"
)

func main() { sdk.Serve(Plugin()) }

// Plugin returns the declaration.
func Plugin() plugin.Plugin {
	return plugin.Plugin{
		Name: "museum", Summary: "A museum's catalogue, dossiers and loans",
		Capabilities: slices.Concat(
			with(databaseInputs, objectCapabilities()),
			with(databaseInputs, schemaCapabilities()),
			with(databaseInputs, exhibitCapabilities()),
			with(folderInputs, dossierCapabilities()),
			with(serviceInputs, loanCapabilities()),
		),
	}
}

var (
	databaseInputs = []plugin.Field{
		{Name: "dsn", Type: plugin.Secret, Help: "how to reach the catalogue", Local: true, EnvFallback: true},
	}
	folderInputs = []plugin.Field{
		{Name: "folder", Type: plugin.Path, Help: "the folder of dossiers", Local: true, Config: "folder", Default: "."},
	}
	serviceInputs = []plugin.Field{
		{Name: "service", Type: plugin.String, Help: "the lending service's address", Local: true, Config: "service"},
		{Name: "token", Type: plugin.Secret, Help: "the lending service's token", Local: true, EnvFallback: true},
	}
)

func with(shared []plugin.Field, all []plugin.Capability) []plugin.Capability {
	for i := range all {
		all[i].Inputs = append(all[i].Inputs, shared...)
	}
	return all
}

func required(name, help string) plugin.Field {
	return plugin.Field{Name: name, Type: plugin.String, Help: help, Required: true, Positional: true}
}

func optional(name, help string) plugin.Field {
	return plugin.Field{Name: name, Type: plugin.String, Help: help}
}

func list(name, help string) plugin.Field {
	return plugin.Field{Name: name, Type: plugin.StringSlice, Help: help}
}

var limitInput = plugin.Field{Name: "limit", Type: plugin.Int, Help: "the most rows to show", Default: 50, Min: 1, Max: 500}
