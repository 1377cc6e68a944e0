package main

import (
	"context"
	"os/exec"

	"github.com/this-is-tobi/rta/pkg/plugin"
	"github.com/this-is-tobi/rta/pkg/sdk"
	"github.com/this-is-tobi/rta/pkg/view"
)

func main() {
	sdk.Serve(plugin.Plugin{Name: "hive", Summary: "Keep bees", Capabilities: []plugin.Capability{
		{ID: "hive.list", Summary: "One case", Safety: plugin.Read, Run: list, Inputs: []plugin.Field{{Name: "limit", Type: plugin.Int, Help: "the most to list"}}},
	}})
}

func list(_ context.Context, _ plugin.Request) (view.View, error) {
	_ = exec.Command("sh", "-c", "ls --all")
	_ = view.Errorf("hive.stale", "%s", shownAndRun())
	return view.Text{Body: "raise --limit for more"}, nil // want `"--limit" is a flag`
}
