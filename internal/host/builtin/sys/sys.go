// Package sys is the built-in that describes the machine rta runs on.
package sys

import "github.com/rtakit/rta/sdk/plugin"

// Plugin returns the declaration.
func Plugin() plugin.Plugin {
	return plugin.Plugin{
		Name:    "sys",
		Summary: "Look at this machine",
		Capabilities: []plugin.Capability{{
			ID:      "sys.ps",
			Summary: "List the busiest processes",
			Description: "CPU is the share of one core used over a quarter of a second, and memory is the resident set. " +
				"Arguments are left out, because they can hold secrets.",
			Safety:       plugin.Read,
			Idempotent:   true,
			HostSpecific: true,
			Keywords:     []string{"top", "cpu", "memory"},
			Inputs: []plugin.Field{
				{Name: "sort", Type: plugin.String, Help: "what to rank by", Options: []string{"cpu", "mem"}, Default: "cpu"},
				{Name: "limit", Type: plugin.Int, Help: "how many processes to list", Default: 15, Min: 1, Max: 10000},
			},
			Examples: []plugin.Example{{Title: "the five biggest processes", Inputs: map[string]any{"sort": "mem", "limit": 5}}},
			Run:      ps,
		}},
	}
}
