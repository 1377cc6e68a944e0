// Package audit is the built-in that looks for mistakes in how MCP clients start rta.
package audit

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/host/dirs"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

type handlers struct{ dirs dirs.Dirs }

// Plugin returns the declaration, for the user whose directories those are.
func Plugin(d dirs.Dirs) plugin.Plugin {
	return plugin.Plugin{
		Name:    "audit",
		Summary: "Check how agents are connected",
		Capabilities: []plugin.Capability{{
			ID:      "audit.clients",
			Summary: "Check how the MCP clients start rta",
			Description: "Reads the config files of Claude Code, Claude Desktop, Codex, Cursor, Gemini CLI, VS Code and Windsurf, yours and a project's. " +
				"It says which start a server with no root, under a name that another has, or with another data directory.",
			Safety: plugin.Read, Idempotent: true, HumanOnly: true, HostSpecific: true,
			Keywords: []string{"claude", "cursor", "codex", "vscode"},
			Inputs: []plugin.Field{
				{Name: "project", Type: plugin.Path, Help: "the directory whose own config files to read too", Default: "."},
				{Name: "file", Type: plugin.StringSlice, Help: "further config files to read, in JSON or TOML"},
			},
			Run: handlers{d}.clients,
		}},
	}
}

func (h handlers) clients(_ context.Context, req plugin.Request) (view.View, error) {
	table := view.Table{Columns: []view.Column{
		{Name: "Status", Kind: view.KindStatus}, {Name: "Client"}, {Name: "Server"}, {Name: "Agent"}, {Name: "Detail"}, {Name: "File"},
	}}
	var servers []server
	for _, f := range h.files(req.String("project"), req.StringSlice("file")) {
		found, err := f.servers()
		if servers = append(servers, found...); err != nil && (f.client == namedClient || !errors.Is(err, fs.ErrNotExist)) {
			table.Rows = append(table.Rows, []string{"error", f.client, "", "", "cannot be read: " + err.Error(), f.path})
		}
	}
	for i, s := range servers {
		others := slices.Delete(slices.Clone(servers), i, i+1)
		problems := slices.Concat(s.rootProblem(h.dirs.Home), s.nameProblem(others), s.dataProblem(h.dirs))
		table.Rows = append(table.Rows, s.rows(problems)...)
	}
	return table, nil
}

func (s server) rows(problems []string) (rows [][]string) {
	status := "warning"
	if len(problems) == 0 {
		status, problems = "ok", []string{"root " + strings.Join(s.roots(), ", ")}
	}
	for _, problem := range problems {
		rows = append(rows, []string{status, s.file.client, s.name, s.agent(), problem, s.file.path})
	}
	return rows
}

func sameFile(a, b string) bool {
	first, _ := os.Stat(a)
	second, _ := os.Stat(b)
	return a == b || os.SameFile(first, second)
}
