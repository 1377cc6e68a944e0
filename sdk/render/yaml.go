package render

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/rtakit/rta/sdk/view"
)

// writeYAML converts the JSON form, so that the two have the same keys in the same order.
func writeYAML(w io.Writer, v view.View) error {
	data, err := view.Marshal(v)
	if err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	root, err := readNode(decoder)
	if err != nil {
		return err
	}
	var out strings.Builder
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	if err := encoder.Encode(root); err != nil {
		return err
	}
	if err := encoder.Close(); err != nil {
		return err
	}
	// What is left to escape stands in double quotes, where YAML reads \u and \U as Go does.
	_, err = io.WriteString(w, replace(out.String(), activeInBlock, goEscape))
	return err
}

func readNode(decoder *json.Decoder) (*yaml.Node, error) {
	token, err := decoder.Token()
	if err != nil {
		return nil, err
	}
	switch token := token.(type) {
	case json.Delim:
		return readCollection(decoder, token)
	case string:
		return textNode(token), nil
	}
	return &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(token)}, nil
}

func readCollection(decoder *json.Decoder, opening json.Delim) (*yaml.Node, error) {
	node := &yaml.Node{Kind: yaml.SequenceNode}
	if opening == '{' {
		node.Kind = yaml.MappingNode
	}
	for decoder.More() {
		child, err := readNode(decoder)
		if err != nil {
			return nil, err
		}
		node.Content = append(node.Content, child)
	}
	_, err := decoder.Token()
	return node, err
}

func textNode(text string) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Value: text}
	if !readsAsText(text) {
		node.Style = yaml.DoubleQuotedStyle
	}
	return node
}

// readsAsText reports whether every YAML version takes the unquoted text for a
// string. The encoder itself quotes only what would break the syntax.
func readsAsText(text string) bool {
	switch strings.ToLower(text) {
	case "", "y", "n", "yes", "no", "on", "off", "true", "false", "null":
		return false
	}
	return text[0] <= unicode.MaxASCII && unicode.IsLetter(rune(text[0])) && !strings.ContainsFunc(text, active)
}
