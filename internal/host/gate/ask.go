package gate

import (
	"context"
	"log/slog"
	"time"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/gate/consent"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

const (
	// maxParked keeps an agent from burying the call that matters among others.
	maxParked = 16
	poll      = 50 * time.Millisecond
	// reminder keeps a client that listens for progress from giving up on the call.
	reminder = 5 * time.Second
)

// ask parks a call that lacks a grant, if this gate parks calls and has room.
func (g *Gate) ask(ctx context.Context, c *call.Call, refusal *view.Error) (call.Permit, error) {
	defer g.parked.Add(-1)
	if g.parked.Add(1) > maxParked || g.Wait == 0 {
		return call.Permit{}, refusal
	}
	ticket, err := g.consent.Park(c, g.Wait)
	if err != nil {
		return call.Permit{}, storeFailure("the parked calls", err)
	}
	defer ticket.Close()
	slog.Info("a call is parked: see `rta agent pending`", "id", ticket.ID, "capability", c.ID)

	switch answer, err := g.await(ctx, c, ticket); {
	case err != nil:
		return call.Permit{}, err
	case answer == consent.Allowed:
		return call.Permit{Basis: ticket.Basis()}, g.pathsUnmoved(c)
	case answer == consent.Denied:
		return call.Permit{}, view.Refusef(CodeDenied, "the operator denied this call")
	}
	return call.Permit{}, view.Refusef(CodeUnanswered, "nobody answered within %s, and %s", g.Wait, refusal.Message).WithHint(refusal.Hint)
}

func (g *Gate) await(ctx context.Context, c *call.Call, ticket *consent.Ticket) (answer consent.Answer, err error) {
	deadline, tick, remind := time.After(g.Wait), time.Tick(poll), time.After(0)
	for answer == consent.Unanswered && err == nil {
		select {
		case <-ctx.Done():
			return answer, view.Errorf(call.CodeCanceled, "%s was cancelled while it was parked", c.ID)
		case <-deadline:
			return ticket.Withdraw(), g.unlocked(c.Agent)
		case <-remind:
			c.Tell(plugin.Progress{Message: "waiting for the operator to allow or deny this call"})
			remind = time.After(reminder)
		case <-tick:
			answer, err = ticket.Answer(), g.unlocked(c.Agent)
		}
	}
	return answer, err
}
