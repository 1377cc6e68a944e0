package mcp

import (
	"context"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/rtakit/rta/sdk/plugin"
)

// nudge is what a report adds when it has got no further than the last. The protocol wants each to be greater.
const nudge = 1.0 / 1024

// notifier returns what sends a call's progress to the client, or nil if that asked for none.
func notifier(ctx context.Context, req *sdk.CallToolRequest) func(plugin.Progress) {
	token := req.Params.GetProgressToken()
	if token == nil {
		return nil
	}
	last := -nudge
	return func(p plugin.Progress) {
		last = max(float64(p.Done), last+nudge)
		note := &sdk.ProgressNotificationParams{ProgressToken: token, Progress: last, Message: forAgent(p.Message)}
		if p.Total > 0 {
			note.Total = max(float64(p.Total), last)
		}
		if ctx.Err() == nil {
			_ = req.Session.NotifyProgress(ctx, note) // the answer will find the client gone too
		}
	}
}
