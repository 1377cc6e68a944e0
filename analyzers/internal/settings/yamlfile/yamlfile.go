// Package yamlfile finds and reads the YAML files that a repository keeps for the analyzers.
// Whatever is wrong in one is an error with its line.
package yamlfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Read returns the content of a regular file of at most limit bytes.
func Read(path string, limit int64) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: this is not a regular file", path)
	case info.Size() > limit:
		return nil, fmt.Errorf("%s: the file is over the limit of %d MiB", path, limit>>20)
	}
	return os.ReadFile(path)
}

// Value is a part of a file.
type Value struct {
	path string
	node *yaml.Node
}

// Parse returns the one document of a file. That of an empty file is an empty mapping.
func Parse(path string, data []byte) (Value, error) {
	whole := Value{path, &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null", Line: 1}}
	for decoder := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return whole, nil
		} else if err != nil {
			return whole, syntaxError(path, err)
		}
		switch next := (Value{path, document.Content[0]}); {
		case next.empty():
		case whole.empty():
			whole = next
		default:
			return whole, next.Errorf("a second document starts here: merge it into the first")
		}
	}
}

func syntaxError(path string, err error) error {
	const strayCharacter = "found character that cannot start any token"
	text := strings.TrimPrefix(err.Error(), "yaml: ")
	if text == strayCharacter { // the parser gives no line for the first
		text = "line 1: " + text
	}
	if strings.HasSuffix(text, strayCharacter) {
		text += ": indent with spaces, not tabs, and quote a text that starts with @ or `"
	}
	if rest, hasLine := strings.CutPrefix(text, "line "); hasLine {
		return fmt.Errorf("%s:%s", path, rest)
	}
	return fmt.Errorf("%s: %s", path, text)
}

// Errorf returns an error that opens with the value's file and line.
func (v Value) Errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", v.path, v.node.Line, fmt.Errorf(format, args...))
}

func (v Value) empty() bool { return v.node.Kind == yaml.ScalarNode && v.node.Tag == "!!null" }

// mismatch refuses aliases, with which a small file could stand for a huge one.
func (v Value) mismatch(want string) error {
	if v.node.Kind == yaml.AliasNode {
		return v.Errorf("aliases are not read: write the value out, or quote a text that starts with *")
	}
	return v.Errorf("expected %s", want)
}

// Text returns a scalar as text, whatever it looks like.
func (v Value) Text() (string, error) {
	if v.node.Kind != yaml.ScalarNode || v.empty() {
		return "", v.mismatch("one value")
	}
	var text string
	if err := v.node.Decode(&text); err != nil {
		return "", v.mismatch("text")
	}
	return text, nil
}

// OneOf returns a scalar that is among the choices.
func OneOf[T ~string](v Value, choices ...T) (T, error) {
	if text, err := v.Text(); err == nil && slices.Contains(choices, T(text)) {
		return T(text), nil
	}
	return "", v.mismatch(fmt.Sprintf("one of %q, not %.40q", choices, v.node.Value))
}

// Items calls each on the items of a list. A single value is a list of one.
func (v Value) Items(each func(Value) error) error {
	if v.node.Kind != yaml.SequenceNode && !v.empty() {
		return each(v)
	}
	for _, item := range v.node.Content {
		if err := each(Value{v.path, item}); err != nil {
			return err
		}
	}
	return nil
}

// Pairs calls each on the keys and values of a mapping.
func (v Value) Pairs(each func(name string, key, value Value) error) error {
	if v.node.Kind != yaml.MappingNode && !v.empty() {
		return v.mismatch(`lines of the form "key: value"`)
	}
	lines := map[string]int{}
	for pair := range slices.Chunk(v.node.Content, 2) {
		key := Value{v.path, pair[0]}
		name, err := key.Text()
		if err != nil {
			return err
		}
		if first, repeated := lines[name]; repeated {
			return key.Errorf("%.80q is already set on line %d", name, first)
		}
		lines[name] = key.node.Line
		if err := each(name, key, Value{v.path, pair[1]}); err != nil {
			return err
		}
	}
	return nil
}

// Fields holds the reader of each key that a mapping may have.
type Fields map[string]func(Value) error

// Fields reads a mapping whose keys are fixed.
func (v Value) Fields(fields Fields) error {
	return v.Pairs(func(name string, key, value Value) error {
		if read, ok := fields[name]; ok {
			return read(value)
		}
		return key.Errorf("unknown key %.80q: the keys here are %s", name, strings.Join(slices.Sorted(maps.Keys(fields)), ", "))
	})
}
