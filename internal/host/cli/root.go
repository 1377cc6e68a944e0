package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// version is set by the linker in a release.
var version string

const (
	pluginGroup = "plugins"
	hostGroup   = "host"
)

func (e *Env) execute(ctx context.Context, args []string) error {
	root := e.root()
	cmd, err := root, e.mountFor(root, args)
	if err == nil {
		finishTree(root)
		root.SetArgs(append([]string{}, args...)) // nil would mean os.Args
		cmd, err = root.ExecuteContextC(ctx)
	}
	if err != nil && (!cmd.Flags().Parsed() || !errors.As(err, new(*view.Error))) {
		e.skim(args) // the format may come after the mistake
	}
	if err != nil && !errors.As(err, new(*view.Error)) {
		return usageError(cmd, "%w", err)
	}
	return err
}

func (e *Env) root() *cobra.Command {
	root := &cobra.Command{
		Use: "rta", Short: "Run the capabilities of plugins, and offer them to agents", Version: buildVersion(),
		Args: noSubcommand, PersistentPreRunE: e.refuseIgnored, RunE: e.bare, SilenceErrors: true, SilenceUsage: true,
	}
	Takes(root, Profile, DryRun).PersistentFlags().AddFlagSet(e.switches())
	help := root.HelpFunc()
	root.SetHelpFunc(func(cmd *cobra.Command, args []string) { hideIgnored(cmd); help(cmd, args) })
	_ = root.RegisterFlagCompletionFunc("output", choices(render.Formats()))
	_ = root.RegisterFlagCompletionFunc("profile", lazily(e.Host.Profiles))
	root.AddGroup(&cobra.Group{ID: pluginGroup, Title: "Plugins:"}, &cobra.Group{ID: hostGroup, Title: "Commands:"})
	root.AddCommand(e.pluginCommand(), e.explainCommand(), e.doctorCommand())
	for _, command := range e.app.Commands {
		root.AddCommand(command(e))
	}
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		cmd.GroupID = hostGroup
	}
	return root
}

func (e *Env) bare(cmd *cobra.Command, _ []string) error {
	if !e.canInteract() {
		return cmd.Help()
	}
	if e.format != render.Pretty {
		return usageError(cmd, "--output would have no effect on the TUI")
	}
	return e.app.Interactive(cmd.Context(), e, "")
}

func (e *Env) canInteract() bool {
	return e.app.Interactive != nil && os.Getenv("TERM") != "dumb" && isTerminal(os.Stdin) && isTerminal(os.Stdout)
}

// mountFor adds only the plugins that the command line can reach: the one it
// names, or else the name and summary of each.
func (e *Env) mountFor(root *cobra.Command, args []string) error {
	words := new(Env).skim(args)
	completing := len(words) > 0 && strings.HasPrefix(words[0], cobra.ShellCompRequestCmd)
	if completing {
		words = words[1:max(1, len(words)-1)] // the last is still being typed
	}
	words = slices.DeleteFunc(words, func(word string) bool { return word == "help" })
	if len(words) > 0 && offers(root, words[0]) {
		return nil
	}
	switch p, err := e.firstPlugin(words); {
	case err == nil:
		root.AddCommand(e.pluginTree(p))
	case errors.Is(err, catalog.ErrUnknown):
		e.mountSummaries(root)
	case !completing:
		return err
	}
	return nil
}

func (e *Env) firstPlugin(words []string) (*catalog.Plugin, error) {
	if len(words) == 0 {
		return nil, catalog.ErrUnknown
	}
	return e.Host.Plugin(words[0])
}

func (e *Env) mountSummaries(root *cobra.Command) {
	for _, name := range e.Host.Catalog.Names() {
		if summary, ok := e.Host.Summary(name); ok {
			root.AddCommand(namespace(name, summary))
		}
	}
}

func namespace(name, summary string) *cobra.Command {
	return &cobra.Command{Use: name, Short: render.InertLine(summary), GroupID: pluginGroup}
}

// finishTree makes every command fail the same way: a group refuses a word that
// it does not know, and any error that has no code is cobra's, and so about usage.
func finishTree(cmd *cobra.Command) {
	if run := cmd.RunE; run != nil {
		cmd.RunE = func(cmd *cobra.Command, args []string) error { return coded(run(cmd, args)) }
	} else if cmd.Run == nil {
		cmd.Args, cmd.RunE = noSubcommand, func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	}
	for _, child := range cmd.Commands() {
		finishTree(child)
	}
}

func noSubcommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	cmd.SuggestionsMinimumDistance = 2
	message := fmt.Sprintf("%s has no command %q", cmd.CommandPath(), args[0])
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 && args[0] != "" {
		message += "; did you mean " + strings.Join(near, " or ") + "?"
	} else if id := strings.ReplaceAll(args[0], "_", "."); !cmd.HasParent() && offers(cmd, plugin.Namespace(id)) {
		message += "; did you mean " + plugin.SurfaceCLI.CapabilityName(id) + "?"
	}
	return errors.New(message)
}

func offers(cmd *cobra.Command, name string) bool {
	return slices.ContainsFunc(cmd.Commands(), func(c *cobra.Command) bool { return c.Name() == name })
}

func usageError(cmd *cobra.Command, format string, args ...any) *view.Error {
	return view.Errorf(CodeUsage, format, args...).WithHint("see `" + cmd.CommandPath() + " --help`")
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return cmp.Or(info.Main.Version, "(devel)")
	}
	return version
}
