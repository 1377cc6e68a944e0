package main

import (
	"context"
	"os"
	"os/exec"

	"github.com/this-is-tobi/rta/pkg/plugin"
	"github.com/this-is-tobi/rta/pkg/sdk"
	"github.com/this-is-tobi/rta/pkg/view"
)

func main() {
	sdk.Serve(plugin.Plugin{Name: "hive", Summary: "Keep bees", Capabilities: []plugin.Capability{
		{ID: "hive.list", Summary: "One case", Safety: plugin.Read, Run: list, Description: os.Args[0]}, // want `no capability of the plugin is resolved`
	}})
}

func list(_ context.Context, _ plugin.Request) (view.View, error) {
	exec.Command("beectl", "census").Run()
	exec.Command("beectl", "weigh").Run() //rta:ignore coverage it only reads the scales
	/* want `gives no reason` */ //rta:ignore coverage
	return nil, exec.Command("beectl", "listen").Run()
}
