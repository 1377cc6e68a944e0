package upstream

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/rtakit/rta/sdk/plugin"
)

const (
	maxRenamed  = 256
	maxKeyBytes = 64
)

var keyGrammar = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[a-z][a-z0-9-]*(\.[a-z][a-z0-9-]*)*$`) })

func isKey(key string) bool { return len(key) <= maxKeyBytes && keyGrammar().MatchString(key) }

// firstReaders returns, for each config key, the first input that it fills.
func (v *pluginCheck) firstReaders() map[string]input {
	readers := map[string]input{}
	for _, c := range v.all {
		for _, in := range c.inputs {
			if _, seen := readers[in.Config]; !seen && in.Config != "" {
				readers[in.Config] = in
			}
		}
	}
	return readers
}

func (v *pluginCheck) checkRenamed() {
	const at plugin.ValuePath = "Renamed"
	renamed, readers := v.extra.Plugin.Renamed, v.firstReaders()
	if len(renamed) > maxRenamed {
		v.fail(ruleRenamed, at, "Renamed has %d entries, over the limit of %d: drop the oldest", len(renamed), maxRenamed)
		return
	}
	for _, from := range slices.Sorted(maps.Keys(renamed)) {
		to := renamed[from]
		reader, stillRead := readers[from]
		switch _, read := readers[to]; {
		case !isKey(from) || !isKey(to):
			v.fail(ruleRenamed, at.Key(from), "the renaming of %.72q to %.72q is malformed: write dotted names of lower-case letters, digits and dashes, within %d bytes", from, to, maxKeyBytes)
		case from == to:
			v.fail(ruleRenamed, at.Key(from), "config key %q is renamed to itself: drop the entry", from)
		case stillRead:
			v.fail(ruleRenamed, at.Key(from), "config key %q is renamed, yet input %q still reads it: set its Config to %q", from, reader.Name, to).given(reader.at.Field("Config"))
		case !read:
			v.fail(ruleRenamed, at.Key(from), "config key %q is renamed to %q, which no input reads: name one that is read", from, to).
				given(capabilities.Every().Field("Inputs").Every().Field("Config")).missing()
		}
	}
}

func (v *pluginCheck) checkConfigKeys() {
	readers := v.firstReaders()
	for _, c := range v.all {
		v.capability = c.ID
		for _, in := range c.inputs {
			if isKey(in.Config) {
				c.checkPrefix(in)
				c.checkAgreement(readers[in.Config], in)
			}
		}
	}
}

func (c *capabilityCheck) checkPrefix(in input) {
	_, own, _ := strings.Cut(c.ID, ".")
	if dot := strings.LastIndexByte(in.Config, '.'); dot >= 0 && in.Config[:dot] != own {
		c.fail(ruleConfigKey, in.at.Field("Config"), "config key %q is under %q, which is not this capability: start it with the ID less the plugin's name, or leave the prefix out", in.Config, in.Config[:dot]).
			given(c.at.Field("ID")).inNewerVersions()
	}
}

func (c *capabilityCheck) checkAgreement(first, in input) {
	for _, member := range []string{"Type", "Default", "Min", "Max", "Options"} {
		if first.setting(member) != in.setting(member) {
			c.fail(ruleConfigKey, in.at.Field("Config"), "config key %q also fills an earlier input %q, with another %s: make them agree, or give this one a key of its own", in.Config, first.Name, member).
				given(members(first.at, "Config", "Type", member)...).given(members(in.at, "Type", member)...).inNewerVersions()
			return
		}
	}
}

// setting spells one thing that the readers of a config key must agree on. A list counts as its scalar.
func (in input) setting(member string) string {
	switch member {
	case "Type":
		return strings.TrimSuffix(string(in.Type), "Slice")
	case "Options":
		return fmt.Sprintf("%q", slices.Compact(slices.Sorted(slices.Values(in.Options))))
	}
	value := map[string]any{"Default": in.Default, "Min": in.Min, "Max": in.Max}[member]
	if coerced, err := in.Coerce(value); err == nil {
		value = coerced
	}
	if list, ok := value.([]string); ok {
		return strings.Join(list, "\n")
	}
	return fmt.Sprint(value)
}
