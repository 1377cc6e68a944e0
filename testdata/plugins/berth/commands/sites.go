package commands

import (
	"context"
	"os"
	"time"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/berth/kit"
	"github.com/rtakit/rta/testdata/plugins/berth/site"
)

func init() {
	kit.Register("site list", "List the sites", kit.QueryFunc(listSites),
		kit.About("Each comes with its live release, and the state that systemd reports for its service."),
		kit.Inputs(rootDir), kit.Key("enter", "release list"), kit.Key("s", "service restart"))
	kit.Register("site add", "Create an empty site", kit.ChangeFunc(addSite), onSite,
		kit.About("It serves nothing until berth.release.deploy gives it a release."))
	kit.Register("site rm", "Remove a site", kit.ChangeFunc(removeSite), onSite, kit.Final,
		kit.About("Its service is stopped, and all of its releases, settings and history are deleted."))
	kit.Register("site rename", "Give a site another name", renaming{to: newName}, kit.Per(siteName, newName), kit.Inputs(rootDir),
		kit.About("Its service has to be stopped, and has no live release afterwards until the next deployment."))
	kit.Register("history", "Show what was done to a site", siteQuery(history), onSite, kit.Inputs(since, limit),
		kit.About("Deployments, changed settings and restarts are listed, newest first."))
}

var (
	newName = kit.NewParam[string]("to", "the new name", kit.Operand)
	since   = kit.NewParam[time.Duration]("since", "how far back to look", kit.Default("4w"), kit.Between("1m", "520w"))
)

func listSites(ctx context.Context, req plugin.Request) (view.View, error) {
	sites, err := site.All(rootDir.From(req))
	if err != nil {
		return nil, view.Errorf("berth.root.unreadable", "%v", err).WithHint(req.Surface().SettingsHint(kit.ID("site list")))
	}
	table := view.Table{Columns: columns("site", "release", "service:status")}
	for _, s := range sites {
		table.Rows = append(table.Rows, []string{s.Name, s.Current(), state(ctx, s)})
	}
	return table, nil
}

func addSite(_ context.Context, req plugin.Request) (kit.Plan, error) {
	s, err := site.At(rootDir.From(req), siteName.From(req))
	if err != nil || s.Exists() {
		return nil, err
	}
	return kit.Plan{{What: "create " + s.Dir, Do: func(context.Context) error { return s.Create() }}}, nil
}

func removeSite(_ context.Context, req plugin.Request) (kit.Plan, error) {
	s, err := existing(req, siteName)
	if err != nil {
		return nil, err
	}
	return kit.Plan{}.
		Then("stop "+s.Unit(), site.Systemctl.Later("disable", "--now", s.Unit())).
		Then("delete "+s.Dir, func(context.Context) error { return os.RemoveAll(s.Dir) }), nil
}

type renaming struct{ to kit.Param[string] }

func (r renaming) Plan(ctx context.Context, req plugin.Request) (kit.Plan, error) {
	from, err := existing(req, siteName)
	if err != nil {
		return nil, err
	}
	to, err := site.At(rootDir.From(req), r.to.From(req))
	switch {
	case err != nil:
		return nil, err
	case to.Exists():
		return nil, view.Errorf("berth.site.exists", "there is a site %s already", to.Name)
	case state(ctx, from) == "active":
		return nil, view.Refusef("berth.site.running", "%s is running", from.Name).
			WithHint("first: " + req.Surface().Call(kit.ID("service stop"), siteName.Is(from.Name)))
	}
	return kit.Plan{}.Then("move "+from.Dir+" to "+to.Dir, func(context.Context) error { return os.Rename(from.Dir, to.Dir) }), nil
}

func history(_ context.Context, req plugin.Request, s site.Site) (view.View, error) {
	events, err := s.History()
	if err != nil {
		return nil, err
	}
	table := view.Table{Columns: columns("when:timestamp", "what"), Total: len(events)}
	for e := range newest(events, limit.From(req)) {
		if time.Since(e.At) > since.From(req) {
			break
		}
		table.Rows = append(table.Rows, []string{e.At.Format(time.RFC3339), e.What})
	}
	return table, nil
}
