package config

import (
	"maps"
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// misplacedSecret explains a key that would put a secret in the file, if it is one. It never repeats the value.
func (c *Config) misplacedSecret(s section, p plugin.Plugin, key string) error {
	name, _, _ := strings.Cut(key, ".")
	i := slices.IndexFunc(inputs(p), func(f plugin.Field) bool { return f.Name == name && f.Type.Sensitive() })
	if i < 0 {
		return nil
	}
	refusal := c.errorAt(s.settings[key].line, "%s.%s is a secret, which does not belong in the config", s.prefix, name)
	if !slices.ContainsFunc(inputs(p), func(f plugin.Field) bool { return input.SettingKey(f) == name+input.StoredSuffix }) {
		return refusal.WithHint("remove it: this one is the caller's to give")
	}
	_, place, _ := strings.Cut(s.prefix, ".")
	stored := strings.ReplaceAll(place, ".", "/") + "/" + name
	return refusal.WithHint("store it with `rta kv set " + plugin.ShellWord(stored) + "`, and write `" + name + ": {kv: " + stored + "}` here")
}

// CheckStored returns an error for each kv key that a section for p points at, and that fetch cannot read.
func (c *Config) CheckStored(p plugin.Plugin, fetch func(key string) (string, error)) (errs []error) {
	for _, all := range c.everywhere() {
		s := all[p.Name]
		for _, key := range slices.Sorted(maps.Keys(s.settings)) {
			stored, isText := s.settings[key].value.(input.Text)
			if !isText || !slices.ContainsFunc(inputs(p), func(f plugin.Field) bool { return f.Type.Sensitive() && input.SettingKey(f) == key }) {
				continue
			}
			if _, err := fetch(string(stored)); err != nil {
				errs = append(errs, c.errorAt(s.settings[key].line, "%s.%s: %v", s.prefix, key, err).WithHint(view.AsError(err).Hint))
			}
		}
	}
	return errs
}

func inputs(p plugin.Plugin) (all []plugin.Field) {
	for _, capability := range p.Capabilities {
		all = append(all, capability.Inputs...)
	}
	return all
}
