// Package gate decides whether an agent's call may run. When it cannot tell, it refuses.
package gate

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/dirs"
	"github.com/rtakit/rta/internal/host/gate/consent"
	"github.com/rtakit/rta/internal/host/gate/grants"
	"github.com/rtakit/rta/internal/host/gate/locks"
	"github.com/rtakit/rta/internal/host/gate/roots"
	"github.com/rtakit/rta/internal/host/gate/roster"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// The codes of the gate's refusals.
const (
	CodeGrant      = "core.grant.required"
	CodeLocked     = "core.agent.locked"
	CodePath       = "core.path.refused"
	CodeStore      = "core.store.failed"
	CodeDenied     = "core.consent.denied"
	CodeUnanswered = "core.consent.expired"
	CodeAgentName  = "core.agent.name"
)

// Gate is the call.Gate of one server.
type Gate struct {
	// Wait is how long a call that lacks a grant is parked. At zero it is refused at once.
	Wait time.Duration
	// Seat is the server's place on the roster, if it has one.
	Seat *roster.Seat

	roots, builtinRoots *roots.Roots
	locks               []*locks.Store
	grants              *grants.Store
	consent             *consent.Queue
	parked              atomic.Int32
}

// New returns a gate on the stores in those directories. A lock holds in all of a user's data directories.
func New(d dirs.Dirs, r *roots.Roots) *Gate {
	g := &Gate{roots: r, builtinRoots: r.WithoutCredentials(d.Home), grants: grants.Open(d.Data), consent: consent.Open(d.Data)}
	for _, data := range slices.Compact([]string{d.Data, d.Shared()}) {
		g.locks = append(g.locks, locks.Open(data))
	}
	return g
}

// Admit looks at the agent's lock, then at the call's paths, then at the grants.
func (g *Gate) Admit(ctx context.Context, c *call.Call) (call.Permit, error) {
	permit, err := g.admit(ctx, c)
	permit.Roots = g.rootsOf(c)
	return permit, err
}

func (g *Gate) admit(ctx context.Context, c *call.Call) (call.Permit, error) {
	if err := g.unlocked(c.Agent); err != nil {
		return call.Permit{}, err
	}
	if err := g.resolvePaths(c); err != nil || !c.Entry.Gated() {
		return call.Permit{}, err
	}
	if err := checkRecords(c); err != nil {
		return call.Permit{}, err
	}
	spent, lacking, err := g.grants.Spend(grants.Demand{Agent: c.Agent, Entry: c.Entry, Values: c.Values, Profile: c.Profile})
	switch {
	case err != nil:
		return call.Permit{}, storeFailure("the grants", err)
	case len(lacking) > 0:
		return g.ask(ctx, c, required(c, lacking))
	}
	return call.Permit{Basis: grants.Basis(spent), Refund: func() { g.refund(spent) }}, nil
}

func (g *Gate) refund(spent []grants.Grant) {
	if err := g.grants.Refund(spent); err != nil {
		slog.Error("a call that did not run has cost a use", "error", err)
	}
}

// unlocked names no command in its hints: an agent with a shell would run it.
func (g *Gate) unlocked(agent string) error {
	for _, s := range g.locks {
		switch all, err := s.Load(); {
		case err != nil:
			return storeFailure("the locks", err)
		case all.Has(agent):
			return view.Refusef(CodeLocked, "the operator has locked the agent %s", agent).WithHint("stop, and tell the operator")
		}
	}
	if g.Seat != nil && !g.Seat.Held() {
		return view.Refusef(CodeLocked, "this server was cut off, and takes no call until it is restarted").WithHint("stop, and tell the operator")
	}
	return nil
}

// storeFailure keeps the cause, which names the operator's files, from the agent.
func storeFailure(what string, cause error) error {
	slog.Error("refusing a call", "error", cause)
	return view.Refusef(CodeStore, "the call did not run, because %s cannot be read or written", what).
		WithHint(plugin.AskOperator("doctor"))
}

// CheckAgent says why text cannot be an agent's name.
func CheckAgent(name string) error {
	const alphanumeric = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	if name == "" || len(name) > 64 || strings.Trim(name, alphanumeric+"._-") != "" || !strings.Contains(alphanumeric, name[:1]) {
		return view.Errorf(CodeAgentName, "%.80q is not an agent's name", name).
			WithHint("use up to 64 letters, digits, dots, dashes and underscores, and start with a letter or a digit")
	}
	return nil
}
