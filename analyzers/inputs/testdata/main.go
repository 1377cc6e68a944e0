package main

import (
	"context"

	"github.com/this-is-tobi/rta/pkg/plugin"
	"github.com/this-is-tobi/rta/pkg/sdk"
	"github.com/this-is-tobi/rta/pkg/view"
)

func main() {
	sdk.Serve(plugin.Plugin{Name: "hive", Summary: "Keep bees", Capabilities: []plugin.Capability{
		{ID: "hive.list", Summary: "One case", Safety: plugin.Read, Run: list, Inputs: []plugin.Field{{Name: "limit", Type: plugin.Int, Help: "the most to list"}}},
		{ID: "hive.count", Summary: "One case", Safety: plugin.Read, Run: idle, Inputs: []plugin.Field{{Name: "most", Type: plugin.Int, Help: "the most to list"}}},
	}})
}

func list(_ context.Context, req plugin.Request) (view.View, error) {
	_ = req.Int("limit")
	_ = req.Int("limt")   // want `"limt" is read but not declared`
	_ = req.Bool("limit") // want `read it with Int`
	return nil, nil
}

func idle(context.Context, plugin.Request) (view.View, error) { return nil, nil }
