package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/sdk/plugin"
)

func (a *app) request(id string, given map[string]any) call.Request {
	return call.Request{Caller: call.Caller{Surface: plugin.SurfaceTUI}, ID: id, Given: given, Profile: a.env.Profile, DryRun: a.env.DryRun}
}

// previewable reports whether a capability may run without being asked to.
func previewable(e catalog.Entry) bool { return e.Safety == plugin.Read && !e.NoPreview }

// open runs a Read that needs nothing, and shows the form of any other capability.
func (a *app) open(e catalog.Entry) tea.Cmd {
	required := slices.ContainsFunc(e.Inputs, func(f plugin.Field) bool { return f.Required })
	if required || !previewable(e) {
		a.ask(e, nil)
		return nil
	}
	return a.attempt(e, nil)
}

// attempt makes a call, or shows its form if the inputs will not do.
func (a *app) attempt(e catalog.Entry, given map[string]any) tea.Cmd {
	c, err := a.pipeline.Prepare(a.request(e.ID, given))
	if err != nil {
		a.ask(e, given)
		return nil
	}
	return a.launch(c, len(a.stack))
}

// launch runs a call, once it is confirmed, in place of the screens above the lowest n.
func (a *app) launch(c *call.Call, n int) tea.Cmd {
	return a.confirmed(c, func() tea.Cmd {
		r := newResult(a, c)
		a.keep(n)
		a.push(r)
		return r.run(c)
	})
}
