// Command aliases reaches the SDK through aliases, defined types and generics.
package main

import (
	"context"
	"fmt"
	"os"

	"github.com/this-is-tobi/rta/pkg/plugin"
	"github.com/this-is-tobi/rta/pkg/sdk"
	"github.com/this-is-tobi/rta/pkg/view"
)

type (
	command     = plugin.Capability
	request     = plugin.Request
	own         plugin.Capability
	list[T any] = []T
)

type resource[T fmt.Stringer] struct{ kind T }

func (r resource[T]) remove() command {
	return command(own{
		ID: "alias." + r.kind.String(), Summary: "Remove one", Safety: plugin.Destructive, Run: r.run,
		Description: "It needs --yes.", // expect: spelling "--yes"
	})
}

func (r resource[T]) run(_ context.Context, req request) (view.View, error) {
	name := request.String(req, "name")           // expect: inputs
	return nil, os.Remove(r.kind.String() + name) // expect: dryrun@alias.frame
}

type frame struct{}

func (frame) String() string { return "frame" }

func main() {
	serve := sdk.Serve
	serve(plugin.Plugin{Name: "alias", Summary: "Aliases", Capabilities: list[command]{resource[frame]{}.remove()}})
}
