package grant

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/rtakit/rta/internal/host/gate/grants"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// standing is a grant, and the data directory that holds it.
type standing struct {
	grants.Standing
	data string
}

// all returns the grants of every data directory that can be read.
func (h handlers) all() (all []standing, _ error) {
	places, err := h.roster.Places()
	for _, data := range places {
		list, listErr := grants.Open(data).List()
		err = errors.Join(err, listErr)
		for _, g := range list {
			all = append(all, standing{g, data})
		}
	}
	return all, err
}

func (h handlers) list(_ context.Context, req plugin.Request) (view.View, error) {
	all, err := h.all()
	if err != nil {
		return nil, failed(err)
	}
	table := view.Table{Columns: []view.Column{
		{Name: "ID"}, {Name: "Agent"}, {Name: "Target"}, {Name: "Record"}, {Name: "Uses left"},
		{Name: "Expires", Kind: view.KindTimestamp}, {Name: "Status", Kind: view.KindStatus}, {Name: "Profile"},
	}}
	wanted := selection{agent: req.String("agent"), profile: req.String("profile")}
	for _, g := range all {
		if wanted.matches(g.Grant) {
			expires := g.Expires.Local().Format(time.RFC3339)
			table.Rows = append(table.Rows, []string{g.ID, g.Agent, g.Target, g.Record, usesLeft(g.Standing), expires, h.status(g), g.Profile})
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

func (h handlers) status(g standing) string {
	//rta:ignore coverage the host only reads a stored declaration, and starts no plugin
	switch p, err := h.host.Plugin(plugin.Namespace(g.Target)); {
	case g.Problem != nil:
		return "damaged"
	case g.MaxUses > 0 && g.Left <= 0:
		return "spent"
	case g.data != h.roster.Own():
		return "in " + g.data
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
