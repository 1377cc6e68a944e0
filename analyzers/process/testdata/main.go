package main

import (
	"context"
	"fmt"
	"os"

	"github.com/this-is-tobi/rta/pkg/plugin"
	"github.com/this-is-tobi/rta/pkg/sdk"
	"github.com/this-is-tobi/rta/pkg/view"
)

func main() {
	sdk.Serve(plugin.Plugin{Name: "hive", Summary: "Keep bees", Capabilities: []plugin.Capability{
		{ID: "hive.list", Summary: "One case", Safety: plugin.Read, Run: list},
	}})
}

func list(_ context.Context, _ plugin.Request) (view.View, error) {
	fmt.Println(os.Getenv("HOME"))
	if os.Getenv("HIVE_URL") == "" { // want `"HIVE_URL" is never set`
		os.Exit(1) // want `os.Exit ends the one process`
	}
	return nil, nil
}
