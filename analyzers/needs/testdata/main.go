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
	exec.Command("kubectl", "version").Run() // one note, with the handler's
	sdk.Serve(plugin.Plugin{Name: "hive", Summary: "Keep bees", Capabilities: []plugin.Capability{
		{ID: "hive.list", Summary: "One case", Safety: plugin.Read, Run: list},
	}})
}

func list(_ context.Context, _ plugin.Request) (view.View, error) {
	os.ReadFile(os.Getenv("HOME") + "/.hive")
	os.ReadFile(os.Getenv("HOME") + "/.ssh/known_hosts") // want `add plugin.NeedSSH to Needs`
	return nil, exec.Command("kubectl", "get", "pods").Run()
}
