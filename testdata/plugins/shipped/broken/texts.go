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
		Description: "Pass a name to `rta store read` for its content. " + // expect: spelling
			"They are those of `region`.", // expect: wording
		Inputs: []plugin.Field{
			{Name: "prefix", Type: plugin.String, Help: "start of the name, unless --all is given"}, // expect: spelling "--all"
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
		"try a shorter --prefix",                                                  // expect: sentences "--prefix"
		req.Surface().CapabilityName("store.status"),                              // expect: naming
		req.Surface().Call("store.read", plugin.Arg{Name: "key", Value: "index"}), // expect: naming
	}
	return nil, view.Errorf("store.failed", "%v", err).WithHint(strings.Join(hints, ", or "))
}
