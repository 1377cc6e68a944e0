package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/explain"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func (e *Env) allow(_ *cobra.Command, args []string) (view.View, error) {
	p, approval, err := e.Host.Trusted(args[0])
	if err != nil {
		return nil, err
	}
	needs, err := pickNeeds(args, p.Needs, "does not ask for")
	if err != nil {
		return nil, err
	}
	if e.DryRun {
		return view.Text{Body: "would allow " + p.Name + " " + explain.Needs(needs)}, nil
	}
	return view.Text{Body: "allowed " + p.Name + " " + explain.Needs(needs) + ", until it is rebuilt"}, e.Host.Allow(approval, needs)
}

// disallow works whatever has become of the binary, which might come back.
func (e *Env) disallow(_ *cobra.Command, args []string) (view.View, error) {
	approval, err := e.approval(args[0])
	if err != nil {
		return nil, err
	}
	needs, err := pickNeeds(args, approval.Allowed, "is not allowed")
	if err != nil {
		return nil, err
	}
	if e.DryRun {
		return view.Text{Body: "would deny " + approval.Name + " " + explain.Needs(needs)}, nil
	}
	warnings, err := e.Host.Disallow(approval, needs)
	return call.Report("denied "+approval.Name+" "+explain.Needs(needs), warnings), err
}

// pickNeeds returns those of the possible needs that follow the plugin's name in args, or all of them.
func pickNeeds(args []string, possible []plugin.Need, lacks string) ([]plugin.Need, error) {
	if len(possible) == 0 {
		return nil, view.Errorf("plugin.need.unknown", "%s %s any credential location", args[0], lacks)
	}
	var picked []plugin.Need
	for _, word := range args[1:] {
		if !slices.Contains(possible, plugin.Need(word)) {
			return nil, view.Errorf("plugin.need.unknown", "%s %s %q", args[0], lacks, word).WithHint("choose from " + explain.Needs(possible))
		}
		picked = append(picked, plugin.Need(word))
	}
	if len(picked) == 0 {
		return possible, nil
	}
	return picked, nil
}
