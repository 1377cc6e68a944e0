package arguments

import (
	"strings"

	"github.com/rtakit/rta/analyzers/internal/frameworks/mcp/schema"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// encodes stands in for the functions that turn all the arguments into JSON, or into a Go value.
func (a *adapter) encodes(c *interp.Call) (value.Value, bool) {
	name, pkg := c.Callee.Name, c.Callee.Package
	isJSON := strings.HasSuffix(pkg, "/json") || strings.HasSuffix(pkg, "/json/v2")
	switch {
	case name == "BindArguments" && sdkpath.IsMCP(pkg) && a.isAll(a.Field(a.Field(c.Args[0], "Params"), "Arguments")):
		return a.decode(c, c.Args[1], "json")
	case len(c.Args) == 0 || !a.isAll(c.Args[0]):
	case isJSON && name == "Marshal":
		return value.Tuple{a.all, nil}, true
	case c.Callee.Key == "bytes.NewReader", c.Callee.Key == "bytes.TrimSpace", c.Callee.Key == "maps.Clone", isJSON && name == "NewDecoder":
		return a.all, true
	case isJSON && (name == "Unmarshal" || name == "Decode") && len(c.Args) > 1:
		return a.decode(c, c.Args[1], "json")
	case strings.Contains(pkg, "/mapstructure") && c.Callee.Type == "" && strings.HasSuffix(name, "Decode"):
		return a.decode(c, c.Args[1], "mapstructure")
	}
	return nil, false
}

// isAll reports whether v is the arguments, or on some paths a constant such as "{}" that stands in for none.
func (a *adapter) isAll(v value.Value) bool {
	all, other := false, false
	var visit func(value.Value)
	visit = func(v value.Value) {
		u, _ := v.(*value.Unknown)
		switch boxed, isBoxed := v.(*value.Interface); {
		case isBoxed:
			a.Each(boxed.Value, visit)
		case u == a.all:
			all = true
		case !a.isEmpty(v):
			other = true
		}
	}
	a.Each(v, visit)
	return all && !other
}

func (a *adapter) isEmpty(v value.Value) bool {
	switch v.(type) {
	case value.Map:
		return a.Entries(v).Exact() && len(a.Entries(v).List) == 0
	case value.Slice, *value.Unknown:
		text, known := value.AsString(a.BytesText(v, a.At()))
		return known && (text == "{}" || text == "null")
	}
	return v == nil
}

func (a *adapter) decode(c *interp.Call, target value.Value, encoding string) (value.Value, bool) {
	boxed, ok := a.Resolve(target).(*value.Interface)
	if !ok || boxed.Type.Kind != ir.KindPointer || boxed.Type.Has("UnmarshalJSON") && !a.Follows(boxed.Type.Elem.Package) {
		a.Trace().ReadsAny = true
		a.Havoc(target, a.someArgument(c.At))
	} else {
		a.Assign(boxed.Value, a.over(a.Deref(boxed.Value, c.At), a.decoded(boxed.Type.Elem, encoding, c.At)), c.At)
	}
	return &value.Unknown{Origin: c.At, Why: "the arguments may be malformed", Closed: true}, true
}

// over returns a decoded struct with the fields of the earlier value that no argument fills.
func (a *adapter) over(earlier, decoded value.Value) value.Value {
	s, isStruct := decoded.(*value.Struct)
	before, wasFilled := a.Flatten(earlier).(*value.Struct)
	if !isStruct || !wasFilled {
		return decoded
	}
	for _, field := range before.Fields {
		if s.Get(field.Name) == nil {
			s = s.With(field.Name, field.Value)
		}
	}
	return s
}

// unmarshalled returns the arguments as a value of a type that decodes itself, if that is what t is.
func (a *adapter) unmarshalled(t *value.Type, at value.Origin) (value.Value, bool) {
	binder := a.Func(ir.BinderKey(t.Named(), "UnmarshalJSON"))
	if binder == nil {
		return nil, false
	}
	target := a.NewPointer(nil, at)
	method := a.Apply(&value.Func{Code: binder, TypeArgs: t.Args}, []value.Value{target}, 1, at.At)
	a.Apply(method, []value.Value{a.all}, 1, at.At)
	return a.Deref(target, at), true
}

// decoded returns the arguments as a value of type t.
func (a *adapter) decoded(t *value.Type, encoding string, at value.Origin) value.Value {
	if t.Kind == ir.KindPointer {
		return a.NewPointer(a.decoded(t.Elem, encoding, at), at)
	}
	if encoding == "json" {
		if v, decodesItself := a.unmarshalled(t, at); decodesItself {
			return v
		}
	}
	if t.Kind == ir.KindInterface || t.Kind == ir.KindMap && t.Elem.Kind == ir.KindInterface || interp.IsBytes(t) {
		return a.all
	}
	members, complete := schema.Members(t, encoding)
	s := &value.Struct{Origin: value.Origin{At: new(ir.Site)}}
	a.lots[s.At] = true
	if !complete {
		a.Trace().ReadsAny, s.Rest = true, a.someArgument(at)
	}
	for _, m := range members {
		s = a.withMember(s, m.Within, m.Name, a.member(m, at))
	}
	return s
}

func (a *adapter) withMember(s *value.Struct, within []*value.FieldType, name string, v value.Value) *value.Struct {
	if len(within) == 0 {
		return s.With(name, v)
	}
	embedded := s.Get(within[0].Name)
	if pointer, ok := embedded.(value.Pointer); ok {
		embedded = a.Load(pointer.Address)
	}
	inner, started := embedded.(*value.Struct)
	if !started {
		inner = &value.Struct{Origin: s.Origin}
	}
	if inner = a.withMember(inner, within[1:], name, v); within[0].Type.Kind == ir.KindPointer {
		return s.With(within[0].Name, a.NewPointer(inner, s.Origin))
	}
	return s.With(within[0].Name, inner)
}
