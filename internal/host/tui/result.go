package tui

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"charm.land/bubbles/v2/spinner"
	tea "charm.land/bubbletea/v2"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/cli"
	"github.com/rtakit/rta/internal/host/record"
	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// result shows a call while it runs, and then its answer.
type result struct {
	pager
	app  *app
	call *call.Call
	// running is nil once the call has ended.
	running *progress
	// changes is the app's count when the call started.
	changes int
}

// progress is a call that has not ended.
type progress struct {
	started   time.Time
	cancel    context.CancelFunc
	cancelled bool
	// reported is the handler's latest report. It is drawn with the spinner's next frame.
	reported atomic.Pointer[plugin.Progress]
}

func newResult(a *app, c *call.Call) *result {
	selects := slices.ContainsFunc(c.Entry.Actions, func(a plugin.Action) bool { return a.Source == plugin.ActionRow })
	return &result{pager: pager{selects: selects}, app: a, call: c}
}

// answer returns what there is to show of a call's end.
func answer(v view.View, err error) view.View {
	if err != nil {
		return view.AsError(err)
	}
	if v == nil || v == (view.Text{}) {
		return view.Text{Body: "Done."}
	}
	return v
}

func (r *result) run(c *call.Call) tea.Cmd {
	ctx, cancel := context.WithCancel(r.app.ctx)
	r.call, r.running, r.changes = c, &progress{started: time.Now(), cancel: cancel}, r.app.changes
	running := r.running
	c.Progress = func(p plugin.Progress) { running.reported.Store(&p) }
	return tea.Batch(r.spin(running), func() tea.Msg {
		defer cancel()
		v := answer(r.app.pipeline.Run(ctx, c))
		return outcome(then(func() { r.finish(v) }))
	})
}

func (r *result) finish(v view.View) {
	r.running = nil
	r.show(v)
	if r.call.Entry.Safety != plugin.Read {
		r.app.changes++
		r.app.readQueue()
	}
}

// spin has the screen redrawn for as long as that call runs.
func (r *result) spin(p *progress) tea.Cmd {
	if r.running != p {
		return nil
	}
	return after(spinner.MiniDot.FPS, func() tea.Cmd { return r.spin(p) })
}

// rerun makes the call again with those inputs. A destructive one is confirmed again.
func (r *result) rerun(given map[string]any) tea.Cmd {
	c, err := r.app.pipeline.Prepare(r.app.request(r.call.ID, given))
	if err != nil {
		r.show(view.AsError(err))
		return nil
	}
	return r.app.confirmed(c, func() tea.Cmd { return r.run(c) })
}

func (r *result) refresh() tea.Cmd { return r.rerun(r.call.Given) }

// resume brings a list up to date after an action has changed what it lists.
func (r *result) resume() tea.Cmd {
	if r.running == nil && r.changes != r.app.changes && previewable(r.call.Entry) {
		return r.refresh()
	}
	return nil
}

func (r *result) title() string { return r.call.ID }

func (r *result) commands() []command {
	if p := r.running; p != nil {
		if p.cancelled {
			return []command{on("quit", quit, "ctrl+c")}
		}
		return []command{on("cancel", then(func() { p.cancelled = true; p.cancel() }), "esc", "ctrl+c")}
	}
	commands := slices.Concat(r.actions(), r.toggles(), r.pager.commands())
	if r.call.Entry.Safety == plugin.Read {
		commands = append(commands, on("refresh", r.refresh, "r"))
	}
	if len(r.call.Entry.AllInputs()) > 0 {
		commands = append(commands, on("edit", then(r.edit), "e"))
	}
	commands = append(commands, on("", then(func() { r.app.describe(r.call.Entry) }), "?"))
	return append(commands, r.app.leaving()...)
}

// edit opens the call's form, whose next result replaces this one.
func (r *result) edit() { r.app.push(newForm(r.app, r.call.Entry, r.call.Given, len(r.app.stack)-1)) }

func (r *result) draw(width, height int) canvas {
	heading := headline(r.call.Entry, width)
	if r.running != nil && r.running.slow() {
		heading = append(heading, r.running.status())
	} else if inputs := record.Line(r.call.Shown().Pairs); inputs != "" || r.running != nil {
		heading = append(heading, faint(clip(render.InertLine(inputs), width)))
	}
	return r.below(heading, width, height)
}

// slow keeps the spinner from flashing over a call that answers at once.
func (p *progress) slow() bool { return time.Since(p.started) >= spinner.MiniDot.FPS }

func (p *progress) status() string {
	elapsed, frames, doing := time.Since(p.started), spinner.MiniDot.Frames, "running"
	if p.cancelled {
		doing = "cancelling"
	} else if report := p.reported.Load(); report != nil {
		doing = cli.ProgressLine(*report)
	}
	frame := frames[int(elapsed/spinner.MiniDot.FPS)%len(frames)]
	return strong(frame) + " " + doing + " " + faint(elapsed.Truncate(time.Second).String())
}
