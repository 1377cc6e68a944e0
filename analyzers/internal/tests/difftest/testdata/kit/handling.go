package kit

import (
	"context"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// Handling returns a plugin of one Write, which takes three switches.
func Handling(handle func(plugin.Request)) plugin.Plugin {
	return plugin.Plugin{Name: "p", Summary: "One case", Capabilities: []plugin.Capability{{
		ID: "p.put", Summary: "Write files", Safety: plugin.Write,
		Inputs: []plugin.Field{
			{Name: "prefix", Type: plugin.String}, {Name: "a", Type: plugin.Bool}, {Name: "b", Type: plugin.Bool}, {Name: "c", Type: plugin.Bool},
		},
		Run: func(_ context.Context, req plugin.Request) (view.View, error) { handle(req); return nil, nil },
	}}}
}

// Rehearse makes a dry run of such a plugin with every setting of its switches.
func Rehearse(p plugin.Plugin, prefix string) {
	for n := range 8 {
		values := map[string]any{"prefix": prefix, "a": n&1 > 0, "b": n&2 > 0, "c": n&4 > 0}
		p.Capabilities[0].Run(context.Background(), plugin.NewRequest(values, true, false))
	}
}

func Use(...any) {}
