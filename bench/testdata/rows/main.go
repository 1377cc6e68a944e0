// Rows is a plugin that returns a table of any length, at 100 bytes a row.
package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/rtakit/rta/sdk"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func main() {
	sdk.Serve(plugin.Plugin{Name: "rows", Summary: "Make tables", Capabilities: []plugin.Capability{{
		ID: "rows.list", Summary: "List hives", Safety: plugin.Read, Run: list,
		Inputs: []plugin.Field{{Name: "count", Type: plugin.Int, Help: "how many", Positional: true}},
	}}})
}

func list(_ context.Context, req plugin.Request) (view.View, error) {
	table := view.Table{Columns: []view.Column{{Name: "Hive"}, {Name: "Bees"}, {Name: "Notes"}}}
	for i := range req.Int("count") {
		table.Rows = append(table.Rows, []string{fmt.Sprint("yard/north/hive-", i), fmt.Sprint(i * 37), strings.Repeat("queen seen, ", 6)})
	}
	return table, nil
}
