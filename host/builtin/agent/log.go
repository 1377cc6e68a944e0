package agent

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/rtakit/rta/host/record"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func (h handlers) log(ctx context.Context, req plugin.Request) (view.View, error) {
	table := view.Table{Columns: []view.Column{
		{Name: "Time", Kind: view.KindTimestamp}, {Name: "Agent"}, {Name: "Event", Kind: view.KindStatus}, {Name: "Target"}, {Name: "Why"}, {Name: "Inputs"},
	}}
	for e, err := range h.record.Backward() {
		if err != nil {
			return nil, failed(err)
		}
		if wanted(req, e) {
			table.Rows = append(table.Rows, row(e))
		}
		if len(table.Rows) == req.Int("limit") || ctx.Err() != nil {
			break
		}
	}
	slices.Reverse(table.Rows)
	return table, ctx.Err()
}

func wanted(req plugin.Request, e record.Entry) bool {
	return slices.Contains([]string{"", e.Agent}, req.String("agent")) &&
		slices.Contains([]string{"", e.Target, plugin.Namespace(e.Target)}, req.String("target")) &&
		slices.Contains([]string{"", e.Event}, req.String("outcome"))
}

func row(e record.Entry) []string {
	if e.Event == record.Damaged {
		return []string{"", "", e.Event, "", "this line cannot be read", ""}
	}
	agent, why := e.Agent, strings.TrimSpace(e.Code+" "+e.Basis)
	if e.Client != "" {
		agent += " (" + e.Client + ")"
	}
	if e.Reveals && e.Basis != "" {
		why += ", reveals"
	}
	return []string{e.Time.Local().Format(time.RFC3339), agent, e.Event, e.Target, why, record.Line(e.Pairs())}
}
