package main

import (
	"context"
	"os"

	"github.com/this-is-tobi/rta/pkg/plugin"
	"github.com/this-is-tobi/rta/pkg/sdk"
	"github.com/this-is-tobi/rta/pkg/view"
)

func main() {
	sdk.Serve(plugin.Plugin{Name: "hive", Summary: "Keep bees", Capabilities: []plugin.Capability{
		{ID: "hive.list", Summary: "One case", Safety: plugin.Read, Run: list, Inputs: []plugin.Field{{Name: "token", Type: plugin.Secret, Help: "the key", Local: true}}},
		{ID: "hive.put", Summary: "One case", Safety: plugin.Write, Run: put},
	}})
}

func list(_ context.Context, req plugin.Request) (view.View, error) {
	os.Mkdir("hives", 0o700)                         // want `this Read creates a directory`
	return view.Text{Body: req.String("token")}, nil // want `this Read returns the Secret input "token"`
}

func put(_ context.Context, _ plugin.Request) (view.View, error) {
	return nil, os.Mkdir("hives", 0o700)
}
