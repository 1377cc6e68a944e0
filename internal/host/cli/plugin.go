package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/explain"
	"github.com/rtakit/rta/internal/host/trust"
	"github.com/rtakit/rta/sdk/view"
)

func (e *Env) pluginCommand() *cobra.Command {
	group := &cobra.Command{Use: "plugin", Short: "Write, install, trust and list plugins"}
	add := func(use, short string, args cobra.PositionalArgs, answer func(*cobra.Command, []string) (view.View, error), switches ...Switch) {
		group.AddCommand(Takes(&cobra.Command{Use: use, Short: short, Args: args, RunE: e.printing(answer), ValidArgsFunction: lazily(e.pluginNames)}, switches...))
	}
	add("list", "List the plugins that are installed or on PATH", cobra.NoArgs, e.list)
	add("uninstall <name>", "Remove a plugin that rta installed", cobra.ExactArgs(1), e.uninstall, DryRun)
	add("untrust <name>", "Stop a plugin from running", cobra.ExactArgs(1), e.untrust, DryRun)
	add("allow <name> [need...]", "Open credential locations that a plugin asks for", cobra.MinimumNArgs(1), e.allow, DryRun)
	add("disallow <name> [need...]", "Close credential locations that were opened", cobra.MinimumNArgs(1), e.disallow, DryRun)
	group.AddCommand(Takes(e.newCommand(), DryRun), e.linkCommand(), e.devCommand(), e.installCommand(), e.trustCommand())
	return group
}

func (e *Env) list(*cobra.Command, []string) (view.View, error) {
	table := view.Table{Columns: []view.Column{
		{Name: "Plugin"}, {Name: "Status", Kind: view.KindStatus}, {Name: "Version"}, {Name: "Digest"}, {Name: "Allowed"}, {Name: "Path"},
	}}
	for _, p := range e.Host.Survey() {
		row := []string{p.Name, "trusted", "", "", "", p.Origin()}
		if p.Problem != nil {
			row[1] = status(p.Problem)
		} else {
			row[2], row[3], row[4] = p.Plugin.Version, fmt.Sprintf("%.12s", p.Approval.Digest), explain.Needs(p.Approval.Allowed)
		}
		table.Rows = append(table.Rows, row)
	}
	return table, nil
}

func status(problem *view.Error) string {
	switch problem.Code {
	case trust.CodeUntrusted, trust.CodeStore:
		return "untrusted"
	case trust.CodeMissing:
		return "missing"
	}
	return "invalid"
}

// approval is for a command that takes rights away, where advice to trust the plugin would mislead.
func (e *Env) approval(name string) (trust.Approval, error) {
	approval, err := e.Host.Withdrawable(name)
	if failure := view.AsError(err); failure != nil && failure.Code == trust.CodeUntrusted {
		err = failure.WithHint("`rta plugin list` shows what is")
	}
	return approval, err
}

func (e *Env) untrust(_ *cobra.Command, args []string) (view.View, error) {
	approval, err := e.approval(args[0])
	if err != nil {
		return nil, err
	}
	if e.DryRun {
		return view.Text{Body: "would stop trusting " + approval.Name}, nil
	}
	warnings, err := e.Host.Revoke(approval)
	return call.Report(approval.Name+" is no longer trusted", warnings), err
}
