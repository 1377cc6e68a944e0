// Command hive is a small plugin with four typical mistakes. Each is marked with the analyzer that finds it.
package main

import (
	"context"
	"os"
	"path/filepath"

	"github.com/rtakit/rta/sdk"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func main() {
	sdk.Serve(plugin.Plugin{
		Name:         "hive",
		Summary:      "Beehives and their inspection notes",
		Capabilities: []plugin.Capability{inYard(list()), inYard(remove())},
	})
}

// inYard adds the input that every capability takes.
func inYard(c plugin.Capability) plugin.Capability {
	c.Inputs = append(c.Inputs, plugin.Field{
		Name: "yard", Type: plugin.Path, Help: "directory of the notes", Local: true, Config: "yard", Default: "hives",
	})
	return c
}

func list() plugin.Capability {
	return plugin.Capability{
		ID:          "hive.list",
		Summary:     "List the hives",
		Description: "They come in the order of their names. Raise --limit to see more.", // expect: spelling "--limit"
		Safety:      plugin.Read,
		Inputs:      []plugin.Field{{Name: "limit", Type: plugin.Int, Help: "how many to list", Default: 20, Min: 1}},
		Run: func(_ context.Context, req plugin.Request) (view.View, error) {
			notes, err := os.ReadDir(req.String("yard"))
			table := view.Table{Columns: []view.Column{{Name: "hive"}}, Total: len(notes)}
			for _, note := range notes[:min(len(notes), req.Int("limt"))] { // expect: inputs
				table.Rows = append(table.Rows, []string{note.Name()})
			}
			return table, err
		},
	}
}

func remove() plugin.Capability {
	return plugin.Capability{
		ID:      "hive.rm",
		Summary: "Remove a hive and its notes",
		Safety:  plugin.Destructive,
		Scope:   "hive",
		Inputs:  []plugin.Field{{Name: "hive", Type: plugin.String, Help: "name of the hive", Required: true, Positional: true}},
		Run: func(_ context.Context, req plugin.Request) (view.View, error) {
			name := filepath.Base(req.String("hive"))
			if err := discard(req.String("yard"), name); err != nil {
				return nil, view.Errorf("hive.notfound", "%v", err).
					WithHint(req.Surface().CapabilityName("hive.ls") + " names them all") // expect: naming
			}
			return view.Text{Body: "removed " + name}, nil
		},
	}
}

func discard(yard, name string) error {
	return os.Remove(filepath.Join(yard, name)) // expect: dryrun@hive.rm
}
