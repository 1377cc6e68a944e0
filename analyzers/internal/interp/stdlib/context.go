package stdlib

import (
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// contextType is that of a context that carries a value, which is how middleware passes a flag or a client on.
// It holds its parent, the key and the value.
const contextType = "valueCtx"

func contextModels() map[string]model {
	all := map[string]model{
		"context.WithValue":                 withValue,
		"context." + contextType + ".Value": contextValue,
		"context.WithoutCancel":             func(c call) value.Value { return c.arg(0) },
	}
	for _, name := range []string{"WithCancel", "WithCancelCause", "WithTimeout", "WithTimeoutCause", "WithDeadline", "WithDeadlineCause"} {
		all["context."+name] = func(c call) value.Value { return value.Tuple{c.arg(0), c.result()} }
	}
	return all
}

func withValue(c call) value.Value {
	t := c.Intern(&value.Type{Type: ir.Type{Package: "context", Name: contextType, Methods: []string{"Deadline", "Done", "Err", "Value"}}})
	return &value.Interface{Origin: c.At, Type: t, Value: &value.Hidden{Origin: c.At, Values: c.Args}}
}

func contextValue(c call) value.Value {
	entry, ok := c.arg(0).(*value.Hidden)
	if !ok {
		return &value.Unknown{Origin: c.At, Why: "it comes from one of several contexts", Approximate: true}
	}
	parent, key, held := entry.Values[0], entry.Values[1], entry.Values[2]
	return c.Branch(c.Equal(key, c.arg(1)), func() value.Value { return held }, func() value.Value {
		return c.Apply(c.Method(parent, ir.NewCallee("context", "Context", "Value"), c.At), 1, c.arg(1))
	})
}
