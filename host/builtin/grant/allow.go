package grant

import (
	"context"
	"fmt"
	"strings"

	"github.com/rtakit/rta/host/call"
	"github.com/rtakit/rta/host/gate"
	"github.com/rtakit/rta/host/gate/grants"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func (h handlers) allow(_ context.Context, req plugin.Request) (view.View, error) {
	if err := gate.CheckAgent(req.String("agent")); err != nil {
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
	if req.DryRun {
		return t.describe("would allow", drafts, req.String("ttl")), nil
	}
	if err := h.grants.Issue(req.Duration("ttl"), drafts); err != nil {
		return nil, failed(err)
	}
	return t.describe("allowed", drafts, req.String("ttl")), nil
}

func (t target) drafts(req plugin.Request) (drafts []grants.Grant, _ error) {
	records, err := t.records(req.StringSlice("record"))
	for _, record := range records {
		key := grants.Key{Agent: req.String("agent"), Target: t.name, Record: record}
		drafts = append(drafts, grants.Grant{Key: key, Digest: t.digest, MaxUses: req.Int("max-uses")})
	}
	return drafts, err
}

// describe spells out what each grant amounts to, since a slash or a missing word changes much.
func (t target) describe(verb string, issued []grants.Grant, ttl string) view.View {
	lines := make([]string, len(issued))
	for i, g := range issued {
		lines[i] = fmt.Sprintf("%s %s to call %s%s for %s", verb, g.Agent, t.ids(), t.extent(g.Record), ttl)
		if g.MaxUses == 1 {
			lines[i] += ", once"
		} else if g.MaxUses > 1 {
			lines[i] += fmt.Sprintf(", %d times", g.MaxUses)
		}
		if g.ID != "" {
			lines[i] += " (grant " + g.ID + ")"
		}
	}
	return view.Text{Body: strings.Join(lines, "\n")}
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
