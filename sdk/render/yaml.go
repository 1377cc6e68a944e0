package render

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/rtakit/rta/sdk/view"
)

// yamlBatch is how many items of a list the encoder is given at once. It takes a hundred times a document's size in memory.
const yamlBatch = 500

// writeYAML goes by the JSON form, so that the two have the same keys in the same order.
func writeYAML(w io.Writer, v view.View) error {
	data, err := view.MarshalWithRecords(v)
	if err != nil {
		return err
	}
	in := json.NewDecoder(bytes.NewReader(data))
	in.UseNumber()
	_, err = in.Token() // the brace
	for err == nil && in.More() {
		err = writeMember(w, in)
	}
	return err
}

func writeMember(w io.Writer, in *json.Decoder) error {
	key, value := openNode(in), openNode(in)
	for first := true; ; first = false {
		complete := fill(value, in, yamlBatch)
		text, err := encodeYAML(&yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{key, value}})
		if !first {
			_, text, _ = bytes.Cut(text, []byte("\n")) // the key is written
		}
		if _, writeErr := io.WriteString(w, replace(string(text), activeInBlock, yamlEscape)); complete || err != nil || writeErr != nil {
			return errors.Join(err, writeErr)
		}
		value.Content = nil
	}
}

func encodeYAML(node *yaml.Node) ([]byte, error) {
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(node), encoder.Close())
	return out.Bytes(), err
}

// openNode reads a scalar, or the start of a collection.
func openNode(in *json.Decoder) *yaml.Node {
	switch token, _ := in.Token(); token := token.(type) { // it was encoded just now
	case json.Delim:
		if token == '{' {
			return &yaml.Node{Kind: yaml.MappingNode}
		}
		return &yaml.Node{Kind: yaml.SequenceNode}
	case string:
		node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: token}
		if !bare(token) {
			node.Style = yaml.DoubleQuotedStyle
		}
		return node
	default:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(token)}
	}
}

// bare reports whether text needs no escape, and is text to YAML 1.1 too. The encoder quotes what 1.2 would take for something else.
func bare(text string) bool {
	switch strings.ToLower(text) {
	case "y", "n", "yes", "no", "on", "off":
		return false
	}
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(first) && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) })
}

// fill reads up to most of a collection's children, and reports whether that was all.
func fill(node *yaml.Node, in *json.Decoder, most int) (complete bool) {
	if node.Kind == yaml.ScalarNode {
		return true
	}
	for in.More() {
		if len(node.Content) == most {
			return false
		}
		child := openNode(in)
		fill(child, in, -1)
		node.Content = append(node.Content, child)
	}
	_, _ = in.Token() // its end
	return true
}

// yamlEscape covers what the encoder leaves raw between quotes, such as bidirectional controls.
func yamlEscape(char string) string { return fmt.Sprintf(`\U%08x`, []rune(char)[0]) }
