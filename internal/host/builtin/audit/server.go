package audit

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// launch is how a client starts one server.
type launch struct {
	Command string   `json:"command" toml:"command"`
	Args    []string `json:"args" toml:"args"`
	Cwd     string   `json:"cwd" toml:"cwd"`
	// Env holds numbers too, in some files.
	Env map[string]any `json:"env" toml:"env"`
	// Passed names the variables that Codex hands on from its own environment.
	Passed   []any `toml:"env_vars"`
	Disabled bool  `json:"disabled"`
	Enabled  *bool `json:"enabled" toml:"enabled"`
}

// server is a launch of "rta mcp serve".
type server struct {
	file file
	name string
	launch
	// words is the command line, with any script in it split up.
	words []string
}

func (l launch) server(f file, name string) (server, bool) {
	s := server{f, name, l, splitScripts(append([]string{l.Command}, l.Args...))}
	// Other programs have an "mcp serve" too, and rta's binary may have been renamed.
	rta := s.agent() != "" || slices.ContainsFunc(s.words, func(word string) bool { return filepath.Base(word) == "rta" })
	serves := rta && slices.Contains(s.words, "mcp") && slices.Contains(s.words, "serve")
	return s, serves && !l.Disabled && (l.Enabled == nil || *l.Enabled)
}

// splitScripts sees into the likes of sh -c "rta mcp serve".
func splitScripts(args []string) (words []string) {
	for _, arg := range args {
		if !strings.Contains(arg, "mcp serve") {
			words = append(words, arg)
			continue
		}
		words = append(words, strings.Fields(strings.NewReplacer(`"`, "", "'", "").Replace(arg))...)
	}
	return words
}

func (s server) flag(name string) (values []string) {
	for i, word := range s.words {
		if value, ok := strings.CutPrefix(word, "--"+name+"="); ok {
			values = append(values, value)
		} else if word == "--"+name && i+1 < len(s.words) {
			values = append(values, s.words[i+1])
		}
	}
	return values
}

func (s server) agent() string {
	if names := s.flag("as"); len(names) > 0 {
		return names[len(names)-1]
	}
	return ""
}

func (s server) roots() []string {
	if roots := s.flag("root"); len(roots) > 0 || s.Cwd == "" {
		return roots
	}
	return []string{s.Cwd}
}

// variable returns what the server's environment holds. A client cannot be relied on to hand on its own.
func (s server) variable(name string) string {
	for _, word := range s.words {
		if value, ok := strings.CutPrefix(word, name+"="); ok {
			return value
		}
	}
	if value, ok := s.Env[name].(string); ok {
		return value
	}
	if slices.Contains(s.Passed, any(name)) {
		return os.Getenv(name)
	}
	return ""
}
