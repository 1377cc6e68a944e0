// Conformance is a plugin with the tools that the protocol's conformance suite calls by name.
package main

import (
	"context"

	"github.com/rtakit/rta/sdk"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func main() {
	answer := func(v view.View) plugin.Handler {
		return func(context.Context, plugin.Request) (view.View, error) { return v, nil }
	}
	sdk.Serve(plugin.Plugin{Name: "test", Summary: "Answer the conformance suite", Capabilities: []plugin.Capability{
		{ID: "test.simple.text", Summary: "Answer with text", Safety: plugin.Read, Run: answer(view.Text{Body: "hello"})},
		{ID: "test.error.handling", Summary: "Fail", Safety: plugin.Read, Run: answer(view.Errorf("test.failed", "on purpose"))},
	}})
}
