package config

import (
	"maps"
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// CheckProfile returns an error unless the name is empty, or that of a profile with nothing left blank.
func (c *Config) CheckProfile(name string) error {
	if _, ok := c.profiles[name]; ok || name == "" {
		return c.blanks[name]
	}
	return view.Errorf("core.profile.unknown", "%s has no profile %q", c.path, name).WithHint(offer("it has", c.Profiles()))
}

// Fill sets what the file, and the named profile in it, give a capability of p.
func (c *Config) Fill(s *input.Sources, p plugin.Plugin, capability plugin.Capability, profile string) (err error) {
	if err := c.CheckProfile(profile); err != nil {
		return err
	}
	if s.Config, err = c.values(c.plugins[p.Name], p, capability); err != nil {
		return err
	}
	s.Profile, err = c.values(c.profiles[profile][p.Name], p, capability)
	return err
}

// Check returns the first thing wrong in each section for p.
func (c *Config) Check(p plugin.Plugin) (errs []error) {
	for _, all := range c.everywhere() {
		for _, capability := range p.Capabilities {
			if _, err := c.values(all[p.Name], p, capability); err != nil {
				errs = append(errs, err)
				break
			}
		}
	}
	return errs
}

// Strays returns an error for each section whose plugin is not among names.
func (c *Config) Strays(names []string) (errs []error) {
	for _, all := range c.everywhere() {
		for _, name := range slices.Sorted(maps.Keys(all)) {
			if !slices.Contains(names, name) {
				errs = append(errs, c.errorAt(all[name].line, "%s is for a plugin that is not installed", all[name].prefix))
			}
		}
	}
	return errs
}

func (c *Config) everywhere() []sections {
	all := []sections{c.plugins}
	for _, name := range c.Profiles() {
		all = append(all, c.profiles[name])
	}
	return all
}

func (c *Config) values(s section, p plugin.Plugin, capability plugin.Capability) (map[string]any, error) {
	if err := c.checkKeys(s, p); err != nil {
		return nil, err
	}
	values := map[string]any{}
	for _, f := range capability.Inputs {
		key := input.SettingKey(f)
		set, ok := s.settings[key]
		if !ok {
			continue
		}
		if name, _ := set.value.(input.Text); name == "" && f.Type.Sensitive() {
			return nil, c.errorAt(set.line, "%s.%s must be one key of the kv store", s.prefix, key)
		}
		if _, err := input.Value(f, set.value); err != nil {
			return nil, c.errorAt(set.line, "%s.%s %v", s.prefix, key, err)
		}
		values[key] = set.value
	}
	return values, nil
}

func (c *Config) checkKeys(s section, p plugin.Plugin) error {
	if len(s.settings) == 0 {
		return nil
	}
	known := keys(p)
	for _, key := range slices.Sorted(maps.Keys(s.settings)) {
		if slices.Contains(known, key) {
			continue
		}
		if err := c.misplacedSecret(s, p, key); err != nil {
			return err
		}
		return c.errorAt(s.settings[key].line, "unknown key %s.%s", s.prefix, key).WithHint(offer(p.Name+" reads", known))
	}
	return nil
}

func keys(p plugin.Plugin) (known []string) {
	for _, capability := range p.Capabilities {
		for _, f := range capability.Inputs {
			if key := input.SettingKey(f); key != "" {
				known = append(known, key)
			}
		}
	}
	slices.Sort(known)
	return slices.Compact(known)
}

func offer(lead string, names []string) string {
	if len(names) == 0 {
		return lead + " none"
	}
	return lead + " " + strings.Join(names, ", ")
}
