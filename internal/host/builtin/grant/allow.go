package grant

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/gate"
	"github.com/rtakit/rta/internal/host/gate/grants"
	"github.com/rtakit/rta/internal/host/gate/roster"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func (h handlers) allow(_ context.Context, req plugin.Request) (view.View, error) {
	if err := gate.CheckAgent(req.String("agent")); err != nil {
		return nil, err
	}
	//rta:ignore coverage the host only reads its config
	if err := h.host.CheckProfile(profile(req)); err != nil {
		return nil, err
	}
	t, err := h.target(req.String("target"), req.StringSlice("record"))
	if err != nil {
		return nil, err
	}
	drafts, err := t.drafts(req)
	if err != nil {
		return nil, err
	}
	warnings, err := h.reach(req.String("agent"))
	if err != nil {
		return nil, err
	}
	warnings = append(warnings, h.movedIn(t, drafts)...)
	if req.DryRun {
		return call.Report(t.describe("would allow", drafts, req.String("ttl")), warnings), nil
	}
	if err := grants.Open(h.roster.Own()).Issue(req.Duration("ttl"), drafts); err != nil {
		return nil, failed(err)
	}
	return call.Report(t.describe("allowed", drafts, req.String("ttl")), warnings), nil
}

// profile falls back on the one that the TUI was opened in.
func profile(req plugin.Request) string { return cmp.Or(req.String("profile"), req.Profile()) }

// reach refuses a grant that none of the agent's running servers would see. It
// is not taken to them: their data directory holds other secrets and other plugins.
func (h handlers) reach(agent string) (warnings []string, _ error) {
	servers, _ := h.roster.Servers(agent) // doctor names a damaged roster
	here := func(s roster.Server) bool { return s.Uses(h.roster.Own()) }
	running := slices.DeleteFunc(slices.Clone(servers), func(s roster.Server) bool { return !s.Running() })
	if len(running) > 0 && !slices.ContainsFunc(running, here) {
		return nil, view.Errorf("grant.unreachable", "no grant was made, because %s", running[0].Elsewhere()).WithHint(h.roster.Remedy(running[0]))
	}
	if slices.ContainsFunc(servers, here) {
		servers = running
	}
	for _, s := range slices.DeleteFunc(servers, here) {
		warnings = append(warnings, "warning: "+s.Elsewhere()+", and will not see this grant")
	}
	return append(warnings, h.roster.Stranger(agent)...), nil
}

func (t target) drafts(req plugin.Request) (drafts []grants.Grant, _ error) {
	records, err := t.records(req.StringSlice("record"))
	for _, record := range records {
		key := grants.Key{Agent: req.String("agent"), Target: t.name, Record: record, Profile: profile(req)}
		drafts = append(drafts, grants.Grant{Key: key, Digest: t.digest, MaxUses: req.Int("max-uses")})
	}
	return drafts, err
}

// describe spells out what each grant amounts to, since a slash or a missing word changes much.
func (t target) describe(verb string, issued []grants.Grant, ttl string) string {
	lines := make([]string, len(issued))
	for i, g := range issued {
		lines[i] = fmt.Sprintf("%s %s to call %s%s%s for %s", verb, g.Agent, t.ids(), t.extent(g.Record), call.InProfile(g.Profile), ttl)
		if g.MaxUses == 1 {
			lines[i] += ", once"
		} else if g.MaxUses > 1 {
			lines[i] += fmt.Sprintf(", %d times", g.MaxUses)
		}
		if g.ID != "" {
			lines[i] += " (grant " + g.ID + ")"
		}
	}
	return strings.Join(lines, "\n")
}

func (t target) extent(record string) string {
	switch {
	case grants.IsFolder(record):
		return " on everything under " + call.Spell(record)
	case record != "":
		return " on " + call.Spell(record)
	case t.covered[0].Scope != "":
		return " on any record"
	}
	return ""
}
