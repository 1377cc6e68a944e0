package cli

import (
	"fmt"

	"github.com/spf13/cobra"
)

// Switch is one that only some commands act on. The others refuse it, so that
// nobody believes a command to have been a dry run, or to have gone to staging.
type Switch string

// The switches, by the names of their flags.
const (
	Profile Switch = "profile"
	DryRun  Switch = "dry-run"
	Yes     Switch = "yes"
)

// Takes says which switches the command acts on, and returns it.
func Takes(cmd *cobra.Command, switches ...Switch) *cobra.Command {
	if cmd.Annotations == nil {
		cmd.Annotations = map[string]string{}
	}
	for _, s := range switches {
		cmd.Annotations[string(s)] = "taken"
	}
	return cmd
}

func takes(cmd *cobra.Command, s Switch) bool { return cmd.Annotations[string(s)] != "" }

func (e *Env) refuseIgnored(cmd *cobra.Command, _ []string) error {
	given := map[Switch]bool{Profile: e.Profile != "", DryRun: e.DryRun, Yes: e.Yes}
	for _, s := range []Switch{Profile, DryRun, Yes} {
		if given[s] && !takes(cmd, s) {
			return fmt.Errorf("--%s would have no effect on `%s`", s, cmd.CommandPath())
		}
	}
	return nil
}

// hideIgnored keeps a command's help from offering what it would refuse.
func hideIgnored(cmd *cobra.Command) {
	for _, s := range []Switch{Profile, DryRun, Yes} {
		cmd.Root().PersistentFlags().Lookup(string(s)).Hidden = !takes(cmd, s) && !cmd.HasSubCommands()
	}
}
