// The fields that only upstream's SDK has, and the values that only it accepts.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"

	"github.com/this-is-tobi/rta/pkg/plugin"
	"github.com/this-is-tobi/rta/pkg/sdk"
	"github.com/this-is-tobi/rta/pkg/view"
)

func run(_ context.Context, req plugin.Request) (view.View, error) {
	return view.Text{Body: fmt.Sprint(len(req.Values()))}, nil
}

func rings(context.Context, plugin.Request) []string { return []string{"a1"} }

func main() {
	p := plugin.Plugin{Name: "loft", Summary: "Pigeons", Capabilities: []plugin.Capability{{
		ID: "loft.show", Summary: "Show a bird", Safety: plugin.Read, Run: run, Refresh: plugin.PaceRemote, Live: true,
		Inputs: []plugin.Field{
			{Name: "where", Type: plugin.String, Config: "where", Help: "the loft",
				Endpoint: plugin.EndpointURL}, // expect: registration/upstream-endpoint
			{Name: "ring", Type: plugin.String, Help: "its ring", Live: true, Suggest: rings},
			{Name: "mate", Type: plugin.String, Help: "its mate", Live: true},                   // expect: registration/upstream-suggest
			{Name: "all", Type: plugin.Bool, Help: "every bird", Widens: "rings"},               // expect: registration/upstream-sibling
			{Name: "perch", Type: plugin.StringSlice, Help: "the perches", Default: "top"},      // silent: registration
			{Name: "limit", Type: plugin.Int, Help: "the most", Default: json.Number("5")},      // silent: registration
			{Name: "shelf", Type: plugin.StringSlice, Help: "the shelves", Default: "a\u202eb"}, // expect: registration/bidi "\u202e"
		},
		Examples: []plugin.Example{{Title: "One perch", Inputs: map[string]any{"perch": "low"}}},
		Actions:  []plugin.Action{{Key: "s", Label: "again", Target: "loft.show", Source: plugin.ActionRow, Bare: true, Seed: map[string]string{"ring": "Ring"}}},
	}}}
	p.Renamed = map[string]string{"where": "place"} // expect: registration/upstream-renamed
	if len(os.Args) > 9 {
		p.Capabilities = append(p.Capabilities, plugin.Capability{
			ID: "loft.count", Summary: "Count the birds", Safety: plugin.Read, Run: run,
			Flash: true, // expect: registration/upstream-display
		})
	}
	sdk.Serve(p)
}
