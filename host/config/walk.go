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
	values, err := p.mapping(parent)
	if err != nil {
		return err
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		value := values[key]
		path := strings.TrimPrefix(parent.path+"."+key, ".")
		if err := visit(entry{key, path, keyLine(parent.value, key, value.Line), parent.depth + 1, dealias(&value)}); err != nil {
			return err
		}
	}
	return nil
}

func (p *parser) mapping(e entry) (values map[string]yaml.Node, err error) {
	if e.value.Kind != yaml.MappingNode {
		return nil, p.errorAt(e.line, "expected `key: value` lines %s", e.place())
	}
	if err := e.value.Decode(&values); err != nil {
		return nil, p.yamlError(err)
	}
	return values, p.spend(e, len(values))
}

func (p *parser) spend(e entry, values int) error {
	if p.values += values; p.values > maxValues || e.depth > maxDepth {
		return p.errorAt(e.line, "the config has more than %d values or %d levels", maxValues, maxDepth)
	}
	return nil
}

func keyLine(mapping *yaml.Node, key string, otherwise int) int {
	for pair := range slices.Chunk(mapping.Content, 2) {
		if pair[0].Value == key {
			return pair[0].Line
		}
	}
	return otherwise
}

func dealias(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

func isNull(n *yaml.Node) bool { return n.ShortTag() == "!!null" }
