package main

import "github.com/rtakit/rta/sdk/plugin"

func gates() []plugin.Capability {
	key, pair := record("key"), []plugin.Field{record("key"), record("to")}
	token := plugin.Field{Name: "token", Type: plugin.Secret, Help: "the token to look up"}
	return []plugin.Capability{
		{ID: "store.token.show", Summary: "Look up a token", Safety: plugin.Write, Scope: "token", Inputs: []plugin.Field{token}, Run: get("token")}, // expect: registration@store.token.show
		{ID: "store.read", Summary: "Read an object", Safety: plugin.Write, NeedsGrant: true, Inputs: []plugin.Field{key}, Run: get("key")},          // note: registration@store.read
		{ID: "store.rm", Summary: "Remove an object", Safety: plugin.Destructive, Inputs: []plugin.Field{key}, Run: get("key")},                      // note: safety/unscoped@store.rm
		{ID: "store.copy", Summary: "Copy an object", Safety: plugin.Write, Scope: "key", Inputs: pair, Run: get("key", "to")},                       // note: safety/scope-also@store.copy
		{ID: "store.rename", Summary: "Rename an object", Safety: plugin.Write, Scope: "key", Inputs: pair, Run: get("key", "to")},                   // note: safety/scope-also@store.rename
	}
}
