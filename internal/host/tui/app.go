package tui

import (
	"context"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/cli"
	"github.com/rtakit/rta/internal/host/gate/consent"
	"github.com/rtakit/rta/internal/host/gate/roster"
)

// screen is one page of the TUI. They form a stack, whose top is shown.
type screen interface {
	// title names the screen in the header.
	title() string
	// commands lists the keys that work at this moment. The footer is made from the same list.
	commands() []command
	draw(width, height int) canvas
}

// typist is a screen that takes the keys which are no command, and pasted text.
type typist interface{ typed(tea.Msg) }

// resumer is a screen that has work to do when it is uncovered.
type resumer interface{ resume() tea.Cmd }

// command binds keys to what they do. The footer shows the first key of one that has a label.
type command struct {
	keys  []string
	label string
	do    func() tea.Cmd
}

func on(label string, do func() tea.Cmd, keys ...string) command { return command{keys, label, do} }

// then adapts a change that starts nothing in the background.
func then(change func()) func() tea.Cmd {
	return func() tea.Cmd {
		change()
		return nil
	}
}

// outcome is the message that background work ends in. It runs on the event
// loop, which alone touches the screens.
type outcome func() tea.Cmd

func after(delay time.Duration, do outcome) tea.Cmd {
	return tea.Tick(delay, func(time.Time) tea.Msg { return do })
}

// app is the Bubble Tea model.
type app struct {
	ctx      context.Context
	env      *cli.Env
	pipeline *call.Pipeline
	roster   *roster.Roster

	width, height int
	stack         []screen
	parked        []consent.Call
	// changes counts the calls that may have outdated a result.
	changes int
}

func newApp(ctx context.Context, env *cli.Env, plugin string) *app {
	a := &app{ctx: ctx, env: env, pipeline: env.Host.Pipeline(nil, nil), roster: roster.Open(env.Host.Dirs)}
	a.width, a.height = 80, 24 // keys typed ahead can arrive before the real size does
	a.push(newCatalogue(a, plugin))
	return a
}

func (a *app) Init() tea.Cmd { return a.watchQueue() }

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.width, a.height = msg.Width, msg.Height
	case outcome:
		return a, msg()
	case tea.KeyPressMsg:
		for _, c := range a.commands() {
			if slices.Contains(c.keys, msg.String()) {
				return a, c.do()
			}
		}
		a.offer(msg)
	case tea.PasteMsg:
		a.offer(msg)
	}
	return a, nil
}

func (a *app) offer(msg tea.Msg) {
	if s, ok := a.top().(typist); ok && a.fits() {
		s.typed(msg)
	}
}

// commands returns the top screen's, and then those that work everywhere. A screen
// that cannot be shown takes no keys.
func (a *app) commands() []command {
	if !a.fits() {
		return []command{on("", quit, "ctrl+c")}
	}
	return append(a.top().commands(), on("", quit, "ctrl+c"), on("", then(a.reviewOldest), reviewKey))
}

func quit() tea.Cmd { return tea.Quit }

func (a *app) top() screen { return a.stack[len(a.stack)-1] }

func (a *app) push(s screen) { a.stack = append(a.stack, s) }

// keep drops every screen above the lowest n.
func (a *app) keep(n int) { a.stack = slices.Delete(a.stack, n, len(a.stack)) }

func (a *app) back() tea.Cmd {
	a.keep(len(a.stack) - 1)
	if s, ok := a.top().(resumer); ok {
		return s.resume()
	}
	return nil
}

// leaving returns the ways out of a screen that takes no text.
func (a *app) leaving() []command {
	return []command{on("back", a.back, "esc", "b"), on("quit", quit, "q")}
}
