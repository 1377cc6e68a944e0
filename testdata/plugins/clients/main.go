// Command clients makes calls on real client libraries without looking at the dry-run flag. It is only ever type-checked.
package main

import (
	"context"
	"slices"

	"github.com/this-is-tobi/rta/pkg/plugin"
	"github.com/this-is-tobi/rta/pkg/sdk"
	"github.com/this-is-tobi/rta/pkg/view"
)

func main() {
	all := slices.Concat(minioCases(), s3Cases(), vaultCases(), pgxCases(), redisCases(), etcdCases(), kubeCases())
	sdk.Serve(plugin.Plugin{Name: "real", Summary: "Calls on real clients", Capabilities: all})
}

// with returns a function that declares a Write, whose handler connects and then uses the client.
func with[C any](connect func(context.Context) (C, error)) func(string, func(context.Context, plugin.Request, C)) plugin.Capability {
	return func(id string, use func(context.Context, plugin.Request, C)) plugin.Capability {
		return plugin.Capability{ID: id, Summary: "One case", Safety: plugin.Write,
			Run: func(ctx context.Context, req plugin.Request) (view.View, error) {
				client, err := connect(ctx)
				if err == nil {
					use(ctx, req, client)
				}
				return view.Text{}, err
			}}
	}
}
