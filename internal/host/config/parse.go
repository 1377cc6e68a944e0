package config

import (
	"bytes"
	"errors"
	"io"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/sdk/view"
)

type parser struct {
	*Config
	text   int
	values int
	// blank is the first key seen that has nothing under it.
	blank *entry
}

// Parse reads the contents of a file. The path is for messages.
func Parse(path string, data []byte) (*Config, error) {
	c := &Config{path: path, profiles: map[string]sections{}, confinement: map[string]Confinement{}, blanks: map[string]error{}}
	root, err := c.document(data)
	if err != nil {
		return nil, err
	}
	p := parser{Config: c}
	if err := p.each(entry{line: root.Line, value: root}, p.topLevel); err != nil {
		return nil, err
	}
	return c, nil
}

func (c *Config) document(data []byte) (*yaml.Node, error) {
	if len(data) > maxBytes {
		return nil, view.Errorf(Code, "%s is larger than %d KiB", c.path, maxBytes>>10)
	}
	root := &yaml.Node{}
	for decoder := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var doc yaml.Node
		switch err := decoder.Decode(&doc); {
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, c.yamlError(err)
		case isNull(doc.Content[0]):
		case !isNull(root):
			return nil, c.errorAt(doc.Line, "a second document starts here; the config is one")
		default:
			root = doc.Content[0]
		}
	}
}

func (c *Config) yamlError(err error) error {
	return view.Errorf(Code, "%s is not YAML: %s", c.path, strings.TrimPrefix(err.Error(), "yaml: ")).
		WithHint("look for a tab or a no-break space in place of a space, a Markdown fence, or a value that needs quotes")
}

func (p *parser) topLevel(e entry) (err error) {
	switch e.key {
	case "plugins":
		if p.plugins, err = p.sections(e); err != nil {
			return err
		}
		return p.takeConfinement()
	case "profiles":
		return p.each(e, func(profile entry) (err error) {
			p.blank = nil
			p.profiles[profile.key], err = p.sections(profile)
			p.noteBlank(profile.key)
			return err
		})
	}
	return p.errorAt(e.line, "unknown key %q", e.key).WithHint("the top level has plugins and profiles")
}

// noteBlank refuses a profile in which something was left blank. Passed over, that
// would be filled from the plain config, which is often production's.
func (p *parser) noteBlank(profile string) {
	if e := p.blank; e != nil {
		p.blanks[profile] = p.errorAt(e.line, "%s has no value", e.path).WithHint("give it one, or remove the key to use what is under plugins")
	}
}

func (p *parser) sections(parent entry) (sections, error) {
	all := sections{}
	err := p.each(parent, func(e entry) error {
		all[e.key] = section{prefix: e.path, line: e.line, settings: map[string]setting{}}
		return p.flatten(all[e.key], e)
	})
	return all, err
}

// flatten makes nested keys and dotted keys mean the same.
func (p *parser) flatten(into section, parent entry) error {
	return p.each(parent, func(e entry) (err error) {
		key := strings.TrimPrefix(e.path, into.prefix+".")
		if e.value.Kind == yaml.MappingNode || isNull(e.value) {
			return p.flatten(into, e)
		}
		if other, twice := into.settings[key]; twice {
			return p.errorAt(e.line, "%s is also set on line %d", e.path, other.line)
		}
		value, err := p.value(e)
		into.settings[key] = setting{value, e.line}
		return err
	})
}

func (p *parser) value(e entry) (any, error) {
	if e.value.Kind == yaml.ScalarNode {
		return input.Text(e.value.Value), nil
	}
	if err := p.spend(e, len(e.value.Content), 0); err != nil {
		return nil, err
	}
	list := make([]input.Text, len(e.value.Content))
	for i, item := range e.value.Content {
		if item = dealias(item); item.Kind != yaml.ScalarNode || isNull(item) {
			return nil, p.errorAt(item.Line, "%s must be a list of plain values", e.path)
		}
		if err := p.spend(e, 0, len(item.Value)); err != nil {
			return nil, err
		}
		list[i] = input.Text(item.Value)
	}
	return list, nil
}
