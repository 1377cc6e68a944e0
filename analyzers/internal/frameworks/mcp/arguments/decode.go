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

func (a *adapter) isAll(v value.Value) bool {
	v = a.Resolve(v)
	if boxed, ok := v.(*value.Interface); ok {
		v = a.Resolve(boxed.Value)
	}
	return v == value.Value(a.all)
}

func (a *adapter) decode(c *interp.Call, target value.Value, encoding string) (value.Value, bool) {
	boxed, ok := a.Resolve(target).(*value.Interface)
	if !ok || boxed.Type.Kind != ir.KindPointer || boxed.Type.Has("UnmarshalJSON") {
		a.Trace().ReadsAny = true
		a.Havoc(target, a.someArgument(c.At))
	} else {
		a.Assign(boxed.Value, a.decoded(boxed.Type.Elem, encoding, c.At), c.At)
	}
	return &value.Unknown{Origin: c.At, Why: "the arguments may be malformed", Closed: true}, true
}

// decoded returns the arguments as a value of type t.
func (a *adapter) decoded(t *value.Type, encoding string, at value.Origin) value.Value {
	if t.Kind == ir.KindPointer {
		return a.NewPointer(a.decoded(t.Elem, encoding, at), at)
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
