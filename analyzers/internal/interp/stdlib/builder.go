package stdlib

import (
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// A strings.Builder or bytes.Buffer is a struct with its text in this field.
const builderText = "text"

func builderModels() map[string]model {
	all := map[string]model{
		"bytes.NewBufferString": func(c call) value.Value { return c.newBuffer(c.arg(0)) },
		"bytes.NewBuffer":       pure(func(c call) value.Value { return c.newBuffer(c.BytesText(c.arg(0), c.At)) }),
		"bytes.Buffer.Bytes": func(c call) value.Value {
			return c.Map(c.built(c.arg(0)), func(text value.Value) value.Value { return c.Bytes(text, c.At) })
		},
		"bytes.Buffer.String":    onFirst(bufferString),
		"strings.Builder.String": func(c call) value.Value { return c.built(c.arg(0)) },
		"io.WriteString":         func(c call) value.Value { return c.writeTo(c.arg(0), c.arg(1)) },
	}
	for _, t := range []string{"strings.Builder.", "bytes.Buffer."} {
		all[t+"Len"] = func(c call) value.Value { return c.Len(c.built(c.arg(0))) }
		all[t+"Grow"] = func(call) value.Value { return nil }
		all[t+"Reset"] = reset
		all[t+"WriteString"] = writer(func(_ call, v value.Value) value.Value { return v })
		all[t+"Write"] = writer(func(c call, v value.Value) value.Value { return c.BytesText(v, c.At) })
		all[t+"WriteByte"] = writer(character(func(n int64) string { return string([]byte{byte(n)}) }))
		all[t+"WriteRune"] = writer(character(func(n int64) string { return string(rune(n)) }))
	}
	return all
}

func bufferString(c call) value.Value {
	if c.arg(0) == nil {
		return c.text("<nil>")
	}
	return c.built(c.arg(0))
}

func (c call) newBuffer(text value.Value) value.Value {
	return c.NewPointer(&value.Struct{Origin: c.At, Fields: []value.Field{{Name: builderText, Value: text}}}, c.At)
}

func (c call) built(builder value.Value) value.Value {
	return c.Map(c.Deref(builder, c.At), func(content value.Value) value.Value {
		if u, ok := content.(*value.Unknown); ok {
			return u.Elem()
		}
		return c.Field(content, builderText)
	})
}

func character(encode func(int64) string) func(call, value.Value) value.Value {
	return func(c call, v value.Value) value.Value {
		if n, known := value.AsInt(v); known {
			return c.text(encode(n))
		}
		return c.PartOfText(c.At, v)
	}
}

func writer(asText func(call, value.Value) value.Value) model {
	return func(c call) value.Value {
		return c.write(c.arg(0), c.Map(c.arg(1), func(v value.Value) value.Value { return asText(c, v) }))
	}
}

func (c call) write(builder, text value.Value) value.Value {
	if u, lent := c.Deref(builder, c.At).(*value.Unknown); lent {
		// Another writer may hold it and add to it still.
		u.Labels = value.Union(u.Labels, c.Labels(text))
	} else {
		c.Assign(c.FieldAddress(builder, builderText, c.At), c.Concat(c.At, c.built(builder), text), c.At)
	}
	if c.Results == 2 {
		return value.Tuple{c.Len(text), nil}
	}
	return nil
}

// reset leaves a builder that is lent as it is, since another writer may add to it still.
func reset(c call) value.Value {
	if u, lent := c.Deref(c.arg(0), c.At).(*value.Unknown); lent {
		u.Labels = value.Possibly(u.Labels)
	} else {
		c.Assign(c.arg(0), nil, c.At)
	}
	return nil
}

// writeTo writes to an io.Writer: exactly, if that is a builder or followed code.
func (c call) writeTo(w, text value.Value) value.Value {
	return c.Split(w, func(w value.Value) value.Value {
		switch boxed, known := w.(*value.Interface); {
		case known && (boxed.Type.ID == "*strings.Builder" || boxed.Type.ID == "*bytes.Buffer"):
			return c.write(boxed.Value, text)
		case known && c.Func(ir.BinderKey(boxed.Type.Named(), "Write")) != nil:
			bytes := c.Map(text, func(text value.Value) value.Value { return c.Bytes(text, c.At) })
			return c.Apply(c.Method(boxed, ir.NewCallee("io", "Writer", "Write"), c.At), 2, bytes)
		}
		writing := c.with([]value.Value{w, text})
		if c.Callee.Type != "" {
			writing.Callee = ir.NewCallee("io", "", "WriteString")
		}
		return writing.external()
	})
}
