package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rtakit/rta/host"
	"github.com/rtakit/rta/host/call"
	"github.com/rtakit/rta/host/explain"
	"github.com/rtakit/rta/host/trust"
	"github.com/rtakit/rta/sdk/view"
)

func (e *Env) pluginCommand() *cobra.Command {
	group := &cobra.Command{Use: "plugin", Short: "Write, trust and list plugins"}
	add := func(use, short string, args cobra.PositionalArgs, answer func(*cobra.Command, []string) (view.View, error), switches ...Switch) {
		group.AddCommand(Takes(&cobra.Command{Use: use, Short: short, Args: args, RunE: e.printing(answer), ValidArgsFunction: lazily(pluginsOnPath)}, switches...))
	}
	add("list", "List the plugins on PATH", cobra.NoArgs, e.list)
	add("trust [name]", "Let a plugin's binary run, or list those that wait for that", cobra.MaximumNArgs(1), e.trust, DryRun)
	add("untrust <name>", "Stop a plugin from running", cobra.ExactArgs(1), e.untrust, DryRun)
	add("allow <name> [need...]", "Open credential locations that a plugin asks for", cobra.MinimumNArgs(1), e.allow, DryRun)
	add("disallow <name> [need...]", "Close credential locations that were opened", cobra.MinimumNArgs(1), e.disallow, DryRun)
	group.AddCommand(Takes(e.newCommand(), DryRun), e.devCommand())
	return group
}

func (e *Env) list(*cobra.Command, []string) (view.View, error) {
	table := view.Table{Columns: []view.Column{
		{Name: "Plugin"}, {Name: "Status", Kind: view.KindStatus}, {Name: "Version"}, {Name: "Digest"}, {Name: "Allowed"}, {Name: "Path"},
	}}
	for _, p := range e.Host.Survey() {
		row := []string{p.Name, "trusted", "", "", "", trust.Locate(p.Name)}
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

func (e *Env) trust(cmd *cobra.Command, args []string) (view.View, error) {
	if len(args) == 0 {
		return e.waiting()
	}
	if e.DryRun {
		return wouldTrust(args[0])
	}
	p, approval, err := e.Host.Approve(cmd.Context(), args[0])
	if err != nil {
		return nil, err
	}
	done := view.KeyValue{Pairs: []view.Pair{
		{Key: "trusted", Value: strings.TrimSpace(p.Name + " " + p.Version)},
		{Key: "path", Value: trust.Locate(p.Name)},
		{Key: "sha256", Value: approval.Digest},
		{Key: "capabilities", Value: strconv.Itoa(len(p.Capabilities))},
	}}
	if closed := host.Unallowed(p, approval.Allowed); len(closed) > 0 {
		done.Pairs = append(done.Pairs, view.Pair{Key: "asks for", Value: explain.Needs(closed)},
			view.Pair{Key: "to allow it", Value: "rta " + host.AllowCommand(p.Name, closed)})
	}
	return done, nil
}

func wouldTrust(name string) (view.View, error) {
	path, err := trust.Find(name)
	if err != nil {
		return nil, err
	}
	digest, err := trust.Digest(path)
	return view.Text{Body: fmt.Sprintf("would trust %s with SHA-256 %s", path, digest)}, err
}

func (e *Env) waiting() (view.View, error) {
	table := view.Table{Columns: []view.Column{{Name: "Plugin"}, {Name: "Path"}, {Name: "SHA-256"}, {Name: "To trust it"}}}
	for _, p := range e.Host.Survey() {
		if p.Problem != nil && p.Problem.Code == trust.CodeUntrusted {
			digest, _ := trust.Digest(p.Paths[0]) // trusting it says why it cannot be read
			table.Rows = append(table.Rows, []string{p.Name, p.Paths[0], digest, "rta plugin trust " + p.Name})
		}
	}
	_, err := e.Host.Trust.Names()
	return table, err
}

// approval is for a command that takes rights away, where advice to trust the plugin would mislead.
func (e *Env) approval(name string) (trust.Approval, error) {
	approval, err := e.Host.Trust.Approval(name)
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
