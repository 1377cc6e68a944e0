// Command fixed has the capabilities of ../broken, corrected.
package main

import (
	"context"
	"net/http"
	"slices"

	"github.com/rtakit/rta/sdk"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func main() {
	all := slices.Concat(dryRuns(), classes(), gates(), texts())
	sdk.Serve(plugin.Plugin{Name: "store", Summary: "An object and secret store", Capabilities: all})
}

func record(name string) plugin.Field {
	return plugin.Field{Name: name, Type: plugin.String, Help: "name of the object", Required: true, Positional: true}
}

func call(ctx context.Context, method, path string) (view.View, error) {
	request, err := http.NewRequestWithContext(ctx, method, "https://store.example/"+path, nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, view.Errorf("store.unreachable", "the store did not answer")
	}
	defer response.Body.Close()
	return view.Text{Body: response.Status}, nil
}

// get is a handler that asks about the objects that these inputs name.
func get(inputs ...string) plugin.Handler {
	return func(ctx context.Context, req plugin.Request) (view.View, error) {
		path := "objects"
		for _, name := range inputs {
			path += "/" + req.String(name)
		}
		return call(ctx, http.MethodGet, path)
	}
}
