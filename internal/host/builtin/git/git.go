// Package git is the built-in that reads a git repository, through the git program.
//
// A repository is not trusted: whoever can write in it chooses its config. So git
// runs with every way to start another program turned off, and an agent's call
// is refused if the repository would have git read outside the roots.
package git

import "github.com/rtakit/rta/sdk/plugin"

// Plugin returns the declaration.
func Plugin() plugin.Plugin {
	path := plugin.Field{Name: "path", Type: plugin.Path, Help: "a repository, or a directory or file in one to keep to", Positional: true, Default: "."}
	return plugin.Plugin{
		Name:    "git",
		Summary: "Read a git repository",
		Capabilities: []plugin.Capability{{
			ID:          "git.status",
			Summary:     "Show the branch, and the files that have changed",
			Description: "Changes inside a submodule are left out.",
			Safety:      plugin.Read, Idempotent: true, HostSpecific: true,
			Keywords: []string{"modified", "untracked"},
			Inputs:   []plugin.Field{path, {Name: "limit", Type: plugin.Int, Help: "how many files to list", Default: 200, Min: 1, Max: 10000}},
			Run:      status,
		}, {
			ID:      "git.log",
			Summary: "List commits, the newest first",
			Safety:  plugin.Read, Idempotent: true, HostSpecific: true,
			Keywords: []string{"history"},
			Inputs: []plugin.Field{
				path,
				{Name: "rev", Type: plugin.String, Help: "the branch, tag, commit or range to list, if not the current branch"},
				{Name: "limit", Type: plugin.Int, Help: "how many commits to list", Default: 20, Min: 1, Max: 10000},
			},
			Examples: []plugin.Example{{Title: "what this branch adds", Inputs: map[string]any{"rev": "main..HEAD"}}},
			Run:      log,
		}, {
			ID:          "git.diff",
			Summary:     "Show changes as a patch",
			Description: "By default these are the ones that are not yet staged. Files are compared as they are, without the repository's filters.",
			Safety:      plugin.Read, Idempotent: true, HostSpecific: true,
			Inputs: []plugin.Field{
				path,
				{Name: "staged", Type: plugin.Bool, Help: "show what the next commit would hold"},
				{Name: "rev", Type: plugin.String, Help: "a commit to compare with, or a range of two"},
			},
			Examples: []plugin.Example{{Title: "the last commit", Inputs: map[string]any{"rev": "HEAD~1..HEAD"}}},
			Run:      diff,
		}},
	}
}
