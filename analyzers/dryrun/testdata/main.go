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
		{ID: "hive.rm", Summary: "One case", Safety: plugin.Destructive, Run: remove},
	}})
}

func remove(_ context.Context, req plugin.Request) (view.View, error) {
	os.Remove("a")    // want `hive.rm: even in a dry run, the handler removes a file`
	os.Remove("lock") //rta:ignore dryrun it is left from a crash
	exec.Command("feederctl", "restart").Run()
	if req.DryRun {
		return nil, nil
	}
	return nil, os.Remove("b")
}
