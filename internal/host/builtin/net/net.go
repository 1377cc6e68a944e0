// Package net is the built-in that asks the network questions.
package net

import "github.com/rtakit/rta/sdk/plugin"

// Plugin returns the declaration.
func Plugin() plugin.Plugin {
	return plugin.Plugin{
		Name:    "net",
		Summary: "Query the network",
		Capabilities: []plugin.Capability{{
			ID:          "net.dns",
			Summary:     "Look up a name's DNS records",
			Description: "The name is sent as it is, with no search domain added. A query leaves this machine, so an agent needs a grant for the name.",
			Safety:      plugin.Read,
			Idempotent:  true,
			NeedsGrant:  true,
			Scope:       "name",
			Keywords:    []string{"dig", "resolve", "nslookup"},
			Inputs: []plugin.Field{
				{Name: "name", Type: plugin.String, Help: "the domain name, or an address for PTR", Required: true, Positional: true},
				{
					Name: "type", Type: plugin.String, Help: "the kind of record", Default: "A",
					Options: []string{"A", "AAAA", "CAA", "CNAME", "MX", "NS", "PTR", "SOA", "SRV", "TXT"},
				},
				{Name: "server", Type: plugin.String, Help: "the resolver to ask, as host or host:port, in place of the system's", Local: true, Config: "server"},
			},
			Examples: []plugin.Example{{Title: "where a domain's mail goes", Inputs: map[string]any{"name": "example.com", "type": "MX"}}},
			Run:      lookup,
		}},
	}
}
