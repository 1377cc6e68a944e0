package audit_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/internal/host/hosttest"
)

func TestMain(m *testing.M) { hosttest.Main(m) }

// audit returns the client, the server and the start of the detail of each row.
func audit(t *testing.T, h *hosttest.Home, flags ...string) (rows []string) {
	t.Helper()
	output := h.OK(append([]string{"audit", "clients", "-o", "json"}, flags...)...)
	var table struct{ Rows [][]string }
	if err := json.Unmarshal([]byte(output), &table); err != nil || strings.Contains(output, "hunter2") {
		t.Fatalf("%v in %s", err, output)
	}
	for _, row := range table.Rows {
		detail, _, _ := strings.Cut(strings.ReplaceAll(row[4], h.Dir, "~"), ": set RTA")
		detail, _, _ = strings.Cut(detail, ": it gets")
		rows = append(rows, row[1]+"|"+row[2]+"|"+detail)
	}
	return rows
}

func TestClients(t *testing.T) {
	t.Parallel()
	files := map[string]string{
		".claude.json": `{"numStartups": 3, "mcpServers": {"other": {"command": "claude", "args": ["mcp", "serve"], "env": {"TOKEN": "hunter2", "PORT": 1}}},
			"projects": {"/p": {"history": [], "mcpServers": {"rta": {"type": "stdio", "command": "rta", "args": ["mcp", "serve", "--as", "claude", "--root", "/p"]}}}}}`,
		".codex/config.toml": "model = 'x'\n[projects.'/p']\ntrust_level = 'trusted'\n[mcp_servers.rta]\ncommand = '/opt/rta'\nargs = ['mcp', 'serve', '--as=codex']\ncwd = '/p'\n" +
			"[mcp_servers.rta.env]\nXDG_DATA_HOME = '/data'\n[mcp_servers.off]\ncommand = 'rta'\nargs = ['mcp', 'serve']\nenabled = false\n",
		".cursor/mcp.json":      `{"mcpServers": {"rta": {"command": "sh", "args": ["-c", "RTA_DATA_DIR=~/.local/share/rta/ exec rta mcp serve --as 'cursor' --root ${userHome}"]}}}`,
		".gemini/settings.json": `{"mcpServers": {"web": {"url": "https://example.com", "token": hunter2}}}`,
		"Library/Application Support/Claude/claude_desktop_config.json": `{"mcpServers": {"tools": {"command": "/usr/local/bin/rta", "args": ["mcp", "serve", "--as", "Claude"]}}}`,
		"../work/.vscode/mcp.json": `{ // mine
			"servers": {"rta": {"command": "rta", "args": ["mcp", "serve", "--as", "code", "--root", "${workspaceFolder}",]},}}`,
	}
	want := []string{
		"Gemini CLI||cannot be read: line 1, column 64 is not JSON",
		"Claude Code|rta in /p|the same name as tools of Claude Desktop: they share their grants, their locks and their record",
		"Codex|rta|another data directory, /data/rta",
		"VS Code|rta|root ${workspaceFolder}",
		"Cursor|rta|the root ${userHome} opens all of your home directory",
		"Claude Desktop|tools|no root",
		"Claude Desktop|tools|the same name as rta in /p of Claude Code: they share their grants, their locks and their record",
	}
	for form, save := range map[string]func(string) string{
		"clean":        func(text string) string { return text },
		"BOM and CRLF": func(text string) string { return "\ufeff" + strings.ReplaceAll(text+"\n\n", "\n", "\r\n") },
	} {
		h := hosttest.New(t)
		for name, text := range files {
			h.WriteFile(name, save(text))
		}
		if diff := cmp.Diff(want, audit(t, h)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", form, diff)
		}
	}
}

func TestAShellsVariableDoesNotReachAServer(t *testing.T) {
	t.Parallel()
	h := hosttest.New(t)
	h.Env = append(h.Env, "XDG_DATA_HOME="+h.Dir+"/data")
	file := h.WriteFile("own.json", `{"mcpServers": {
		"a": {"command": "/opt/rta-1.2", "args": ["mcp", "serve", "--as", "a", "--root", "/p"]},
		"b": {"command": "rta", "args": ["mcp", "serve", "--as", "b", "--root", "/p"], "env": {"RTA_DATA_DIR": "${env:XDG_DATA_HOME}/rta"}}}}`)
	want := []string{"other||cannot be read: open ~/gone.json: no such file or directory", "other|a|another data directory, ~/.local/share/rta", "other|b|root /p"}
	if diff := cmp.Diff(want, audit(t, h, "--file", file, "--file", file, "--file", "~/gone.json")); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
