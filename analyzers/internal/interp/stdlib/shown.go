package stdlib

import (
	"go/token"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// showing is one way to turn a composite value into text.
type showing struct {
	// methods are those by which a type gives its own text, in the order they are looked for.
	methods []string
	// isPrinting says that unexported fields are shown, and that only the outermost pointer is followed.
	isPrinting bool
}

var (
	printing = showing{[]string{"Format", "Error", "String"}, true}
	encoding = showing{[]string{"MarshalJSON", "MarshalText"}, false}
	// asGoSyntax is the verb %#v.
	asGoSyntax = showing{[]string{"Format", "GoString"}, true}
)

// shown returns the labels of the parts of v that end up in its text. t is its type, or nil if that is not known.
func (c call) shown(v value.Value, t *value.Type, how showing) []*value.Label {
	if len(c.Labels(v)) == 0 {
		return nil
	}
	s := &show{call: c, showing: how}
	s.content(v, t, 0)
	return s.labels
}

type show struct {
	call
	showing
	labels []*value.Label
}

// maxShownDepth ends the search in a value that holds itself.
const maxShownDepth = 16

// value lets a type give its own text, if it has a method for that.
func (s *show) value(v value.Value, t *value.Type, depth int) {
	for _, method := range s.methods {
		if t == nil || t.Kind == ir.KindInterface || !t.Has(method) && (s.isPrinting || s.Func(ir.BinderKey(t.Named(), method)) == nil) {
			continue
		}
		if method != "Format" && s.Confidential(v) && s.Func(ir.BinderKey(t.Named(), method)) != nil {
			s.labels = value.Union(s.labels, s.Labels(s.describe(plainly, &value.Interface{Origin: s.At, Type: t, Value: v}, method)))
		}
		return
	}
	s.content(v, t, depth)
}

func (s *show) content(v value.Value, t *value.Type, depth int) {
	if depth > maxShownDepth {
		s.labels = value.Union(s.labels, value.Possibly(s.Labels(v)))
		return
	}
	var key, elem *value.Type
	if t != nil {
		key, elem = t.Key, t.Elem
	}
	s.Each(v, func(v value.Value) {
		switch v := v.(type) {
		case *value.Unknown:
			s.unknown(v, t, depth)
		case *value.Interface:
			s.value(v.Value, v.Type, depth)
		case value.Pointer:
			if depth == 0 || !s.isPrinting {
				s.content(s.Load(v.Address), elem, depth+1)
			}
		case *value.Struct:
			s.fields(v, t, depth+1)
		case value.Slice:
			for _, raw := range s.Elems(v) {
				s.value(s.Element(value.Unshuffled(raw)), elem, depth+1)
			}
		case value.Map, *value.Entries:
			for _, entry := range s.Entries(v).List {
				s.value(entry.Key, key, depth+1)
				s.value(entry.Value, elem, depth+1)
			}
		default:
			s.labels = value.Union(s.labels, s.Labels(v))
		}
	})
}

func (s *show) unknown(u *value.Unknown, t *value.Type, depth int) {
	members := &show{call: s.call, showing: s.showing}
	for _, member := range u.May {
		members.content(member, t, depth+1)
	}
	s.labels = value.Union(value.Union(s.labels, s.OwnLabels(u)), value.Possibly(members.labels))
}

func (s *show) fields(v *value.Struct, t *value.Type, depth int) {
	for _, f := range v.Fields {
		switch field := fieldOf(t, f.Name); {
		case t != nil && t.Kind == ir.KindArray:
			s.value(f.Value, t.Elem, depth)
		case s.isPrinting && !token.IsExported(f.Name):
			// Reflection cannot call the methods of such a field.
			s.content(f.Value, field.Type, depth)
		case s.isPrinting || isEncoded(field):
			s.value(f.Value, field.Type, depth)
		}
	}
}

// fieldOf describes a field as far as its struct's type is known.
func fieldOf(t *value.Type, name string) *value.FieldType {
	if t != nil && t.Field(name) != nil {
		return t.Field(name)
	}
	return &value.FieldType{StructField: ir.StructField{Name: name}}
}

func isEncoded(field *value.FieldType) bool {
	return (token.IsExported(field.Name) || field.Embedded) && !strings.Contains(field.Tag, `:"-"`)
}
