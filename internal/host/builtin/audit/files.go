package audit

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/tailscale/hujson"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/rtakit/rta/sdk/plugin"
)

const (
	// namedClient stands for the client of a file that the operator named.
	namedClient = "other"
	// maxFile has room for Claude Code's, which holds history too.
	maxFile = 64 << 20
)

// file is where a client lists its servers.
type file struct{ client, path string }

func (h handlers) files(project string, named []string) (files []file) {
	add := func(client string, elements ...string) {
		path, _ := filepath.Abs(filepath.Join(elements...))
		if !slices.ContainsFunc(files, func(f file) bool { return sameFile(f.path, path) }) {
			files = append(files, file{client, path})
		}
	}
	for _, path := range named {
		add(namedClient, plugin.ExpandHome(path))
	}
	home := h.dirs.Home
	add("Claude Code", cmp.Or(os.Getenv("CLAUDE_CONFIG_DIR"), home), ".claude.json")
	add("Claude Code", project, ".mcp.json")
	add("Codex", cmp.Or(os.Getenv("CODEX_HOME"), home+"/.codex"), "config.toml")
	add("Codex", project, ".codex/config.toml")
	add("Windsurf", home, ".codeium/windsurf/mcp_config.json")
	add("VS Code", project, ".vscode/mcp.json")
	for _, dir := range []string{home, project} {
		add("Cursor", dir, ".cursor/mcp.json")
		add("Gemini CLI", dir, ".gemini/settings.json")
	}
	for _, dir := range []string{filepath.Dir(h.dirs.Config), home + "/.config", home + "/Library/Application Support"} {
		add("Claude Desktop", dir, "Claude/claude_desktop_config.json")
		add("VS Code", dir, "Code/User/mcp.json")
	}
	return files
}

// document has the keys under which the clients keep their servers.
type document struct {
	Common   map[string]launch   `json:"mcpServers"`
	VSCode   map[string]launch   `json:"servers"`
	Codex    map[string]launch   `json:"-" toml:"mcp_servers"`
	Projects map[string]document `json:"projects" toml:"-"`
}

func (f file) servers() ([]server, error) {
	if info, err := os.Stat(f.path); err == nil && (!info.Mode().IsRegular() || info.Size() > maxFile) {
		return nil, fmt.Errorf("it is no file, or is larger than %d MiB", maxFile>>20)
	}
	data, err := os.ReadFile(f.path)
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	var doc document
	switch {
	case err != nil || len(bytes.TrimSpace(data)) == 0:
	case strings.EqualFold(filepath.Ext(f.path), ".toml"):
		err = parseTOML(data, &doc)
	default:
		err = parseJSON(data, &doc)
	}
	return doc.servers(f, ""), err
}

// The parsers' errors are cut down to a place, since they may quote another server's token.
func parseTOML(data []byte, doc *document) error {
	err := toml.Unmarshal(data, doc)
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		return fmt.Errorf("line %d is not TOML", syntax.Position.Line)
	}
	return err
}

// parseJSON takes comments and trailing commas, as several clients do.
func parseJSON(data []byte, doc *document) error {
	standard, err := hujson.Standardize(append(data, '\n'))
	if err != nil {
		place, _, _ := strings.Cut(strings.TrimPrefix(err.Error(), "hujson: "), ":")
		return errors.New(place + " is not JSON")
	}
	err = json.Unmarshal(standard, doc)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s has the wrong type", cmp.Or(mistyped.Field, "the whole"))
	}
	return err
}

func (d document) servers(f file, where string) (servers []server) {
	for _, all := range []map[string]launch{d.Common, d.VSCode, d.Codex} {
		for _, name := range slices.Sorted(maps.Keys(all)) {
			if s, ok := all[name].server(f, name+where); ok {
				servers = append(servers, s)
			}
		}
	}
	for _, dir := range slices.Sorted(maps.Keys(d.Projects)) {
		servers = append(servers, d.Projects[dir].servers(f, " in "+dir)...)
	}
	return servers
}
