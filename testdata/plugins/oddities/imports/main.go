// Command imports renames the SDK's packages, and imports one with a dot.
package main

import (
	"context"
	system "os"

	. "github.com/this-is-tobi/rta/pkg/plugin"
	host "github.com/this-is-tobi/rta/pkg/sdk"
	v "github.com/this-is-tobi/rta/pkg/view"
)

func main() {
	host.Serve(Plugin{Name: "dot", Summary: "Imports", Capabilities: []Capability{{
		ID: "dot.list", Summary: "List them", Safety: Read, Run: list,
		Description: "Raise --limit, or give --all.", // expect: spelling "--limit" spelling "--all"
		Inputs:      []Field{{Name: "limit", Type: Int, Help: "how many"}, {Name: "all", Type: Bool, Help: "every one"}},
	}}})
}

func list(_ context.Context, req Request) (v.View, error) {
	system.Getenv("DOT_HOME") // expect: process
	return v.Text{Body: AskOperator("dot list --all")}, nil
}
