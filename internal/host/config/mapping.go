package config

import (
	"go.yaml.in/yaml/v3"
)

// pair is a key of a mapping and its value.
type pair struct{ key, value *yaml.Node }

// mapping returns the pairs by key, merged ones included. The library's decoder would
// do it in time and memory that grow with the square of the number of keys.
func (p *parser) mapping(e entry) (map[string]pair, error) {
	if e.value.Kind != yaml.MappingNode {
		return nil, p.errorAt(e.line, "expected `key: value` lines %s", e.place())
	}
	if err := p.spend(e, max(1, len(e.value.Content)/2), 0); err != nil {
		return nil, err
	}
	pairs, merge, err := p.ownPairs(e)
	if err != nil || merge == nil {
		return pairs, err
	}
	sources := []*yaml.Node{merge}
	if merge.Kind == yaml.SequenceNode {
		sources = merge.Content
	}
	for _, source := range sources {
		if err := p.merge(pairs, entry{path: e.path, line: source.Line, depth: e.depth + 1, value: dealias(source)}); err != nil {
			return nil, err
		}
	}
	return pairs, nil
}

// ownPairs returns the value of the merge key apart.
func (p *parser) ownPairs(e entry) (pairs map[string]pair, merge *yaml.Node, _ error) {
	pairs = map[string]pair{}
	for i := 0; i < len(e.value.Content); i += 2 {
		key, value := dealias(e.value.Content[i]), dealias(e.value.Content[i+1])
		if key.Kind != yaml.ScalarNode {
			return nil, nil, p.errorAt(key.Line, "a key %s is not plain text", e.place())
		}
		if other, twice := pairs[key.Value]; twice {
			return nil, nil, p.errorAt(key.Line, "the key %.80q is also on line %d", key.Value, other.key.Line)
		}
		pairs[key.Value] = pair{key, value}
	}
	if found, ok := pairs["<<"]; ok && found.key.ShortTag() == "!!merge" {
		merge = found.value
		delete(pairs, "<<")
	}
	return pairs, merge, nil
}

// merge adds the keys that are not there yet.
func (p *parser) merge(into map[string]pair, source entry) error {
	pairs, err := p.mapping(source)
	for key, merged := range pairs {
		if _, taken := into[key]; !taken {
			into[key] = merged
		}
	}
	return err
}
