// Command index has handlers that read the declaration, and call one another through it.
package main

import (
	"context"
	"os"
	"slices"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

var all []plugin.Capability

func init() {
	all = []plugin.Capability{
		fx.Read("aid.index", index),
		fx.Write("aid.batch", batch, fx.Arg("id")), // expect: dryrun@aid.batch
		fx.Write("aid.safe", safe, fx.Arg("id")),
		fx.Write("aid.rm", func(req plugin.Request) error {
			if req.DryRun {
				return nil
			}
			return os.Remove(req.String("path")) // expect: injection
		}, fx.Arg("path")),
	}
}

func index(req plugin.Request) view.View {
	var lines []string
	for _, c := range all {
		var names []string
		for _, f := range c.Inputs {
			if !f.Positional {
				names = append(names, f.Name)
			}
		}
		lines = append(lines, req.Surface().CapabilityWith(c.ID, names...))
	}
	return fx.Say(lines)
}

func batch(req plugin.Request) error {
	_, err := all[3].Run(context.Background(), plugin.NewRequest(map[string]any{"path": req.String("id")}, false, true))
	return err
}

func safe(req plugin.Request) error {
	i := slices.IndexFunc(all, func(c plugin.Capability) bool { return c.ID == "aid.rm" })
	_, err := all[i].Run(context.Background(), req.With(map[string]any{"path": req.String("id")}))
	return err
}

func main() { fx.Serve("aid", all...) }
