package agent

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/record"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func (h handlers) log(ctx context.Context, req plugin.Request) (view.View, error) {
	places, _ := h.roster.Places() // doctor names a damaged roster, which must not hide the record
	var entries []record.Entry
	for _, data := range places {
		found, err := latest(ctx, req, record.Open(data))
		if err != nil {
			return nil, err
		}
		entries = append(entries, found...)
	}
	if len(places) > 1 {
		slices.SortStableFunc(entries, func(a, b record.Entry) int { return a.Time.Compare(b.Time) })
	}
	table := view.Table{Columns: []view.Column{
		{Name: "Time", Kind: view.KindTimestamp}, {Name: "Agent"}, {Name: "Event", Kind: view.KindStatus}, {Name: "Target"}, {Name: "Why"}, {Name: "Inputs"}, {Name: "Profile"},
	}}
	for _, e := range entries[max(0, len(entries)-req.Int("limit")):] {
		table.Rows = append(table.Rows, row(e))
	}
	return table, nil
}

// latest returns the last entries that the request asks for, oldest first.
func latest(ctx context.Context, req plugin.Request, log *record.Log) (entries []record.Entry, _ error) {
	for e, err := range log.Backward() {
		if err != nil {
			return nil, failed(err)
		}
		if wanted(req, e) {
			entries = append(entries, e)
		}
		if len(entries) == req.Int("limit") || ctx.Err() != nil {
			break
		}
	}
	slices.Reverse(entries)
	return entries, ctx.Err()
}

func wanted(req plugin.Request, e record.Entry) bool {
	return (req.String("agent") == "" || strings.EqualFold(req.String("agent"), e.Agent)) &&
		slices.Contains([]string{"", e.Profile}, req.String("profile")) &&
		slices.Contains([]string{"", e.Target, plugin.Namespace(e.Target)}, req.String("target")) &&
		slices.Contains([]string{"", e.Event}, req.String("outcome"))
}

func row(e record.Entry) []string {
	if e.Event == record.Damaged {
		return []string{"", "", e.Event, "", "this line cannot be read", "", ""}
	}
	agent, why := e.Agent, strings.TrimSpace(e.Code+" "+e.Basis)
	if e.Client != "" {
		agent += " (" + e.Client + ")"
	}
	if e.Reveals && e.Basis != "" {
		why += ", reveals"
	}
	// Nobody else is told what a call that its client cancelled left half done.
	if e.Event == string(call.Failed) {
		why += ": " + e.Message
	}
	return []string{e.Time.Local().Format(time.RFC3339), agent, e.Event, e.Target, why, record.Line(e.Pairs()), e.Profile}
}
