package tui

import (
	"fmt"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/rtakit/rta/internal/host/gate/consent"
	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdk/view"
)

const (
	reviewKey    = "ctrl+r"
	pollInterval = 500 * time.Millisecond
	allowID      = "agent.allow"
	denyID       = "agent.deny"
)

// watchQueue reads the parked calls, now and from now on.
func (a *app) watchQueue() tea.Cmd {
	a.readQueue()
	return after(pollInterval, a.watchQueue)
}

func (a *app) readQueue() {
	a.parked, _ = consent.Everywhere(a.roster) // agent.pending says why a queue cannot be read
}

// waiting returns the header's notice of parked calls. They never take the screen
// by themselves: a key meant for something else must not answer one.
func (a *app) waiting() string {
	if _, reviewing := a.top().(*review); reviewing || len(a.parked) == 0 {
		return ""
	}
	return caution(count(len(a.parked), "agent call waits", "agent calls wait")+": ") + strong(reviewKey)
}

func (a *app) reviewOldest() {
	if _, reviewing := a.top().(*review); !reviewing {
		a.review(func(consent.Call) bool { return true })
	}
}

// review shows the oldest parked call that matches, and reports whether there is one.
func (a *app) review(match func(consent.Call) bool) bool {
	a.readQueue()
	i := slices.IndexFunc(a.parked, match)
	if i >= 0 {
		a.push(newReview(a, a.parked[i]))
	}
	return i >= 0
}

// review shows one parked call. It stays on that call when the queue changes, so
// that an answer is always to what was read.
type review struct {
	pager
	app  *app
	call consent.Call
}

func newReview(a *app, c consent.Call) *review {
	facts := []view.Pair{{Key: "agent", Value: c.Agent}, {Key: "capability", Value: c.Capability}}
	if entry, err := a.pipeline.Catalog.Lookup(c.Capability); err == nil {
		facts = append(facts, view.Pair{Key: "summary", Value: entry.Summary})
	}
	if c.Profile != "" {
		facts = append(facts, view.Pair{Key: "profile", Value: c.Profile})
	}
	sections := []view.Section{{View: view.KeyValue{Pairs: facts}}, inputsSection(c.Inputs)}
	return &review{pager{view: view.Sections{Items: sections}}, a, c}
}

func (*review) title() string { return "parked call" }

// place returns the call's index in the queue, or -1 once it has left.
func (r *review) place() int {
	return slices.IndexFunc(r.app.parked, func(c consent.Call) bool { return c.ID == r.call.ID })
}

func (r *review) commands() (commands []command) {
	others := len(r.app.parked)
	if r.place() >= 0 {
		commands = append(commands, r.onceRead(on("allow once", r.reply(allowID), "a")), on("deny", r.reply(denyID), "d"))
		others--
	}
	if others > 0 {
		commands = append(commands, on("next call", then(r.next), "tab"))
	}
	return slices.Concat(commands, r.pager.commands(), r.app.leaving())
}

func (r *review) next() { *r = *newReview(r.app, r.app.parked[(r.place()+1)%len(r.app.parked)]) }

func (r *review) reply(id string) func() tea.Cmd {
	return func() tea.Cmd {
		c, err := r.app.pipeline.Prepare(r.app.request(id, map[string]any{"id": r.call.ID}))
		if err != nil {
			r.app.report(err)
			return nil
		}
		return r.app.launch(c, len(r.app.stack)-1)
	}
}

func (r *review) draw(width, height int) canvas {
	class := render.InertLine(string(r.call.Safety))
	if r.call.Reveals {
		class += ", reveals a secret"
	}
	question, status := "This call is no longer waiting.", "it expired, or was answered or withdrawn"
	if place := r.place(); place >= 0 {
		left := max(0, time.Until(r.call.Expires)).Round(time.Second)
		question, status = "Allow this call?", fmt.Sprintf("%d of %d, refused in %ds", place+1, len(r.app.parked), int(left.Seconds()))
	}
	return r.below([]string{spread(bold(question), byClass(r.call.Safety, class), width), faint(status)}, width, height)
}
