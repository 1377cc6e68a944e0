package main

import (
	"context"

	"github.com/this-is-tobi/rta/pkg/plugin"
	"github.com/this-is-tobi/rta/pkg/sdk"
	"github.com/this-is-tobi/rta/pkg/view"
)

func main() {
	sdk.Serve(plugin.Plugin{Name: "hive", Summary: "Keep bees", Capabilities: []plugin.Capability{
		{ID: "hive.list", Summary: "One case", Safety: plugin.Read, Run: list, Inputs: []plugin.Field{{Name: "limit", Type: plugin.Int, Help: "the most to list"}}},
	}})
}

func list(_ context.Context, req plugin.Request) (view.View, error) {
	s := req.Surface()
	hint := s.CapabilityName("hive.list") + s.InputName("limit")
	hint += s.CapabilityName("hive.lst") // want `"hive.lst".*the nearest is "hive.list"`
	hint += s.InputName("max")
	return view.Text{Body: hint}, view.Errorf("hive.empty", "hive.empty: hive.list read hive.json and /etc/hive.d").WithHint("try hive.add.")
}
