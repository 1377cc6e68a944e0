package rta

import (
	"fmt"
	"go/token"
	"reflect"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/sdk/plugin"
)

// decoding is the filling of a struct from a request's inputs.
type decoding struct {
	*adapter
	call    *interp.Call
	request value.Value
	// tagKey is that of the library which is given the request's Values, or "" for Request.Decode.
	tagKey string
}

// decode stands in for Request.Decode.
func (r *adapter) decode(c *interp.Call) value.Value {
	target, isKnown := c.Resolve(c.Args[1]).(*value.Interface)
	switch {
	case isKnown && (target.Type.Kind != ir.KindPointer || target.Type.Elem.Kind != ir.KindStruct):
		r.Suspect(effects.CannotDecode, c.At, "its target does not point to a struct; pass the address of one", true)
	case !decoding{r, c, c.Args[0], ""}.into(c.Args[1]):
		r.Trace().ReadsAny = true
		c.Havoc(c.Args[1], r.anyInput(c))
	}
	return c.Unknown(c.At)
}

// tagKeyOf returns the struct tag by which a function decodes, or "".
func tagKeyOf(callee *ir.Callee) string {
	switch {
	case callee.Key == "encoding/json.Unmarshal":
		return "json"
	case strings.Contains(callee.Package, "/mapstructure") && callee.Type == "" && callee.Name == "Decode":
		return "mapstructure"
	}
	return ""
}

// decodeValues stands in for a library that decodes the request's Values, as they are or after encoding them.
func (r *adapter) decodeValues(c *interp.Call) (value.Value, bool) {
	data := c.Resolve(c.Args[0])
	if u, ok := data.(*value.Unknown); ok && u.Source != nil && strings.HasPrefix(u.Source.Callee.Key, "encoding/json.Marshal") {
		data = c.Resolve(u.Source.Args[0])
	}
	if boxed, ok := data.(*value.Interface); ok {
		data = boxed.Value
	}
	values, ok := data.(value.Map)
	if !ok || r.undecoded[values.Cell] == nil || !(decoding{r, c, r.undecoded[values.Cell], tagKeyOf(c.Callee)}).into(c.Args[1]) {
		return nil, false
	}
	delete(r.undecoded, values.Cell)
	return c.Unknown(c.At), true
}

// into fills what a target points to, and reports whether that is a struct whose fields are known.
func (d decoding) into(target value.Value) bool {
	boxed, ok := d.Resolve(target).(*value.Interface)
	if !ok || boxed.Type.Kind != ir.KindPointer || boxed.Type.Elem.Fields == nil || boxed.Type.Has("UnmarshalJSON") {
		return false
	}
	d.fill(boxed.Value, boxed.Type.Elem)
	return true
}

func (d decoding) fill(pointer value.Value, t *value.Type) {
	for _, f := range t.Fields {
		address := d.FieldAddress(pointer, f.Name, d.call.At)
		name, takesOne := d.inputFor(f)
		switch accessor := d.accessorFor(f.Type); {
		case f.Embedded && f.Type.Kind == ir.KindStruct && (d.tagKey != "" || reflect.StructTag(f.Tag).Get("rta") == ""):
			d.Trace().ReadsAny = d.Trace().ReadsAny || f.Type.Fields == nil
			d.fill(address, f.Type)
		case !takesOne:
		case d.tagKey == "" && refusal(f, name, accessor) != "":
			d.Suspect(effects.CannotDecode, d.call.At, refusal(f, name, accessor), true)
		case accessor == "":
			d.Trace().ReadsAny = true
			d.Assign(address, d.anyInput(d.call), d.call.At)
		default:
			d.Assign(address, d.valueOf(f, name, accessor, d.Deref(address, d.call.At)), d.call.At)
		}
	}
}

// refusal returns why Request.Decode refuses a field, or "".
func refusal(f value.FieldType, name, accessor string) string {
	switch {
	case !token.IsExported(f.Name):
		return fmt.Sprintf("the field %s has a tag but is not exported; export it", f.Name)
	case name == "dry-run":
		return fmt.Sprintf("the field %s names no input; read req.DryRun", f.Name)
	case accessor == "":
		return fmt.Sprintf("no input has the type of the field %s; tag it `rta:\"-\"`", f.Name)
	}
	return ""
}

// inputFor returns the name of the input that a field takes. Libraries ignore case.
func (d decoding) inputFor(f value.FieldType) (name string, ok bool) {
	if d.tagKey == "" {
		return plugin.InputFor(f.Name, f.Tag)
	}
	if name, _, _ = strings.Cut(reflect.StructTag(f.Tag).Get(d.tagKey), ","); name == "" {
		name = f.Name
	}
	return strings.ToLower(name), name != "-" && token.IsExported(f.Name)
}

// accessorFor returns the method of Request that reads the inputs which a type can hold, or "".
func (d decoding) accessorFor(t *value.Type) string {
	switch {
	case t.Named() == "time.Duration" && d.tagKey == "" && t.Kind == ir.KindInt:
		return "Duration"
	case d.tagKey != "" && t.Has("UnmarshalJSON", "UnmarshalText"):
		return ""
	case t.Kind == ir.KindPointer && t.Elem.Kind != ir.KindPointer:
		return d.accessorFor(t.Elem)
	case t.Kind == ir.KindSlice && t.Elem.Kind == ir.KindString:
		return "StringSlice"
	}
	return map[ir.Kind]string{ir.KindString: "String", ir.KindBool: "Bool", ir.KindInt: "Int", ir.KindUint: "Int", ir.KindFloat: "Float"}[t.Kind]
}

// valueOf reads the input of a field, which keeps its old value if that is absent.
func (d decoding) valueOf(f value.FieldType, name, accessor string, old value.Value) value.Value {
	v, outcome := d.lookUp(d.call, accessor, d.Field(d.request, requestAdded), name)
	if outcome == effects.Undeclared && d.tagKey != "" && reflect.StructTag(f.Tag).Get(d.tagKey) == "" {
		// Nothing says that such a field is meant for an input.
		return old
	}
	d.ReadsInput(effects.Read{Origin: d.call.At, Name: name, Accessor: accessor, Outcome: outcome, Field: f.Name})
	switch {
	case v == nil:
		return old
	case f.Type.Kind == ir.KindPointer:
		return d.Choose(d.NewDecision(false), d.NewPointer(v, d.call.At), old)
	case value.Same(old, nil):
		return v
	}
	return d.Choose(d.NewDecision(false), v, old)
}
