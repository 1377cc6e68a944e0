package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/rtakit/rta/internal/host/scaffold"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

const rtaSourceHelp = "the `directory` of rta's source (default the one this rta came with)"

func (e *Env) newCommand() *cobra.Command {
	var project scaffold.Project
	cmd := &cobra.Command{Use: "new <name>", Short: "Write a new plugin that builds and passes its checks", Args: cobra.ExactArgs(1)}
	cmd.Flags().StringVar(&project.Dir, "dir", "", "the `directory` to create (default rta-plugin-<name>)")
	cmd.Flags().StringVar(&project.Module, "module", "", "the module's `path` (default rta-plugin-<name>)")
	cmd.Flags().StringVar(&project.Source, "rta-source", "", rtaSourceHelp)
	cmd.RunE = e.printing(func(cmd *cobra.Command, args []string) (view.View, error) {
		if err := e.Host.CheckName(args[0]); err != nil {
			return nil, usageError(cmd, "%s", err)
		}
		project.Name = args[0]
		return e.scaffold(cmd, project)
	})
	return cmd
}

func (e *Env) scaffold(cmd *cobra.Command, project scaffold.Project) (view.View, error) {
	plan, err := scaffold.NewPlan(cmd.Context(), project)
	if err != nil {
		return nil, err
	}
	files := strings.Join(plan.Files(), " ")
	if e.DryRun {
		return view.Text{Body: "would write in " + plan.Dir + ": " + files}, nil
	}
	if err := plan.Write(); err != nil {
		return nil, err
	}
	return view.KeyValue{Pairs: []view.Pair{
		{Key: "created", Value: plan.Dir},
		{Key: "files", Value: files},
		{Key: "sdk", Value: plan.Source},
		{Key: "next", Value: "cd " + plugin.ShellWord(plan.Dir) + " && rta plugin dev -- " + plan.Name + " greet world"},
	}}, plan.Tidy(cmd.Context())
}
