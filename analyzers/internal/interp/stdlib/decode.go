package stdlib

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// decode fills the targets of a call that decodes data from outside, and reports whether it is one.
// They can then hold anything, whatever they held before, so what a branch on them leads to is certain.
func (c call) decode(like *value.Unknown) bool {
	targets := c.decodingTargets()
	data, unknown := c.arg(0).(*value.Unknown)
	if c.Exact || len(targets) == 0 || !unknown || data.Approximate || data.Spelled != nil && !isFreeText(data.Spelled) || slices.ContainsFunc(targets, decodesItself) {
		return false
	}
	source := like.Derive()
	source.Approximate, source.Labels = false, value.Except(value.Through(data.Labels, value.Anything), value.Paths)
	for _, target := range targets {
		address := unboxed(target).(value.Pointer).Address
		c.Store(address, c.Split(c.Load(address), func(old value.Value) value.Value { return c.decoded(old, target.(*value.Interface).Type.Elem, source) }))
	}
	// What a target held has no bearing on whether the data is well formed.
	like.Approximate, like.Labels = false, source.Labels
	return true
}

func isFreeText(t *value.Text) bool {
	return len(t.Pieces) == 1 && isHole(t.Pieces[0]) && !value.IsApproximate(t)
}

func (c call) decodingTargets() []value.Value {
	if c.Callee == nil {
		return nil
	}
	switch c.Callee.Key {
	case "encoding/json.Unmarshal", "encoding/json.Decoder.Decode":
		return c.Args[1:]
	case "database/sql.Row.Scan", "database/sql.Rows.Scan":
		return c.Elems(c.arg(1))
	}
	return nil
}

// decodesItself reports whether a target is anything but a plain pointer.
func decodesItself(target value.Value) bool {
	boxed, ok := target.(*value.Interface)
	if !ok {
		return true
	}
	pointer, ok := boxed.Value.(value.Pointer)
	return !ok || pointer.Within != nil || slices.ContainsFunc(boxed.Type.Methods, func(name string) bool { return startsWithAny(name, "Unmarshal", "Scan") })
}

// decoded returns what a variable holds once data is decoded into it.
func (c call) decoded(old value.Value, t *value.Type, source *value.Unknown) value.Value {
	s, isStruct := old.(*value.Struct)
	if old == nil && t != nil && slices.ContainsFunc(t.Fields, func(f value.FieldType) bool { return !isEncoded(&f) }) {
		s, isStruct = &value.Struct{Origin: source.Origin}, true
	}
	if !isStruct || c.hasDecoder(t) {
		u := source.Derive()
		u.Labels = value.Union(u.Labels, c.Labels(old))
		u.Approximate = value.Through(u.Labels, value.Steering) != nil
		c.Havoc(old, source)
		return u
	}
	filled := &value.Struct{Origin: s.Origin, Fields: slices.Clone(s.Fields), Rest: source.Derive()}
	for i, f := range filled.Fields {
		if field := fieldOf(t, f.Name); isEncoded(field) || t == nil || t.Fields == nil {
			filled.Fields[i].Value = c.decoded(f.Value, field.Type, source)
		}
	}
	for i := 0; t != nil && i < len(t.Fields); i++ {
		if field := &t.Fields[i]; !isEncoded(field) {
			filled = filled.With(field.Name, s.Get(field.Name))
		}
	}
	return filled
}

// hasDecoder reports whether a followed type has a method that decodes it, which can set any field.
func (c call) hasDecoder(t *value.Type) bool {
	return t != nil && slices.ContainsFunc([]string{"UnmarshalJSON", "UnmarshalText"}, func(name string) bool { return c.Func(ir.BinderKey(t.Named(), name)) != nil })
}
