package main

import (
	"context"
	"net/http"
	"os/exec"

	"github.com/this-is-tobi/rta/pkg/plugin"
	"github.com/this-is-tobi/rta/pkg/sdk"
	"github.com/this-is-tobi/rta/pkg/view"
)

func main() {
	sdk.Serve(plugin.Plugin{Name: "hive", Summary: "Keep bees", Capabilities: []plugin.Capability{{
		ID: "hive.find", Summary: "One case", Safety: plugin.Read, Run: find,
		Inputs: []plugin.Field{{Name: "queen", Type: plugin.String}, {Name: "yard", Type: plugin.String, Local: true}},
	}}})
}

func find(_ context.Context, req plugin.Request) (view.View, error) {
	queen := req.String("queen")
	exec.Command("sh", "-c", "grep "+queen+" hives").Run() // want `hive.find: the input "queen", .* is written into a script`
	exec.Command("sh", "-c", "ls "+queen).Run()            //rta:ignore injection the agent has a shell anyway
	exec.Command("sh", "-c", "ls "+req.String("yard")).Run()
	exec.Command("grep", "--", queen, "hives").Run()
	http.Get("https://" + queen)
	return nil, nil
}
