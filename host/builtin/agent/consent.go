package agent

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/rtakit/rta/host/gate"
	"github.com/rtakit/rta/host/gate/consent"
	"github.com/rtakit/rta/host/record"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func (h handlers) pending(context.Context, plugin.Request) (view.View, error) {
	calls, err := h.queue.Pending()
	if err != nil {
		return nil, failed(err)
	}
	table := view.Table{Columns: []view.Column{
		{Name: "ID"}, {Name: "Agent"}, {Name: "Capability"}, {Name: "Safety"}, {Name: "Profile"}, {Name: "Left", Kind: view.KindDuration}, {Name: "Inputs"},
	}}
	for _, c := range calls {
		left := time.Until(c.Expires).Round(time.Second).String()
		table.Rows = append(table.Rows, []string{c.ID, c.Agent, c.Capability, safety(c), c.Profile, left, record.Line(c.Inputs)})
	}
	return table, nil
}

func safety(c consent.Call) string {
	if c.Reveals {
		return string(c.Safety) + ", reveals"
	}
	return string(c.Safety)
}

func (h handlers) allow(_ context.Context, req plugin.Request) (view.View, error) {
	if req.DryRun {
		return answered("would allow")(h.queue.Get(req.String("id")))
	}
	return answered("allowed")(h.queue.Allow(req.String("id")))
}

func (h handlers) deny(_ context.Context, req plugin.Request) (view.View, error) {
	if req.DryRun {
		return answered("would deny")(h.queue.Get(req.String("id")))
	}
	return answered("denied")(h.queue.Deny(req.String("id")))
}

func answered(verb string) func(consent.Call, error) (view.View, error) {
	return func(c consent.Call, err error) (view.View, error) {
		if err != nil {
			return nil, failed(err)
		}
		return view.Text{Body: strings.TrimSpace(verb + " " + c.Agent + "'s call: " + c.Capability + " " + record.Line(c.Inputs))}, nil
	}
}

func failed(err error) error {
	if errors.As(err, new(*view.Error)) {
		return err
	}
	return view.Errorf(gate.CodeStore, "%w", err)
}
