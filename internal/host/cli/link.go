package cli

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/rtakit/rta/internal/host/scaffold"
	"github.com/rtakit/rta/sdk/view"
)

func (e *Env) linkCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "link [dir]", Short: "Point a clone of a plugin at rta's source on this machine", Args: cobra.MaximumNArgs(1)}
	given := cmd.Flags().String("rta-source", "", rtaSourceHelp)
	cmd.RunE = e.printing(func(cmd *cobra.Command, args []string) (view.View, error) {
		dir := filepath.Clean(filepath.Join(args...))
		link, used := scaffold.FindLink(dir)
		if !used || !isDir(dir) {
			return nil, usageError(cmd, "%s is not in a module that looks for rta's source in %s", dir, scaffold.LinkName).
				WithHint("in a plugin's module, first run: go mod edit -replace github.com/rtakit/rta=./" + scaffold.LinkName)
		}
		source, err := link.Target(cmd.Context(), *given)
		if err != nil || e.DryRun {
			return view.Text{Body: "would link " + link.Path + " to " + source}, err
		}
		return view.Text{Body: "linked " + link.Path + " to " + source}, link.Set(source)
	})
	return Takes(cmd, DryRun)
}
