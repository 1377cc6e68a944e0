package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdk/view"
)

// confirmation stands between a person and a destructive call.
type confirmation struct {
	pager
	app     *app
	call    *call.Call
	proceed func() tea.Cmd
}

// confirmed calls proceed at once, or for a destructive call when the person has said yes.
func (a *app) confirmed(c *call.Call, proceed func() tea.Cmd) tea.Cmd {
	if !c.NeedsConfirmation() {
		return proceed()
	}
	inputs := inputsSection(c.Shown().Pairs)
	s := &confirmation{pager{view: view.Sections{Items: []view.Section{inputs}}}, a, c, proceed}
	a.push(s)
	if !c.Entry.Plugin.Builtin() {
		return nil // a plugin's dry run is only its own claim, and nobody has said yes to running it
	}
	dry := c.Request
	dry.DryRun = true
	return func() tea.Msg {
		preview := view.Section{Title: "A dry run says", View: answer(a.pipeline.Do(a.ctx, dry))}
		return outcome(then(func() { s.show(view.Sections{Items: []view.Section{inputs, preview}}) }))
	}
}

func inputsSection(pairs []view.Pair) view.Section {
	if len(pairs) == 0 {
		return view.Section{View: view.Text{Body: "It will run with no inputs."}}
	}
	return view.Section{Title: "It will run with", View: view.KeyValue{Pairs: pairs}}
}

func (s *confirmation) title() string { return s.call.ID }

func (s *confirmation) commands() []command {
	answers := []command{s.onceRead(on("yes, run it", s.accept, "y")), on("no, go back", s.app.back, "n", "esc", "b", "q")}
	return slices.Concat(answers, s.pager.commands())
}

func (s *confirmation) accept() tea.Cmd {
	s.call.Yes = true
	s.app.keep(len(s.app.stack) - 1)
	return s.proceed()
}

func (s *confirmation) draw(width, height int) canvas {
	question := styled(alarm, wrap("Run "+s.call.ID+render.InertLine(s.call.Where())+"? It is destructive: there is no undo.", width))
	return s.below(append(question, wrap(s.call.Entry.Summary, width)...), width, height)
}
