// Lab is a plugin that reports on its own process and misbehaves on request.
//
// A wrapper script can vary it: LAB_NAME renames it, LAB_WIPE is the class of wipe,
// LAB_EXAMPLES names a JSON
// file of examples for copies of its echo capability, and LAB_RAW is a
// declaration to send as it is, past the SDK's checks.
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"slices"

	"github.com/rtakit/rta/internal/sdk/wire"
	"github.com/rtakit/rta/sdk"
	"github.com/rtakit/rta/sdk/plugin"
)

func main() {
	if declaration := os.Getenv("LAB_RAW"); declaration != "" {
		must(wire.ServeService(raw(declaration)))
		return
	}
	p := plugin.Plugin{
		Name: cmp.Or(os.Getenv("LAB_NAME"), "lab"), Summary: "Try the host out", Version: "1.2.3",
		Needs:        []plugin.Need{plugin.NeedSSH, plugin.NeedNetrc},
		Capabilities: slices.Concat(callCapabilities(), processCapabilities(), faultCapabilities(), exampleCapabilities()),
	}
	for i := range p.Capabilities {
		c := &p.Capabilities[i]
		c.ID, c.Summary, c.Safety = p.Name+"."+c.ID, cmp.Or(c.Summary, "Run the "+c.ID+" experiment"), cmp.Or(c.Safety, plugin.Read)
	}
	sdk.Serve(p)
}

// exampleCapabilities gives each a longer namesake, for a positional to be mistaken for.
func exampleCapabilities() (all []plugin.Capability) {
	path := os.Getenv("LAB_EXAMPLES")
	if path == "" {
		return nil
	}
	data, err := os.ReadFile(path)
	must(err)
	var examples []plugin.Example
	must(json.Unmarshal(data, &examples))
	for four := range slices.Chunk(examples, 4) {
		c := echoCapability()
		c.ID, c.Examples = fmt.Sprint("echo", len(all)), four
		all = append(all, c)
	}
	for _, c := range all[:len(all)/2] {
		all = append(all, plugin.Capability{ID: c.ID + ".all", Run: process})
	}
	return all
}

type raw string

func (r raw) Describe(context.Context) ([]byte, error)   { return []byte(r), nil }
func (raw) Call(context.Context, []byte) ([]byte, error) { return []byte(`{"type":"hologram"}`), nil }

func positional(name string) plugin.Field {
	return plugin.Field{Name: name, Type: plugin.String, Required: true, Positional: true}
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
