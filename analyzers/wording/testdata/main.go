package main

import (
	"context"
	"strings"

	"github.com/this-is-tobi/rta/pkg/plugin"
	"github.com/this-is-tobi/rta/pkg/sdk"
	"github.com/this-is-tobi/rta/pkg/view"
)

func main() {
	sdk.Serve(plugin.Plugin{Name: "hive", Summary: "Keep bees", Capabilities: []plugin.Capability{
		{ID: "hive.list", Summary: "One case", Safety: plugin.Read, Run: idle, Description: strings.Repeat("More on bees. ", 60)}, // want `800`
		{ID: "hive.count", Summary: "One case", Safety: plugin.Read, Run: idle, Description: strings.Repeat("More on bees. ", 6)},
	}})
}

func idle(context.Context, plugin.Request) (view.View, error) { return nil, nil }
