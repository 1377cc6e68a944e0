package render

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/rtakit/rta/sdk/view"
)

// yamlBatch is how many values the encoder is given at once. It takes a hundred times a document's size in memory.
const yamlBatch = 2000

// writeYAML goes by the JSON form, so that the two have the same keys in the same order.
func writeYAML(w io.Writer, v view.View) error {
	data, err := view.MarshalWithRecords(v)
	if err != nil {
		return err
	}
	y := yamlStream{in: json.NewDecoder(bytes.NewReader(data)), out: w}
	y.in.UseNumber()
	y.root = y.next()
	y.fill(y.root)
	y.flush()
	return y.err
}

// yamlStream encodes a document in batches. After each it keeps only the way down
// to the last value, whose text the next batch then starts with.
type yamlStream struct {
	in   *json.Decoder
	out  io.Writer
	root *yaml.Node
	// values counts those in the batch, and written is how much of its text is out already.
	values, written int
	err             error
}

func (y *yamlStream) fill(node *yaml.Node) {
	for y.err == nil && y.in.More() {
		if node.Kind == yaml.MappingNode {
			node.Content = append(node.Content, y.next())
		}
		child := y.next()
		if node.Content = append(node.Content, child); child.Kind != yaml.ScalarNode {
			y.fill(child)
		} else if y.values++; y.values >= yamlBatch {
			y.flush()
		}
	}
	_, _ = y.in.Token() // its end
}

func (y *yamlStream) flush() {
	if text := y.encode(); y.err == nil {
		_, y.err = io.WriteString(y.out, replace(string(text[y.written:]), activeInBlock, yamlEscape))
	}
	for node := y.root; len(node.Content) > 0; node = node.Content[len(node.Content)-1] {
		keep := 1
		if node.Kind == yaml.MappingNode {
			keep = 2
		}
		node.Content = node.Content[len(node.Content)-keep:]
	}
	y.values, y.written = 0, len(y.encode())
}

func (y *yamlStream) encode() []byte {
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	y.err = cmp.Or(y.err, encoder.Encode(y.root), encoder.Close())
	return text.Bytes()
}

// next reads a scalar, or the start of a collection.
func (y *yamlStream) next() *yaml.Node {
	switch token, _ := y.in.Token(); token := token.(type) { // it was encoded just now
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

// yamlEscape covers what the encoder leaves raw between quotes, such as bidirectional controls.
func yamlEscape(char string) string { return fmt.Sprintf(`\U%08x`, []rune(char)[0]) }
