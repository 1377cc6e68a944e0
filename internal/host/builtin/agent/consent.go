package agent

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/gate"
	"github.com/rtakit/rta/internal/host/gate/consent"
	"github.com/rtakit/rta/internal/host/record"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func (h handlers) pending(context.Context, plugin.Request) (view.View, error) {
	calls, err := consent.Everywhere(h.roster)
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
	queue := consent.Holding(h.roster, req.String("id"))
	if req.DryRun {
		c, err := queue.Get(req.String("id"))
		return answered("would allow", c, nil, err)
	}
	c, err := queue.Allow(req.String("id"))
	return answered("allowed", c, nil, err)
}

func (h handlers) deny(_ context.Context, req plugin.Request) (view.View, error) {
	queue := consent.Holding(h.roster, req.String("id"))
	if req.DryRun {
		c, err := queue.Get(req.String("id"))
		return answered("would deny", c, nil, err)
	}
	c, warnings, err := queue.Deny(req.String("id"))
	return answered("denied", c, warnings, err)
}

func answered(verb string, c consent.Call, warnings []string, err error) (view.View, error) {
	if err != nil {
		return nil, failed(err)
	}
	done := verb + " " + c.Agent + "'s call" + call.InProfile(c.Profile) + ": " + c.Capability + " " + record.Line(c.Inputs)
	return call.Report(strings.TrimSpace(done), warnings), nil
}

func failed(err error) error {
	if errors.As(err, new(*view.Error)) {
		return err
	}
	return view.Errorf(gate.CodeStore, "%w", err)
}
