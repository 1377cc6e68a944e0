// Package kv is the built-in that keeps secrets, in one encrypted file.
package kv

import (
	"slices"

	"github.com/rtakit/rta/internal/host/dirs"
	"github.com/rtakit/rta/sdk/plugin"
)

// Plugin returns the declaration, for the store in those directories.
func Plugin(d dirs.Dirs) plugin.Plugin {
	v := openVault(d)
	return plugin.Plugin{
		Name:         "kv",
		Summary:      "Keep secrets in an encrypted store",
		Capabilities: slices.Concat(reading(v), changing(v), forPeople(v)),
	}
}

func key() plugin.Field {
	return plugin.Field{Name: "key", Type: plugin.String, Help: "the entry's name; slashes in it make folders", Required: true, Positional: true}
}

func reading(v vault) []plugin.Capability {
	return []plugin.Capability{{
		ID:      "kv.list",
		Summary: "List the keys, without their values",
		Safety:  plugin.Read, Idempotent: true,
		Keywords: []string{"secrets", "passwords", "vault"},
		Inputs:   []plugin.Field{{Name: "prefix", Type: plugin.String, Help: "list only the keys that start with this", Positional: true}},
		Actions: []plugin.Action{
			{Key: "enter", Label: "show", Target: "kv.show", Source: plugin.ActionRow},
			{Key: "c", Label: "copy", Target: "kv.copy", Source: plugin.ActionRow},
			{Key: "d", Label: "remove", Target: "kv.rm", Source: plugin.ActionRow},
		},
		Run: v.list,
	}, {
		ID:      "kv.show",
		Summary: "Describe an entry, with its value masked",
		Safety:  plugin.Read, Idempotent: true,
		Inputs: []plugin.Field{key()},
		Actions: []plugin.Action{
			{Key: "v", Label: "reveal", Target: "kv.get", Source: plugin.ActionSelf},
			{Key: "c", Label: "copy", Target: "kv.copy", Source: plugin.ActionSelf},
		},
		Run: v.show,
	}, {
		ID:          "kv.get",
		Summary:     "Reveal a stored value",
		Description: "Prints the value alone: exactly into a file or a pipe, and with control characters escaped on a screen.",
		Agent:       "The answer is the secret itself, and stays in this conversation. To learn only whether a key exists, use kv.show.",
		Safety:      plugin.Write, Idempotent: true, Reveals: true, NeedsGrant: true, Scope: "key",
		Inputs:   []plugin.Field{key()},
		Examples: []plugin.Example{{Title: "a database's password", Inputs: map[string]any{"key": "prod/db"}}},
		Run:      v.get,
	}}
}

func changing(v vault) []plugin.Capability {
	return []plugin.Capability{{
		ID:          "kv.set",
		Summary:     "Store a value under a key",
		Description: "Replaces what the key held. Leave the value out to be asked for it, or to pipe it in: on a command line, other processes can see it.",
		Agent:       "Whatever the key held before is replaced.",
		Safety:      plugin.Write, Idempotent: true, Scope: "key",
		Inputs: []plugin.Field{key(), {Name: "value", Type: plugin.Secret, Help: "the secret, up to 1 MiB of text", Required: true, Positional: true}},
		Run:    v.set,
	}, {
		ID:          "kv.rename",
		Summary:     "Give an entry another key",
		Description: "Fails if the new name is taken.",
		Safety:      plugin.Write, Scope: "key", ScopeAlso: []string{"new-name"},
		Keywords: []string{"move", "mv"},
		Inputs:   []plugin.Field{key(), {Name: "new-name", Type: plugin.String, Help: "the key to move it to", Required: true, Positional: true}},
		Examples: []plugin.Example{{Title: "move an entry into a folder", Inputs: map[string]any{"key": "db", "new-name": "prod/db"}}},
		Run:      v.rename,
	}, {
		ID:      "kv.rm",
		Summary: "Remove an entry for good",
		Safety:  plugin.Destructive, Scope: "key",
		Keywords: []string{"delete"},
		Inputs:   []plugin.Field{key()},
		Run:      v.remove,
	}}
}

func forPeople(v vault) []plugin.Capability {
	return []plugin.Capability{{
		ID:          "kv.copy",
		Summary:     "Put a value on the clipboard",
		Description: "Uses pbcopy, wl-copy, xclip or xsel. The value stays there until something replaces it.",
		Safety:      plugin.Write, Idempotent: true, HumanOnly: true,
		Inputs: []plugin.Field{key()},
		Run:    v.copy,
	}, {
		ID:          "kv.edit",
		Summary:     "Change a value in your editor",
		Description: "Opens $EDITOR on a private file, which is removed however the edit ends.",
		Safety:      plugin.Write, HumanOnly: true,
		Inputs: []plugin.Field{key()},
		Run:    v.edit,
	}}
}
