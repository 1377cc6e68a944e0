package input

import (
	"encoding/json"
	"maps"
	"reflect"
	"strconv"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// Text is a value as a person typed it, to be read as the input's type.
// For a list it is one element: commas are never split on.
type Text string

// Value checks one value, which is a Go or JSON value, a [Text] or a []Text, and
// returns it as a handler gets it, with ~ expanded in a Path. The error is as for [plugin.Field.Coerce].
func Value(f plugin.Field, v any) (any, error) {
	if text, ok := v.(Text); ok {
		v = parse(f.Type, string(text))
	}
	value, err := f.Accept(v)
	if path, ok := value.(string); ok && f.Type == plugin.Path {
		return plugin.ExpandHome(path), nil
	}
	return value, err
}

// parse leaves text that it cannot read as it is, for Accept to refuse.
func parse(t plugin.FieldType, text string) any {
	switch trimmed := strings.TrimSpace(text); {
	case t.Repeatable():
		return []string{text}
	case t == plugin.Int || t == plugin.Float:
		return json.Number(trimmed)
	case t == plugin.Duration:
		return trimmed
	case t == plugin.Bool:
		if b, err := strconv.ParseBool(trimmed); err == nil {
			return b
		}
	}
	return text
}

func empty(v any) bool {
	value := reflect.ValueOf(v)
	return (value.Kind() == reflect.Slice || value.Kind() == reflect.String) && value.Len() == 0
}

// Masked returns a copy of values that is fit to show or record: every secret is [view.Mask].
func Masked(c plugin.Capability, values map[string]any) map[string]any {
	masked := maps.Clone(values)
	for _, f := range c.Inputs {
		if _, given := masked[f.Name]; given && f.Type.Sensitive() {
			masked[f.Name] = view.Mask
		}
	}
	return masked
}

// Texts returns the text in a resolved value: a string, or each of a list.
func Texts(value any) []string {
	if text, ok := value.(string); ok {
		return []string{text}
	}
	list, _ := value.([]string)
	return list
}
