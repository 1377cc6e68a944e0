package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rtakit/rta/analyzers/authority"
	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/dev"
	"github.com/rtakit/rta/internal/host/install"
	"github.com/rtakit/rta/internal/host/trust"
	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func (e *Env) installCommand() *cobra.Command {
	return Takes(&cobra.Command{
		Use: "install <directory or git URL>[@ref]", Short: "Build and check a plugin's source, then ask, and trust that build",
		Example: "  rta plugin install .\n  rta plugin install https://git.example.com/rta-plugin-weather.git@v1.2.0",
		Args:    cobra.ExactArgs(1),
		RunE:    e.printing(func(cmd *cobra.Command, args []string) (view.View, error) { return e.install(cmd.Context(), args[0]) }),
	}, DryRun, Yes)
}

func (e *Env) install(ctx context.Context, given string) (view.View, error) {
	source, err := install.Fetch(ctx, given)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	session := dev.New(e.Host, source.Dir)
	defer session.Close()
	build, err := session.Inspect(ctx, source.Origin)
	if err != nil {
		if session.Checked != nil && session.Checked.Count(plugin.SeverityError) > 0 {
			_ = e.Print(view.Sections{Items: []view.Section{e.findings(session, source.Dir)}}) // the error matters more
		}
		return nil, err
	}
	grounds := session.Report().Items
	grounds = append(grounds, e.findings(session, source.Dir))
	if diff := e.Host.Changes(build.Declared, build.Digest); diff != nil {
		grounds = append(grounds, changes(diff))
	}
	if e.DryRun {
		return view.Sections{Items: append(grounds, view.Section{ID: "result", Title: "Result", View: view.Text{Body: "would install " + build.Name}})}, nil
	}
	r := review{env: e}
	if err := r.ask(ctx, stakes(build.Name, session.Checked), "Install it?", grounds...); err != nil {
		return nil, err
	}
	return r.approve(ctx, build)
}

func stakes(name string, checked *driver.Report) string {
	if errors := checked.Count(plugin.SeverityError); errors > 0 {
		return fmt.Sprintf("installing %s lets it run as you, with errors that the analyzers found (%d)", name, errors)
	}
	return "installing " + name + " lets it run as you"
}

// findings are for a person as rtavet words them, which also says what was not checked.
func (e *Env) findings(session *dev.Session, dir string) view.Section {
	section := session.Findings()
	var text strings.Builder
	if e.format == render.Pretty && session.Checked.WriteText(&text, driver.TextOptions{Dir: dir}) == nil {
		section.View = view.Text{Body: text.String()}
	}
	return section
}

// approve starts the build for the first time, and holds what it then declares to what was shown.
func (r *review) approve(ctx context.Context, build dev.Build) (view.View, error) {
	p, approval, err := r.env.Host.Approve(ctx, build.Binary, func(running plugin.Plugin, _ string) error {
		diff := authority.Compare("", []driver.Declaration{build.Declared}, []driver.Declaration{{Plugin: driver.Plugin{Name: running.Name}, Value: running}})
		if !diff.Has(authority.Widens) && !diff.Has(authority.Unknown) {
			return nil
		}
		surprises := changes(diff)
		surprises.ID, surprises.Title = "running", "What the running plugin declares, against its source"
		if diff.Has(authority.Widens) {
			_ = r.env.Print(view.Sections{Items: []view.Section{surprises}}) // the error matters more
			return view.Errorf("plugin.install.mismatch", "once started, %s gives agents more than its source says, so nothing was changed", running.Name)
		}
		return r.ask(ctx, "part of what "+running.Name+" declares could not be read from its source", "Install it with these capabilities?", dev.Capabilities("running", running))
	})
	if err != nil {
		return nil, err
	}
	return r.before(trusted(p, approval, view.Pair{Key: "source", Value: approval.Source})), nil
}

func (e *Env) uninstall(_ *cobra.Command, args []string) (view.View, error) {
	approval, err := e.approval(args[0])
	switch {
	case err != nil:
		return nil, err
	case approval.Source == "":
		return nil, view.Errorf(trust.CodeMissing, "rta did not install %s, which is a file of yours on PATH", approval.Name).
			WithHint("to stop it from running: rta plugin untrust " + approval.Name)
	case e.DryRun:
		return view.Text{Body: "would uninstall " + approval.Name}, nil
	}
	warnings, err := e.Host.Revoke(approval)
	return call.Report("uninstalled "+approval.Name, warnings), err
}
