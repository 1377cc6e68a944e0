package grant

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/gate"
	"github.com/rtakit/rta/internal/host/gate/grants"
	"github.com/rtakit/rta/internal/host/record"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// selection says which grants to revoke. An empty member fits any.
type selection struct{ target, record, agent, profile, id string }

func (s selection) matches(g grants.Grant) bool {
	return fits(s.target, g.Target, plugin.Namespace(g.Target), g.ID) && fits(s.record, g.Record) &&
		fits(strings.ToLower(s.agent), strings.ToLower(g.Agent)) && fits(s.profile, g.Profile) && fits(s.id, g.ID)
}

// within reports whether g is wider than what the selection names.
func (s selection) within(g grants.Grant) bool {
	named := grants.Key{Agent: cmp.Or(s.agent, g.Agent), Target: cmp.Or(s.target, g.Target), Record: s.record, Profile: cmp.Or(s.profile, g.Profile)}
	return s.id == "" && g.Includes(named)
}

func (h handlers) revoke(_ context.Context, req plugin.Request) (view.View, error) {
	s := selection{req.String("target"), req.String("record"), req.String("agent"), req.String("profile"), req.String("id")}
	if s == (selection{}) && !req.Bool("all") {
		return nil, view.Errorf("grant.revoke.which", "nothing says which grants to revoke").
			WithHint("give a target, " + req.Surface().InputName("agent") + " or " + req.Surface().InputName("all"))
	}
	matching, others, err := h.partition(s)
	if len(matching) == 0 && s.record != "" {
		s.record = h.asGranted(s)
		matching, others, err = h.partition(s)
	}
	switch {
	case err != nil && req.DryRun:
		return nil, failed(err)
	case err == nil && len(matching) == 0 && s != (selection{}):
		lines := slices.Concat([]string{"no grant fits"}, s.staying(nil, others), h.roster.Stranger(s.agent))
		return nil, view.Errorf("grant.notfound", "%s", strings.Join(lines, "\n")).WithHint("see " + req.Surface().CapabilityName("grant.list"))
	case req.DryRun:
		return view.Text{Body: s.report("would revoke", matching, others)}, nil
	}
	revoked, warnings, err := h.revokeEverywhere(s)
	if err != nil && len(revoked) > 0 {
		return nil, view.Errorf(gate.CodeStore, "%s\nbut not all: %w", s.report("revoked", revoked, nil), err)
	} else if err != nil {
		return nil, failed(err)
	}
	return call.Report(s.report("revoked", revoked, others), warnings), nil
}

// revokeEverywhere goes on past a data directory that fails, and says which servers that leaves out.
func (h handlers) revokeEverywhere(s selection) (revoked []grants.Grant, warnings []string, _ error) {
	places, err := h.roster.Places()
	for _, data := range places {
		gone, failure := grants.Open(data).Revoke(s.matches)
		if failure != nil {
			failure = errors.Join(failure, h.roster.CutOff(s.agent, data, failure))
		}
		var entries []record.Entry
		for _, g := range gone {
			entries = append(entries, g.Entry("grant revoke"))
		}
		revoked, warnings, err = append(revoked, gone...), append(warnings, record.Behind(data, entries...)...), errors.Join(err, failure)
	}
	return revoked, warnings, err
}

// asGranted returns the record as grant.allow would store it, which for a path is where it leads.
func (h handlers) asGranted(s selection) string {
	if t, err := h.target(s.target, []string{s.record}); err == nil {
		if record, err := t.record(s.record); err == nil {
			return record
		}
	}
	return s.record
}

func (h handlers) partition(s selection) (matching, others []grants.Grant, _ error) {
	all, err := h.all()
	for _, g := range all {
		if s.matches(g.Grant) {
			matching = append(matching, g.Grant)
		} else {
			others = append(others, g.Grant)
		}
	}
	return matching, others, err
}

func (s selection) report(verb string, revoked, others []grants.Grant) string {
	var lines []string
	for _, g := range revoked {
		lines = append(lines, verb+" "+spell(g))
	}
	lines = append(lines, s.staying(revoked, others)...)
	return cmp.Or(strings.Join(lines, "\n"), "there are no grants")
}

// staying names each grant that stays and is wider than the selection, or than one that goes.
func (s selection) staying(revoked, others []grants.Grant) (lines []string) {
	for _, other := range others {
		if s.within(other) || slices.ContainsFunc(revoked, func(g grants.Grant) bool { return other.Includes(g.Key) }) {
			lines = append(lines, "a wider grant stays: "+spell(other))
		}
	}
	return lines
}

func spell(g grants.Grant) string {
	what := g.Target
	if g.Record != "" {
		what += " on " + call.Spell(g.Record)
	}
	return what + " for " + g.Agent + call.InProfile(g.Profile) + " (grant " + g.ID + ")"
}
