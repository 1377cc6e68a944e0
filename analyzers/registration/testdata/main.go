package main

import (
	"context"

	"github.com/this-is-tobi/rta/pkg/plugin"
	"github.com/this-is-tobi/rta/pkg/sdk"
	"github.com/this-is-tobi/rta/pkg/view"
)

func main() {
	sdk.Serve(plugin.Plugin{Name: "hive", Summary: "Keep bees", Capabilities: []plugin.Capability{
		{ID: "hive.list", Summary: "One case", Safety: plugin.Read, Run: idle},
		{ID: "hive.list", Summary: "One case", Safety: plugin.Write, Run: idle}, // want `hive.list`
		{ID: "hive.Count", Summary: "One case", Safety: plugin.Read, Run: idle}, // want `hive.Count`
	}})
}

func idle(context.Context, plugin.Request) (view.View, error) { return nil, nil }
