package config

import (
	"maps"
	"path/filepath"
	"slices"

	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
)

// Confinement is what the file says of one plugin's. The zero value changes nothing.
type Confinement struct {
	Off bool
	// Landlock asks for Landlock where a mount namespace could be had too.
	Landlock bool
	// Open and Close hold absolute paths.
	Open, Close []string
	// OpenLine is where Open is set.
	OpenLine int
}

// Confinement returns what the file says of a plugin's.
func (c *Config) Confinement(name string) Confinement { return c.confinement[name] }

// CannotOpen words why a path in the plugin's Open is refused.
func (c *Config) CannotOpen(name string, why error) error {
	return c.errorAt(c.confinement[name].OpenLine, "plugins.%s.%s.open: %v", name, plugin.ConfineKey, why)
}

// takeConfinement lifts the keys that are the host's out of each plugin's settings.
func (p *parser) takeConfinement() error {
	for _, name := range slices.Sorted(maps.Keys(p.plugins)) {
		var c Confinement
		s := p.plugins[name]
		for _, key := range plugin.ConfineKeys() {
			if set, ok := s.settings[key]; ok {
				if want := c.set(key, set); want != "" {
					return p.errorAt(set.line, "%s.%s must be %s", s.prefix, key, want)
				}
				delete(s.settings, key)
			}
		}
		p.confinement[name] = c
	}
	return nil
}

// set returns what the value must be, if it is not that.
func (c *Confinement) set(key string, set setting) (want string) {
	const paths = "a list of paths that start with / or ~/"
	word, _ := set.value.(input.Text)
	var ok bool
	switch key {
	case plugin.ConfineKey:
		c.Off = word == "off" || word == "false"
		want, ok = "on or off", c.Off || word == "on" || word == "true"
	case plugin.ConfineKey + ".by":
		c.Landlock = word == "landlock"
		want, ok = "landlock or namespace", c.Landlock || word == "namespace"
	case plugin.ConfineKey + ".open":
		c.Open, ok = absolutePaths(set.value)
		want, c.OpenLine = paths, set.line
	case plugin.ConfineKey + ".close":
		c.Close, ok = absolutePaths(set.value)
		want = paths
	}
	if ok {
		return ""
	}
	return want
}

func absolutePaths(value any) (paths []string, ok bool) {
	list, isList := value.([]input.Text)
	if one, _ := value.(input.Text); !isList {
		list = []input.Text{one}
	}
	for _, text := range list {
		path := plugin.ExpandHome(string(text))
		if !filepath.IsAbs(path) || filepath.Clean(path) == "/" {
			return nil, false
		}
		paths = append(paths, path)
	}
	return paths, true
}
