package call

import (
	"context"
	"fmt"

	"github.com/rtakit/rta/internal/sdk/invoke"
	"github.com/rtakit/rta/internal/sdk/secrets"
	"github.com/rtakit/rta/internal/sdk/wire"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

const maxProgressRunes = 240

// Tell gives the caller a report, if it listens. The message is masked as an error's is, and then cut.
func (c *Call) Tell(p plugin.Progress) {
	if c.Progress != nil {
		masked := secrets.MaskFailure(&view.Error{Message: p.Message}, c.Entry.Inputs, c.Values).Message
		c.Progress(plugin.Progress{Done: max(0, p.Done), Total: max(0, p.Total), Message: fmt.Sprintf("%.*s", maxProgressRunes, masked)})
	}
}

// handle runs the handler, in its turn and with someone listening to its progress.
func (c *Call) handle(ctx context.Context, req plugin.Request) (view.View, *view.Error) {
	if c.Progress != nil {
		queue, stop := invoke.Listen(c.Tell)
		defer stop()
		req = req.WithProgress(queue)
	}
	if c.Turn != nil && !c.Entry.Plugin.Builtin() {
		ctx = wire.WithTurn(ctx, func(ctx context.Context) error { return c.Turn(ctx, false) })
	} else if c.Turn != nil {
		if err := c.Turn(ctx, true); err != nil {
			return nil, view.AsError(err)
		}
	}
	return invoke.Run(ctx, c.Entry.Capability, req)
}
