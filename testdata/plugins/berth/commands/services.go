package commands

import (
	"cmp"
	"context"
	"strconv"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/berth/kit"
	"github.com/rtakit/rta/testdata/plugins/berth/site"
)

// control is one of systemctl's verbs.
type control struct {
	verb, summary, about string
	// settled is the state in which the verb has nothing to do.
	settled string
}

var controls = [...]control{
	{"start", "Start a site's service", "It serves the live release, with the settings as they are now.", "active"},
	{"stop", "Stop a site's service", "Requests in progress get the time that the unit allows, and are then cut off.", "inactive"},
	{verb: "restart", summary: "Restart a site's service", about: "Changed settings take effect only then. Open connections are dropped."},
}

var errorsOnly = kit.NewParam[bool]("errors", "leave out all but errors", kit.Short('e'))

func init() {
	for _, c := range controls {
		options := []kit.Option{onSite, kit.About(c.about)}
		if c.settled != "" {
			options = append(options, kit.Repeatable)
		}
		kit.Register("service "+c.verb, c.summary, siteChange(c.plan), options...)
	}
	kit.Register("service log", "Read a site's log", siteQuery(readLog), onSite, kit.Inputs(limit, errorsOnly), kit.ForPeople,
		kit.About(`Logs may hold visitors' data, so agents do not get them. To follow one, use
			`+"`journalctl --user --follow`"+` at a terminal. If nothing shows, `+"`rta doctor`"+` says whether the plugin is confined.`))
}

func (c control) plan(ctx context.Context, _ plugin.Request, s site.Site) (kit.Plan, error) {
	if state(ctx, s) == c.settled {
		return nil, nil
	}
	return kit.Plan{{What: c.verb + " " + s.Unit(), Do: site.Systemctl.Later(c.verb, s.Unit())}}, nil
}

func state(ctx context.Context, s site.Site) string {
	said, _ := site.Systemctl.Run(ctx, "is-active", s.Unit())
	return cmp.Or(said, "unknown")
}

func readLog(ctx context.Context, req plugin.Request, s site.Site) (view.View, error) {
	args := []string{"--unit", s.Unit(), "--lines", strconv.Itoa(limit.From(req)), "-o", "short-iso"}
	if errorsOnly.From(req) {
		args = append(args, "--priority=err")
	}
	lines, err := site.Journalctl.Run(ctx, args...)
	if err != nil {
		return nil, view.Errorf("berth.log.failed", "%v", err).WithHint(plugin.AskOperator("doctor"))
	}
	return view.Text{Body: lines}, nil
}
