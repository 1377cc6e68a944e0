package kit

import (
	"context"
	"slices"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// Handling returns a Write that takes three switches, a word and a list.
func Handling(name string, handle func(plugin.Request)) plugin.Capability {
	return plugin.Capability{
		ID: "p." + name, Summary: "Write files", Safety: plugin.Write,
		Inputs: []plugin.Field{
			{Name: "prefix", Type: plugin.String, Local: true}, {Name: "a", Type: plugin.Bool}, {Name: "b", Type: plugin.Bool}, {Name: "c", Type: plugin.Bool},
			{Name: "pick", Type: plugin.String}, {Name: "names", Type: plugin.StringSlice},
		},
		Run: func(_ context.Context, req plugin.Request) (view.View, error) { handle(req); return nil, nil },
	}
}

// Rehearse makes a dry run of each with every setting of its inputs that the programs can tell apart.
func Rehearse(p plugin.Plugin, marks string) {
	for _, c := range p.Capabilities {
		rehearse(c, marks+"/"+c.ID[len("p."):])
	}
}

func rehearse(c plugin.Capability, prefix string) {
	for _, pick := range []string{"k0", "k1", "k2", "k39", "k299", "other"} {
		for n := range 16 {
			values := map[string]any{"prefix": prefix, "a": n&1 > 0, "b": n&2 > 0, "c": n&4 > 0, "pick": pick, "names": slices.Repeat([]string{"x"}, n&8)}
			c.Run(context.Background(), plugin.NewRequest(values, true, false))
		}
	}
}

func Use(...any) {}
