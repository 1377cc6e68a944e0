package main

import (
	"context"

	"github.com/this-is-tobi/rta/pkg/plugin"
	"github.com/this-is-tobi/rta/pkg/sdk"
	"github.com/this-is-tobi/rta/pkg/view"
)

func main() {
	sdk.Serve(plugin.Plugin{Name: "hive", Summary: "Keep bees", Capabilities: []plugin.Capability{
		{ID: "hive.list", Summary: "One case", Safety: plugin.Read, Run: idle, Description: "Raise --limit for more.", Inputs: []plugin.Field{{Name: "limit", Type: plugin.Int, Help: "the most to list"}}}, // want `"--limit" is a flag`
		{ID: "hive.count", Summary: "One case", Safety: plugin.Read, Run: idle, Description: "As `wc -l` does."},
	}})
}

func idle(context.Context, plugin.Request) (view.View, error) { return nil, nil }
