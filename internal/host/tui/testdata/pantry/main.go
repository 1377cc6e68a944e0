// Pantry is a plugin with something for every part of the TUI. Each call adds a
// line to the file "calls" in its working directory.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"slices"

	"github.com/rtakit/rta/sdk"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func main() {
	capabilities := slices.Concat(jars(), forms(), views())
	for i, c := range capabilities {
		capabilities[i].Run = func(ctx context.Context, req plugin.Request) (view.View, error) {
			inputs, _ := json.Marshal(req.Values())
			if req.DryRun {
				note("dry " + c.ID)
				return view.Text{Body: "would run " + c.ID}, nil
			}
			note(c.ID + " " + string(inputs))
			return c.Run(ctx, req)
		}
	}
	sdk.Serve(plugin.Plugin{Name: "pantry", Summary: "Keep track of jars", Capabilities: capabilities})
}

func note(line string) {
	file, err := os.OpenFile("calls", os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		panic(err)
	}
	defer file.Close()
	fmt.Fprintln(file, line)
}

func says(text string) plugin.Handler {
	return func(context.Context, plugin.Request) (view.View, error) { return view.Text{Body: text}, nil }
}
