package mcp

import (
	"fmt"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
)

// objectSchema and valueSchema are the part of JSON Schema that every client accepts.
type objectSchema struct {
	Type                 string                 `json:"type"`
	Properties           map[string]valueSchema `json:"properties"`
	Required             []string               `json:"required,omitempty"`
	AdditionalProperties bool                   `json:"additionalProperties"`
}

type valueSchema struct {
	Type        string       `json:"type"`
	Description string       `json:"description,omitempty"`
	Items       *valueSchema `json:"items,omitempty"`
	Enum        []string     `json:"enum,omitempty"`
	Minimum     any          `json:"minimum,omitempty"`
	Maximum     any          `json:"maximum,omitempty"`
	Default     any          `json:"default,omitempty"`
}

func schema(c plugin.Capability, required []plugin.Field) objectSchema {
	object := objectSchema{Type: "object", Properties: map[string]valueSchema{}}
	for _, f := range c.AllInputs() {
		if !f.Local {
			object.Properties[f.Name] = property(f)
		}
	}
	for _, f := range required {
		if !f.Local {
			object.Required = append(object.Required, f.Name)
		}
	}
	return object
}

func property(f plugin.Field) valueSchema {
	p := valueSchema{Type: "string", Description: f.Help, Default: coerced(f, f.Default)}
	switch f.Type {
	case plugin.Int:
		p.Type, p.Minimum, p.Maximum = "integer", coerced(f, f.Min), coerced(f, f.Max)
	case plugin.Float:
		p.Type, p.Minimum, p.Maximum = "number", coerced(f, f.Min), coerced(f, f.Max)
	case plugin.Bool:
		p.Type = "boolean"
	case plugin.StringSlice, plugin.SecretSlice:
		p.Type, p.Items = "array", &valueSchema{Type: "string", Enum: f.Options}
	case plugin.Duration:
		p.Description = strings.TrimSpace(f.Help + " " + durationNote(f))
	default:
		p.Enum = f.Options
	}
	return p
}

// coerced returns nil for a value that was not declared.
func coerced(f plugin.Field, declared any) any {
	value, _ := f.Coerce(declared)
	return value
}

// durationNote says in words what a schema cannot say of a string.
func durationNote(f plugin.Field) string {
	note := `(a duration such as "30s" or "2h"`
	if f.Min != nil {
		note += fmt.Sprintf(", at least %v", f.Min)
	}
	if f.Max != nil {
		note += fmt.Sprintf(", at most %v", f.Max)
	}
	return note + ")"
}
