package stdlib

import (
	"strings"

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
	for _, binder := range c.ActingParts(t) {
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
