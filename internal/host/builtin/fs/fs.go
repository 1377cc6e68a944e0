// Package fs is the built-in that describes files, without showing what is in them.
package fs

import (
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// Plugin returns the declaration.
func Plugin() plugin.Plugin {
	directory := plugin.Field{Name: "path", Type: plugin.Path, Help: "the directory", Positional: true, Default: "."}
	return plugin.Plugin{
		Name:    "fs",
		Summary: "Look at files and directories",
		Capabilities: []plugin.Capability{{
			ID:          "fs.tree",
			Summary:     "Show what a directory holds",
			Description: "Symbolic links are listed, and not followed. Nearer levels are filled first.",
			Safety:      plugin.Read, Idempotent: true, HostSpecific: true,
			Keywords: []string{"ls", "list", "files"},
			Inputs: []plugin.Field{
				directory,
				{Name: "depth", Type: plugin.Int, Help: "how many levels to show", Default: 2, Min: 1, Max: 64},
				{Name: "limit", Type: plugin.Int, Help: "how many entries to show in all", Default: 200, Min: 1, Max: 10000},
				{Name: "all", Type: plugin.Bool, Help: "show names that start with a dot too"},
			},
			Examples: []plugin.Example{{Title: "three levels of the documents", Inputs: map[string]any{"path": "docs", "depth": 3}}},
			Run:      tree,
		}, {
			ID:          "fs.usage",
			Summary:     "Show what takes the room in a directory",
			Description: "A size is the sum of the files' lengths, with hard links counted once. Symbolic links are not followed.",
			Safety:      plugin.Read, Idempotent: true, HostSpecific: true, NoPreview: true,
			Keywords: []string{"du", "disk", "size"},
			Inputs:   []plugin.Field{directory, {Name: "limit", Type: plugin.Int, Help: "how many of the largest entries to list", Default: 20, Min: 1, Max: 10000}},
			Run:      usage,
		}, {
			ID:      "fs.hash",
			Summary: "Compute a file's checksum",
			Safety:  plugin.Read, Idempotent: true, HostSpecific: true,
			Keywords: []string{"digest", "sha256", "md5"},
			Inputs: []plugin.Field{
				{Name: "path", Type: plugin.Path, Help: "the file", Required: true, Positional: true},
				{Name: "algorithm", Type: plugin.String, Help: "the hash function", Options: []string{"sha256", "sha512", "sha1", "md5"}, Default: "sha256"},
			},
			Run: checksum,
		}},
	}
}

func failed(err error) error { return view.Errorf("fs.failed", "%w", err) }
