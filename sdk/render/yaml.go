package render

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/rtakit/rta/sdk/view"
)

// writeYAML streams the JSON form as block YAML, so that the two have the same keys in the
// same order. The YAML library's encoder takes a hundred times a document's size in memory.
func writeYAML(w io.Writer, v view.View) error {
	data, err := view.Marshal(v)
	if err != nil {
		return err
	}
	y := yamlWriter{in: json.NewDecoder(bytes.NewReader(data)), printer: printer{out: bufio.NewWriter(w)}}
	y.in.UseNumber()
	if err := y.value(0, "", ""); err != nil {
		return err
	}
	return y.out.Flush()
}

type yamlWriter struct {
	printer
	in *json.Decoder
}

// value writes the next value: after inline if it fits on the line, and otherwise after block.
func (y yamlWriter) value(indent int, inline, block string) error {
	token, err := y.in.Token()
	if err != nil {
		return err
	}
	switch token := token.(type) {
	case json.Delim:
		return y.collection(token == '{', indent, inline, block)
	case string:
		y.print(inline, yamlText(token), "\n")
	default:
		y.print(inline, fmt.Sprint(token), "\n")
	}
	return nil
}

func (y yamlWriter) collection(object bool, indent int, inline, block string) error {
	if !y.in.More() { // No view has an empty object.
		y.print(inline, "[]\n")
	}
	for lead := block; y.in.More(); lead = padding(indent) {
		y.print(lead)
		if err := y.entry(object, indent+2); err != nil {
			return err
		}
	}
	_, err := y.in.Token()
	return err
}

func (y yamlWriter) entry(keyed bool, indent int) error {
	if !keyed {
		return y.value(indent, "- ", "- ")
	}
	key, err := y.in.Token()
	if err != nil {
		return err
	}
	y.print(fmt.Sprint(key), ":")
	return y.value(indent, " ", "\n"+padding(indent))
}

// yamlText quotes text unless every YAML version reads it bare as that string.
// YAML knows each escape that Go writes, and Go escapes all that is not inert.
func yamlText(text string) string {
	switch strings.ToLower(text[:min(len(text), len("false")+1)]) {
	case "", "y", "n", "yes", "no", "on", "off", "true", "false", "null":
		return strconv.Quote(text)
	}
	if first := rune(text[0]); first > unicode.MaxASCII || !unicode.IsLetter(first) || strings.HasSuffix(text, " ") || strings.ContainsFunc(text, needsQuotes) {
		return strconv.Quote(text)
	}
	return text
}

func needsQuotes(r rune) bool { return r == ':' || r == '#' || !strconv.IsPrint(r) }
