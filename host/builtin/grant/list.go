package grant

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/rtakit/rta/host/gate/grants"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func (h handlers) list(_ context.Context, req plugin.Request) (view.View, error) {
	all, err := h.grants.List()
	if err != nil {
		return nil, failed(err)
	}
	table := view.Table{Columns: []view.Column{
		{Name: "ID"}, {Name: "Agent"}, {Name: "Target"}, {Name: "Record"}, {Name: "Uses left"},
		{Name: "Expires", Kind: view.KindTimestamp}, {Name: "Status", Kind: view.KindStatus},
	}}
	for _, g := range all {
		if fits(req.String("agent"), g.Agent) {
			table.Rows = append(table.Rows, []string{g.ID, g.Agent, g.Target, g.Record, usesLeft(g), g.Expires.Local().Format(time.RFC3339), h.status(g)})
		}
	}
	return table, nil
}

func usesLeft(g grants.Standing) string {
	if g.MaxUses == 0 {
		return "any"
	}
	return fmt.Sprintf("%d of %d", g.Left, g.MaxUses)
}

func (h handlers) status(g grants.Standing) string {
	switch p, err := h.find(plugin.Namespace(g.Target)); {
	case g.Problem != nil:
		return "damaged"
	case g.MaxUses > 0 && g.Left <= 0:
		return "spent"
	case err != nil:
		return "plugin unusable"
	case p.Digest != g.Digest:
		return "plugin changed"
	}
	return "active"
}

// fits reports whether a filter is unset, or is one of the values.
func fits(filter string, values ...string) bool {
	return filter == "" || slices.Contains(values, filter)
}
