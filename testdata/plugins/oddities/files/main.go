// Command files takes its text from files that are each unusual in some way.
package main

import (
	"context"
	_ "embed"

	"github.com/this-is-tobi/rta/pkg/plugin"
	"github.com/this-is-tobi/rta/pkg/sdk"
	"github.com/this-is-tobi/rta/pkg/view"
)

//go:embed about.txt
var embedded string

func about(id, description string) plugin.Capability {
	return plugin.Capability{
		ID: id, Summary: "One case", Description: description, Safety: plugin.Read,
		Inputs: []plugin.Field{{Name: "limit", Type: plugin.Int, Help: "how many"}},
		Run:    func(context.Context, plugin.Request) (view.View, error) { return nil, nil },
	}
}

const waivedID = "files." + "waived"

func declare() plugin.Plugin {
	return plugin.Plugin{Name: "files", Summary: "Files", Capabilities: []plugin.Capability{
		about("files.generated", generated),
		about("files.crlf", crlf),
		about("files.tagged", tagged),
		about("files.embedded", embedded), // expect: spelling@files.embedded
		about(waivedID, "It passes --insecure to curl."),
	}}
}

func main() { sdk.Serve(declare()) }
