package commands

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/berth/kit"
	"github.com/rtakit/rta/testdata/plugins/berth/site"
)

//go:embed deploy.txt
var aboutDeploy string

const defaultKeep = 5

var (
	repository = kit.NewParam[string]("repository", "where the sites' repositories are, each under its site's name", kit.Operator)
	ref        = kit.NewParam[string]("ref", "the branch or tag", kit.Default("main"))
	keep       = kit.NewParam[int]("keep", "how many of the newest releases stay", kit.Default(defaultKeep), kit.Between(1, 100))
)

func init() {
	kit.Register("release list", "List a site's releases", siteQuery(listReleases), onSite, kit.Inputs(limit),
		kit.About("The newest comes first, with its commit and its size on disk."),
		kit.Try("the last three", siteName.Is("shop"), limit.Is(3)))
	kit.Register("release preview", "Show what a deployment would bring", siteQuery(preview), onSite, kit.Inputs(repository, ref),
		kit.About("The ref is fetched into a temporary directory and compared with the live files."))
	kit.Register("release deploy", "Deploy a branch or tag", siteChange(deploy), onSite, kit.Inputs(repository, ref),
		kit.About(aboutDeploy),
		kit.Try("a tagged version", siteName.Is("shop"), ref.Is("v2.1.0")))
	kit.Register("release rollback", "Go back to the release before the live one", siteChange(rollBack), onSite,
		kit.About("Settings stay as they are now. Called again, it goes one further back."))
	kit.Register("release prune", "Delete old releases", siteChange(prune), onSite, kit.Inputs(keep), kit.Final, kit.Repeatable,
		kit.About(fmt.Sprintf("All but the newest %d go, unless `keep` says otherwise. The live one always stays.", defaultKeep)))
}

func listReleases(ctx context.Context, req plugin.Request, s site.Site) (view.View, error) {
	names, err := s.Releases()
	if err != nil {
		return nil, err
	}
	table := view.Table{Columns: columns("release", "commit", "tags", "size:bytes", "live"), Total: len(names)}
	for name := range newest(names, limit.From(req)) {
		git := site.Git(s.Release(name))
		commit, _ := git.Run(ctx, "log", "-1", "--format=%h %s")
		tags, _ := git.Run(ctx, "tag", "--points-at", "HEAD")
		table.Rows = append(table.Rows, []string{name, commit, tags, fmt.Sprint(s.Size(name)), fmt.Sprint(name == s.Current())})
	}
	return table, nil
}

func checkout(req plugin.Request, s site.Site, into string) func(context.Context) error {
	origin := repository.From(req) + "/" + s.Name
	return site.Git(s.Dir).Later("clone", "--quiet", "--depth=1", "--branch="+ref.From(req), "--", origin, into)
}

func preview(ctx context.Context, req plugin.Request, s site.Site) (view.View, error) {
	scratch, err := os.MkdirTemp("", "berth")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	next := filepath.Join(scratch, "next")
	if err := checkout(req, s, next)(ctx); err != nil {
		return nil, view.Errorf("berth.fetch.failed", "%v", err).WithHint("check " + req.Surface().SettingName(repository.Name()))
	}
	// git diff fails when there is a difference.
	changes, _ := site.Git(scratch).Run(ctx, "diff", "--no-index", "--stat", s.Release(s.Current()), next)
	return view.Text{Body: cmp.Or(changes, "nothing would change")}, nil
}

func deploy(_ context.Context, req plugin.Request, s site.Site) (kit.Plan, error) {
	name := time.Now().UTC().Format("20060102-150405")
	fetch := kit.Step{
		What: "check out " + ref.From(req) + " as " + name,
		Do:   checkout(req, s, s.Release(name)),
		Undo: func(context.Context) error { return os.RemoveAll(s.Release(name)) },
	}
	return append(kit.Plan{fetch}, goLive(s, name)...), nil
}

func goLive(s site.Site, release string) kit.Plan {
	before := s.Current()
	link := kit.Step{What: "make " + release + " live", Do: func(context.Context) error { return s.Activate(release) }}
	if before != "" {
		link.Undo = func(context.Context) error { return s.Activate(before) }
	}
	return kit.Plan{link}.Then("restart "+s.Unit(), site.Systemctl.Later("restart", s.Unit()))
}

func rollBack(_ context.Context, req plugin.Request, s site.Site) (kit.Plan, error) {
	names, err := s.Releases()
	if err != nil {
		return nil, err
	}
	live := slices.Index(names, s.Current())
	if live < 1 {
		return nil, view.Errorf("berth.release.first", "%s has no earlier release", s.Name).
			WithHint("an older tag can be deployed through " + req.Surface().CapabilityWith(kit.ID("release deploy"), ref.Name()))
	}
	return goLive(s, names[live-1]), nil
}

func prune(_ context.Context, req plugin.Request, s site.Site) (plan kit.Plan, err error) {
	names, err := s.Releases()
	for _, name := range names[:max(0, len(names)-keep.From(req))] {
		if name != s.Current() {
			plan = plan.Then("delete "+name, func(context.Context) error { return os.RemoveAll(s.Release(name)) })
		}
	}
	return plan, err
}
