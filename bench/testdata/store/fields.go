package main

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/rtakit/rta/sdk/plugin"
)

const maxRows = 500

var tiers = map[string]int{"hot": 1, "warm": 7, "cold": 90}

func connected(c plugin.Capability, extra ...plugin.Field) plugin.Capability {
	c.Inputs = append(append(c.Inputs, extra...), connection()...)
	slices.SortStableFunc(c.Inputs, func(a, b plugin.Field) int { return cmp.Compare(rank(a), rank(b)) })
	c.Idempotent = c.Idempotent || c.Safety == plugin.Read
	return c
}

func rank(f plugin.Field) int {
	switch {
	case f.Positional:
		return 0
	case f.Local:
		return 2
	}
	return 1
}

func connection() []plugin.Field {
	return []plugin.Field{
		{Name: "endpoint", Type: plugin.String, Help: "address of the service", Config: "endpoint", Local: true, Default: offline},
		{Name: "token", Type: plugin.Secret, Help: "credential for the service", Local: true, EnvFallback: true},
		{Name: "user", Type: plugin.String, Help: "account to sign in as", Local: true},
		{Name: "cluster", Type: plugin.String, Help: "cluster that holds the data", Local: true},
		{Name: "tenant", Type: plugin.String, Help: "tenant that owns the data", Local: true},
		{Name: "tls", Type: plugin.Bool, Help: "encrypt the connection", Local: true},
		{Name: "zone", Type: plugin.String, Help: "availability zone to ask"},
	}
}

func nameField(noun string) plugin.Field {
	return plugin.Field{Name: "name", Type: plugin.String, Help: "the " + noun + " to act on", Required: true, Positional: true}
}

func limitField(n int) plugin.Field {
	return plugin.Field{Name: "limit", Type: plugin.Int, Help: "rows to return, up to " + strconv.Itoa(maxRows), Default: n, Min: 1, Max: maxRows}
}

func tierField() plugin.Field {
	return plugin.Field{Name: "tier", Type: plugin.String, Help: "storage tier", Options: slices.Sorted(maps.Keys(tiers)), Default: "hot"}
}

func workersField() plugin.Field {
	return plugin.Field{Name: "workers", Type: plugin.Int, Help: "how many to check at once", Default: 4, Min: 1, Max: 32}
}
