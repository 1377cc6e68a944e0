package main

import (
	"context"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func texts() []plugin.Capability {
	return []plugin.Capability{{
		ID: "store.list", Summary: "List the objects", Safety: plugin.Read, Run: list,
		Description: "Pass a name to store.read for its content. " +
			"They are those of the region that the operator chose.",
		Inputs: []plugin.Field{
			{Name: "prefix", Type: plugin.String, Help: "start of the name"},
			{Name: "region", Type: plugin.String, Help: "where the store is", Local: true},
		},
	}}
}

func list(ctx context.Context, req plugin.Request) (view.View, error) {
	objects, err := get("region", "prefix")(ctx, req)
	if err == nil {
		return objects, nil
	}
	hints := []string{
		"try a shorter value in " + req.Surface().InputName("prefix"),
		req.Surface().CapabilityName("store.overview"),
		req.Surface().Call("store.read", plugin.Arg{Name: "key", Value: "index", Positional: true}),
	}
	return nil, view.Errorf("store.failed", "%v", err).WithHint(strings.Join(hints, ", or "))
}
