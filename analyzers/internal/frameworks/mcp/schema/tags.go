package schema

import (
	"cmp"
	"go/token"
	"reflect"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Member is a field of a struct as an encoding sees it.
type Member struct {
	*value.FieldType
	// Key is its name in the encoding, and Optional says that it is left out when empty.
	Key      string
	Optional bool
	// Within lists the embedded structs that lead to it.
	Within []*value.FieldType
}

// Pointee returns what t points to, and t itself if it is no pointer.
func Pointee(t *value.Type) *value.Type {
	if t.Kind == ir.KindPointer {
		return t.Elem
	}
	return t
}

// Members returns the fields of a struct type by the tags of one encoding. complete is false if some are of a package that is not followed.
func Members(t *value.Type, encoding string) (members []Member, complete bool) {
	return membersWithin(t, encoding, nil)
}

func membersWithin(t *value.Type, encoding string, within []*value.FieldType) (members []Member, complete bool) {
	complete = t.Kind == ir.KindStruct && (t.Fields != nil || t.Size == 0) && len(within) < maxIndirections
	for i := 0; i < len(t.Fields) && len(within) < maxIndirections; i++ {
		field := &t.Fields[i]
		tag := reflect.StructTag(field.Tag).Get(encoding)
		key, options, _ := strings.Cut(tag, ",")
		switch {
		case tag == "-":
		case field.Embedded && key == "" && Pointee(field.Type).Kind == ir.KindStruct:
			promoted, all := membersWithin(Pointee(field.Type), encoding, append(slices.Clip(within), field))
			members, complete = append(members, promoted...), complete && all
		case token.IsExported(field.Name):
			members = append(members, Member{field, cmp.Or(key, field.Name), strings.Contains(options, "omit"), within})
		}
	}
	return members, complete
}

// TypeOf returns the type of JSON Schema that a Go type is decoded from, or "" if that may be any.
func TypeOf(t *value.Type) string {
	if t.Has("UnmarshalJSON", "UnmarshalText") || t.Package != "" && t.Fields == nil && t.Kind == ir.KindStruct {
		return ""
	}
	switch t.Kind {
	case ir.KindPointer:
		return TypeOf(t.Elem)
	case ir.KindString:
		return "string"
	case ir.KindBool:
		return "boolean"
	case ir.KindInt, ir.KindUint:
		return "integer"
	case ir.KindFloat:
		return "number"
	case ir.KindMap, ir.KindStruct:
		return "object"
	case ir.KindSlice, ir.KindArray:
		if t.Elem.ID != "uint8" {
			return "array"
		}
	}
	return ""
}

// For returns a pointer to the schema that the SDKs infer from a type. The program may go on to edit it.
func (r Reader) For(t *value.Type, at value.Origin) value.Value {
	members, complete := Members(Pointee(t), "json")
	if !complete && t.Kind != ir.KindInterface {
		return &value.Unknown{Origin: at, Why: "the fields of " + t.ID + " are not all known", NonZero: true}
	}
	var properties, required []value.Value
	for _, m := range members {
		written := value.Origin{At: &m.Site, Stack: &value.Stack{Site: at.At, Caller: at.Stack}}.Or(at)
		property, isRequired := r.property(m, written)
		if properties = append(properties, value.NewText(written, m.Key), property); isRequired {
			required = append(required, value.NewText(written, m.Key))
		}
	}
	byName := r.NewMap(at)
	r.Fill(byName, properties)
	return r.NewPointer(typed("object", at).With("Properties", byName).With("Required", r.NewSlice(at, required, 0)), at)
}

func typed(name string, at value.Origin) *value.Struct {
	return (&value.Struct{Origin: at}).With("Type", value.NewText(at, name))
}

// property reads both styles of the jsonschema tag: a description, or a list of keywords.
func (r Reader) property(m Member, at value.Origin) (schema value.Value, required bool) {
	tags, s := reflect.StructTag(m.Tag), typed(TypeOf(m.Type), at)
	if list := Pointee(m.Type); TypeOf(list) == "array" {
		s = s.With("Items", r.NewPointer(typed(TypeOf(list.Elem), at), at))
	}
	description, required := tags.Get("jsonschema"), !m.Optional
	if first, _, _ := strings.Cut(description, ","); first == "required" || strings.Contains(first, "=") && !strings.Contains(first[:strings.IndexByte(first, '=')], " ") {
		keywords := keywordsOf(description)
		var options []value.Value
		for _, option := range keywords["enum"] {
			options = append(options, value.NewText(at, option))
		}
		s = s.With("Enum", r.NewSlice(at, options, 0))
		description, required = strings.Join(keywords["description"], ""), required || keywords["required"] != nil
	}
	return r.NewPointer(s.With("Description", value.NewText(at, cmp.Or(tags.Get("jsonschema_description"), description))), at), required
}

func keywordsOf(tag string) map[string][]string {
	const escapedComma = "\x00"
	keywords := map[string][]string{}
	for item := range strings.SplitSeq(strings.ReplaceAll(tag, `\,`, escapedComma), ",") {
		keyword, text, _ := strings.Cut(item, "=")
		keywords[keyword] = append(keywords[keyword], strings.ReplaceAll(text, escapedComma, ","))
	}
	return keywords
}
