// Package schema reads a tool's parameters from a JSON Schema, in whichever form an MCP SDK takes one:
// a struct, nested maps, JSON text, or the tags of a Go type.
package schema

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// Parameter is one property of a tool's input schema. Its values depend on no path, and any of them may be unknown.
type Parameter struct {
	Name, Description value.Value
	// Type is a type of JSON Schema, or empty if it may have several. Items is that of an array's elements.
	Type, Items string
	Required    bool
	// RequiredKnown is false where the list of required properties is not.
	RequiredKnown bool
	Enum          []value.Value
	// Default is an interface, or nil if there is none or it is no scalar. HasDefault tells the two apart.
	Default    value.Value
	HasDefault bool
}

// Reader reads values as the JSON that they stand for.
type Reader struct{ *interp.Machine }

// maxIndirections bounds the pointers and interfaces around one value.
const maxIndirections = 8

// Open returns what v points to or holds, on whichever path.
func (r Reader) Open(v value.Value) value.Value {
	for range maxIndirections {
		switch held := r.Flatten(r.Element(v)).(type) {
		case value.Pointer:
			v = r.Load(held.Address)
		case *value.Interface:
			if v = held.Value; interp.IsBytes(held.Type) {
				v = r.Parse(v)
			}
		default:
			return held
		}
	}
	return &value.Unknown{Origin: value.OriginOf(v), Why: "it refers to itself"}
}

// Prose is Open for a text that may be worded in several ways. It returns the first that has a hidden character or is not known, or else the first of all.
func (r Reader) Prose(v value.Value) value.Value {
	isHidden := func(c rune) bool { return !unicode.IsGraphic(c) && !unicode.IsSpace(c) }
	var first, suspect value.Value
	r.Each(v, func(v value.Value) {
		v = r.Open(v)
		if text, known := value.AsString(v); !known || strings.ContainsFunc(text, isHidden) {
			suspect = cmp.Or(suspect, v)
		}
		first = cmp.Or(first, v)
	})
	return cmp.Or(suspect, first)
}

// member returns a keyword of an opened schema.
func (r Reader) member(schema value.Value, keyword string) value.Value {
	if _, isMap := schema.(value.Map); isMap {
		return r.Lookup(schema, value.NewText(value.Origin{}, keyword))[0]
	}
	return r.Field(schema, strings.ToUpper(keyword[:1])+keyword[1:])
}

// Parameters returns the properties of a schema. rest is nil if it can have no others.
func (r Reader) Parameters(schema value.Value) (parameters []Parameter, rest *value.Unknown) {
	schema = r.Open(schema)
	byName := r.Open(r.member(schema, "properties"))
	properties := r.Entries(byName)
	required, requiredKnown := r.texts(r.member(schema, "required"))
	for _, entry := range properties.List {
		name, known := value.AsString(entry.Key)
		if !known {
			rest = r.Opaque(entry.Key)
			continue
		}
		p := r.parameter(r.Open(r.whereSet(entry.Value)))
		p.Description = r.description(r.Lookup(byName, entry.Key)[0])
		p.Name, p.Required, p.RequiredKnown = entry.Key, slices.Contains(required, name), requiredKnown
		parameters = append(parameters, p)
	}
	for _, keyword := range []string{"oneOf", "anyOf", "allOf"} {
		for _, alternative := range r.Elems(r.Open(r.member(schema, keyword))) {
			if r.member(r.Open(alternative), "properties") != nil {
				rest = &value.Unknown{Origin: value.OriginOf(alternative), Why: "it is declared under " + keyword}
			}
		}
	}
	if properties.Rest != nil {
		rest = properties.Rest
	}
	return parameters, rest
}

// whereSet returns the first alternative that is not nil. A parameter that is declared on some paths only has none on the others.
func (r Reader) whereSet(v value.Value) (set value.Value) {
	r.Each(v, func(v value.Value) {
		if widened, ok := v.(*value.Unknown); ok && widened.Closed && len(widened.May) > 0 {
			v = widened.May[0]
		}
		set = cmp.Or(set, v)
	})
	return set
}

// description reads each schema that a parameter may have on its own path, where what is set under a condition is known.
func (r Reader) description(schemas value.Value) value.Value {
	return r.Prose(r.Map(schemas, func(schema value.Value) value.Value { return r.member(r.Open(r.whereSet(schema)), "description") }))
}

func (r Reader) parameter(schema value.Value) Parameter {
	var p Parameter
	p.Type, _ = value.AsString(r.Open(r.member(schema, "type")))
	p.Items, _ = value.AsString(r.Open(r.member(r.Open(r.member(schema, "items")), "type")))
	for _, option := range r.Elems(r.Open(r.member(schema, "enum"))) {
		if p.Type == "string" {
			p.Enum = append(p.Enum, r.Open(value.Unshuffled(option)))
		}
	}
	preset := r.Flatten(r.member(schema, "default"))
	if boxed, ok := preset.(*value.Interface); ok && r.Cause(boxed) == nil && slices.Contains([]string{"string", "bool", "int", "float64"}, boxed.Type.ID) {
		p.Default = &value.Interface{Origin: boxed.Origin, Type: boxed.Type, Value: r.Flatten(boxed.Value)}
	}
	p.HasDefault = preset != nil
	return p
}

func (r Reader) texts(list value.Value) (texts []string, known bool) {
	known = true
	for _, elem := range r.Elems(r.Open(list)) {
		text, ok := value.AsString(r.Open(value.Unshuffled(elem)))
		texts, known = append(texts, text), known && ok && !value.IsGap(elem)
	}
	return texts, known
}

// Parse returns the maps, lists and texts that some bytes of JSON spell, or else v as it is.
func (r Reader) Parse(v value.Value) value.Value {
	v = r.Flatten(v)
	if _, isPointer := v.(value.Pointer); isPointer || v == nil {
		return v
	}
	at := v.From()
	text, known := value.AsString(r.BytesText(v, at))
	if !known {
		return r.Opaque(v)
	}
	var document any
	if err := json.Unmarshal([]byte(text), &document); err != nil {
		return &value.Unknown{Origin: at, Why: "it is not JSON"}
	}
	return r.valueOf(document, at)
}

func (r Reader) valueOf(document any, at value.Origin) value.Value {
	var members []value.Value
	switch document := document.(type) {
	case string:
		return value.NewText(at, document)
	case []any:
		for _, elem := range document {
			members = append(members, r.valueOf(elem, at))
		}
		return r.NewSlice(at, members, 0)
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(document)) {
			members = append(members, value.NewText(at, key), r.valueOf(document[key], at))
		}
		object := r.NewMap(at)
		r.Fill(object, members)
		return object
	}
	return &value.Unknown{Origin: at, Why: "it is no text"}
}
