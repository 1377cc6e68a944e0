package config

import (
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Aliases let a small file stand for a huge or endless one.
const (
	maxValues = 20_000
	maxDepth  = 16
	maxText   = 4 << 20
)

// entry is one key of a mapping.
type entry struct {
	key         string
	path        string // the dotted keys from the top of the file
	line, depth int
	value       *yaml.Node
}

func (e entry) place() string {
	if e.path == "" {
		return "at the top"
	}
	return "under " + e.path
}

// each visits the keys of a mapping, merged ones included. A key with no value is an empty mapping.
func (p *parser) each(parent entry, visit func(entry) error) error {
	if p.blank == nil && (isNull(parent.value) || parent.value.Kind == yaml.MappingNode && len(parent.value.Content) == 0) {
		p.blank = &parent
	}
	if isNull(parent.value) {
		return nil
	}
	pairs, err := p.mapping(parent)
	if err != nil {
		return err
	}
	for _, key := range slices.Sorted(maps.Keys(pairs)) {
		e := entry{key, strings.TrimPrefix(parent.path+"."+key, "."), pairs[key].key.Line, parent.depth + 1, pairs[key].value}
		if err := p.spend(e, 0, len(e.path)+len(e.value.Value)); err != nil {
			return err
		}
		if err := visit(e); err != nil {
			return err
		}
	}
	return nil
}

func (p *parser) spend(e entry, values, text int) error {
	if p.values += values; p.values > maxValues || e.depth > maxDepth {
		return p.errorAt(e.line, "the config has more than %d values or %d levels", maxValues, maxDepth)
	}
	if p.text += text; p.text > maxText {
		return p.errorAt(e.line, "with its aliases and keys written out, the config has more than %d MiB of text", maxText>>20)
	}
	return nil
}

func dealias(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

func isNull(n *yaml.Node) bool { return n.ShortTag() == "!!null" }
