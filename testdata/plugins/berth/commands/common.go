// Package commands registers the plugin's commands when it is imported.
package commands

import (
	"context"
	"fmt"
	"iter"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/berth/kit"
	"github.com/rtakit/rta/testdata/plugins/berth/site"
)

var (
	rootDir  = kit.NewParam[string]("root", "directory that holds the sites", kit.As(plugin.Path), kit.Operator, kit.Default("/srv/sites"))
	siteName = kit.NewParam[string]("site", "name of the site", kit.Operand)
	limit    = kit.NewParam[int]("limit", "most entries to return", kit.Default(20), kit.Between(1, 500), kit.Short('n'))
)

// onSite declares a command that works on one site.
func onSite(c *plugin.Capability) { kit.All(kit.Per(siteName), kit.Inputs(rootDir))(c) }

// existing returns the site that an input names.
func existing(req plugin.Request, name kit.Param[string]) (site.Site, error) {
	s, err := site.At(rootDir.From(req), name.From(req))
	if err != nil {
		return s, view.Errorf("berth.site.invalid", "%v", err)
	}
	if !s.Exists() {
		surface := req.Surface()
		return s, view.Errorf("berth.site.notfound", "there is no site %s", s.Name).WithHint(fmt.Sprintf(
			"create it with %s, or check %s", surface.Call(kit.ID("site add"), siteName.Is(s.Name)), surface.SettingName(rootDir.Name())))
	}
	return s, nil
}

// siteQuery is a question about an existing site.
type siteQuery func(context.Context, plugin.Request, site.Site) (view.View, error)

func (q siteQuery) Answer(ctx context.Context, req plugin.Request) (view.View, error) {
	s, err := existing(req, siteName)
	if err != nil {
		return nil, err
	}
	return q(ctx, req, s)
}

// siteChange is a change to an existing site, which goes into its history.
type siteChange func(context.Context, plugin.Request, site.Site) (kit.Plan, error)

func (c siteChange) Plan(ctx context.Context, req plugin.Request) (kit.Plan, error) {
	s, err := existing(req, siteName)
	if err != nil {
		return nil, err
	}
	plan, err := c(ctx, req, s)
	if err != nil || len(plan) == 0 {
		return nil, err
	}
	return plan.Then("add it to the history", func(context.Context) error { return s.Record(plan[0].What) }), nil
}

func columns(names ...string) (all []view.Column) {
	for _, name := range names {
		name, kind, _ := strings.Cut(name, ":")
		all = append(all, view.Column{Name: name, Kind: view.ColumnKind(kind)})
	}
	return all
}

func newest[T any](items []T, n int) iter.Seq[T] {
	return func(yield func(T) bool) {
		for i := len(items) - 1; i >= max(0, len(items)-n) && yield(items[i]); i-- {
		}
	}
}
