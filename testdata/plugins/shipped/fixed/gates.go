package main

import "github.com/rtakit/rta/sdk/plugin"

func gates() []plugin.Capability {
	key, pair := record("key"), []plugin.Field{record("key"), record("to")}
	token := plugin.Field{Name: "token", Type: plugin.Secret, Help: "the token to look up"}
	return []plugin.Capability{
		{ID: "store.token.show", Summary: "Look up a token", Safety: plugin.Write, Inputs: []plugin.Field{token}, Run: get("token")},
		{ID: "store.read", Summary: "Read an object", Safety: plugin.Write, NeedsGrant: true, Scope: "key", Inputs: []plugin.Field{key}, Run: get("key")},
		{ID: "store.rm", Summary: "Remove an object", Safety: plugin.Destructive, Scope: "key", Inputs: []plugin.Field{key}, Run: get("key")},
		{ID: "store.copy", Summary: "Copy an object", Safety: plugin.Write, Scope: "key", ScopeAlso: []string{"to"}, Inputs: pair, Run: get("key", "to")},
		{ID: "store.rename", Summary: "Rename an object", Safety: plugin.Write, Scope: "key", ScopeAlso: []string{"to"}, Inputs: pair, Run: get("key", "to")},
	}
}
