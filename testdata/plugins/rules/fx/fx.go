// Package fx declares capabilities in few words, so that each case shows only what it is about.
package fx

import (
	"context"
	"fmt"

	"github.com/rtakit/rta/sdk"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// Serve serves the capabilities under a name.
func Serve(name string, all ...plugin.Capability) {
	sdk.Serve(plugin.Plugin{Name: name, Summary: "Cases for one analyzer", Capabilities: all})
}

// Read declares a Read.
func Read(id string, run func(plugin.Request) view.View, inputs ...plugin.Field) plugin.Capability {
	return plugin.Capability{
		ID: id, Summary: "One case", Safety: plugin.Read, Inputs: inputs,
		Run: func(_ context.Context, req plugin.Request) (view.View, error) { return run(req), nil },
	}
}

// Write declares a Write.
func Write(id string, run func(plugin.Request) error, inputs ...plugin.Field) plugin.Capability {
	return plugin.Capability{
		ID: id, Summary: "One case", Safety: plugin.Write, Inputs: inputs,
		Run: func(_ context.Context, req plugin.Request) (view.View, error) { return view.Text{}, run(req) },
	}
}

// Does declares a Read that returns only an error.
func Does(id string, run func(plugin.Request) error, inputs ...plugin.Field) plugin.Capability {
	c := Write(id, run, inputs...)
	c.Safety = plugin.Read
	return c
}

// With adjusts a capability.
func With(c plugin.Capability, change func(*plugin.Capability)) plugin.Capability {
	change(&c)
	return c
}

// In declares an input.
func In(name string, t plugin.FieldType) plugin.Field {
	return plugin.Field{Name: name, Type: t, Help: "an input"}
}

// Arg declares a required positional string.
func Arg(name string) plugin.Field {
	return plugin.Field{Name: name, Type: plugin.String, Help: "an input", Required: true, Positional: true}
}

// Setting declares an input that is the operator's.
func Setting(name string, t plugin.FieldType) plugin.Field {
	return plugin.Field{Name: name, Type: t, Help: "a setting", Local: true}
}

// Say returns the values as text.
func Say(values ...any) view.View { return view.Text{Body: fmt.Sprint(values...)} }

// Nothing is a handler that does nothing.
func Nothing(plugin.Request) error { return nil }
