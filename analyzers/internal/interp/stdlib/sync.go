package stdlib

import (
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

func syncModels() map[string]model {
	spawn := func(c call) value.Value {
		c.Concurrently(func() value.Value { return c.Apply(c.arg(1), 0) })
		return nil
	}
	all := map[string]model{
		"sync.Once.Do":                        doOnce,
		"sync.OnceFunc":                       onceFunc(0),
		"sync.OnceValue":                      onceFunc(1),
		"sync.OnceValues":                     onceFunc(2),
		"sync.WaitGroup.Go":                   spawn,
		"golang.org/x/sync/errgroup.Group.Go": spawn,
		"context.WithValue":                   withValue,
		"context." + contextType + ".Value":   contextValue,
	}
	for _, name := range []string{"WithCancel", "WithCancelCause", "WithTimeout", "WithTimeoutCause", "WithDeadline", "WithDeadlineCause"} {
		all["context."+name] = func(c call) value.Value { return value.Tuple{c.arg(0), value.Nth(c.unread(), 1)} }
	}
	all["context.WithoutCancel"] = func(c call) value.Value { return c.arg(0) }
	return all
}

func doOnce(c call) value.Value {
	done := c.FieldAddress(c.arg(0), "done", c.At)
	c.either(c.IsZero(c.Deref(done, c.At)), func() {
		c.Assign(done, c.boolean(true), c.At)
		c.Apply(c.arg(1), 0)
	})
	return nil
}

func onceFunc(results int) model {
	type memo = value.Opaque[value.Value]
	return func(c call) value.Value {
		kept := c.New(nil)
		return &value.Func{Origin: c.At, Native: func([]value.Value) value.Value {
			return c.Split(c.Cell(kept), func(earlier value.Value) value.Value {
				if earlier, ok := earlier.(*memo); ok {
					return earlier.Data
				}
				answer := c.Apply(c.arg(0), results)
				c.SetCell(kept, &memo{Data: answer})
				return answer
			})
		}}
	}
}

// contextType is that of a context that carries a value, which is how middleware passes a flag or a client on.
const contextType = "valueCtx"

type contextEntry struct{ parent, key, value value.Value }

func withValue(c call) value.Value {
	t := c.Intern(&value.Type{Type: ir.Type{Package: "context", Name: contextType, Methods: []string{"Deadline", "Done", "Err", "Value"}}})
	entry := &value.Opaque[contextEntry]{Origin: c.At, Data: contextEntry{c.arg(0), c.arg(1), c.arg(2)}}
	return &value.Interface{Origin: c.At, Type: t, Value: entry}
}

func contextValue(c call) value.Value {
	entry, ok := c.arg(0).(*value.Opaque[contextEntry])
	if !ok {
		return c.unread()
	}
	return c.Branch(c.Equal(entry.Data.key, c.arg(1)),
		func() value.Value { return entry.Data.value },
		func() value.Value {
			return c.Apply(c.Method(entry.Data.parent, ir.NewCallee("context", "Context", "Value"), c.At), 1, c.arg(1))
		})
}
