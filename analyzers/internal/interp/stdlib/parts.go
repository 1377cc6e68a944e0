package stdlib

import (
	"go/token"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp/summary"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// runParts makes the calls that a printer, an encoder or a decoder can make on the elements and fields of its arguments.
// It goes by their types, since a decoder makes those values itself.
func (c call) runParts(given *value.Unknown) {
	var types []*value.Type
	for _, arg := range c.directArguments() {
		c.Each(arg, func(arg value.Value) {
			if boxed, ok := arg.(*value.Interface); ok {
				types = append(types, boxed.Type)
			}
		})
	}
	for _, t := range types {
		c.runPartsOf(t, given)
	}
}

func (c call) runPartsOf(t *value.Type, given *value.Unknown) {
	decodes := strings.Contains(c.Callee.Name, "Unmarshal") || strings.Contains(c.Callee.Name, "Decode")
	for _, binder := range c.actingParts(t) {
		if _, method, _ := ir.CutBinderKey(binder.Key); decodes == strings.HasPrefix(method, "Unmarshal") {
			c.offerMethod(binder, given)
		}
	}
}

// runPrinters makes the calls that printing a value can, where its text is not worked out.
func (c call) runPrinters(v value.Value, t *value.Type) {
	if c.Exact || t == nil {
		return
	}
	given := &value.Unknown{Origin: c.At, Why: "it is being printed"}
	c.runPartsOf(t, given)
	for _, code := range c.CodeIn(v) {
		if boxed, ok := code.(*value.Interface); ok {
			c.runMethods(boxed, given)
		}
	}
}

func (c call) offerMethod(binder *ir.Func, given *value.Unknown) {
	receiver := given.Derive()
	receiver.NonZero = true
	if method, ok := c.Apply(&value.Func{Code: binder}, 1, receiver).(*value.Func); ok {
		c.offer(given, binder.Key, method, given)
	}
}

// actingParts returns the binders of the formatting methods that may act, among the types that t is made of.
func (c call) actingParts(t *value.Type) []*ir.Func {
	binders, known := c.library.parts[t]
	if known {
		return binders
	}
	for i, parts := 0, partsOf(nil, t); i < len(parts); i++ {
		for _, method := range summary.Formatting {
			// The methods of t itself are called on its value.
			binder := c.Func(ir.BinderKey(parts[i].Named(), method))
			if binder != nil && parts[i].Name != "" && parts[i].Named() != t.Named() && c.SummaryOf(binder).Traits&summary.Acts != 0 {
				binders = append(binders, binder)
			}
		}
		parts = partsOf(parts, parts[i])
	}
	c.library.parts[t] = binders
	return binders
}

// partsOf adds to a set the types that reflection reaches in one step from t.
func partsOf(parts []*value.Type, t *value.Type) []*value.Type {
	next := []*value.Type{t.Key, t.Elem}
	for _, field := range t.Fields {
		if token.IsExported(field.Name) || field.Embedded {
			next = append(next, field.Type)
		}
	}
	for _, part := range next {
		if part != nil && !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	return parts
}
