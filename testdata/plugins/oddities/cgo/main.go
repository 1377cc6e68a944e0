// Command cgo calls C from its declaration and from a handler.
package main

// static int answer(void) { return 42; }
import "C"

import (
	"context"
	"fmt"

	"github.com/this-is-tobi/rta/pkg/plugin"
	"github.com/this-is-tobi/rta/pkg/sdk"
	"github.com/this-is-tobi/rta/pkg/view"
)

func main() {
	sdk.Serve(plugin.Plugin{Name: "cgo", Summary: "C", Capabilities: []plugin.Capability{{
		ID: "cgo.ask", Summary: "Ask C", Safety: plugin.Read, Run: ask,
		Description: "It ignores --limit.", // expect: spelling
		Inputs:      []plugin.Field{{Name: "limit", Type: plugin.Int, Help: "how many", Default: int(C.answer()), Min: 1}},
	}, {
		ID: "cgo.known", Summary: "Ask nothing", Safety: plugin.Read,
		Run: func(context.Context, plugin.Request) (view.View, error) { return nil, nil },
	}}})
}

func ask(_ context.Context, req plugin.Request) (view.View, error) {
	n := req.Int("limt") // expect: inputs
	return view.Text{Body: fmt.Sprint(n, C.answer())}, nil
}
