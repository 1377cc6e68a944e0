// Command unknown declares from what cannot be known without running it.
package main

import (
	"context"
	"encoding/json"
	"os"

	"github.com/this-is-tobi/rta/pkg/plugin"
	"github.com/this-is-tobi/rta/pkg/sdk"
	"github.com/this-is-tobi/rta/pkg/view"
)

func idle(context.Context, plugin.Request) (view.View, error) { return nil, nil }

func main() {
	var inputs []plugin.Field
	text, _ := os.ReadFile("inputs.json")
	json.Unmarshal(text, &inputs)
	var unsorted []string
	for name := range map[string]bool{"a": true, "b": true} {
		unsorted = append(unsorted, name)
	}
	either := plugin.Capability{ID: "unknown.either", Summary: "One case", Safety: plugin.Write, Run: idle}
	if len(os.Args) > 1 {
		either.HumanOnly = true
	} else {
		either.NeedsGrant = true
	}
	sdk.Serve(plugin.Plugin{Name: "unknown", Summary: "Unknowns", Capabilities: []plugin.Capability{
		either,
		{ID: "unknown.summary", Summary: os.Args[0], Safety: plugin.Read, Run: idle},
		{ID: "unknown.inputs", Summary: "One case", Safety: plugin.Write, Scope: "key", Inputs: inputs,
			Run: func(_ context.Context, req plugin.Request) (view.View, error) {
				return view.Text{Body: req.String("key")}, nil
			}},
		{ID: "unknown.order", Summary: "One case", Safety: plugin.Read, Run: idle,
			Inputs: []plugin.Field{{Name: "kind", Type: plugin.String, Help: "which", Options: unsorted[:1], Default: "b"}}},
		{ID: "unknown.partly", Summary: "One case", Safety: plugin.Read, Run: idle,
			Description: os.Args[0] + " takes --limit."}, // expect: spelling "--limit"
	}})
}
