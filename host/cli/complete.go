package cli

import (
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"github.com/rtakit/rta/host/trust"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/render"
)

func choices[T ~string](options []T) cobra.CompletionFunc {
	words := make([]string, len(options))
	for i, option := range options {
		words[i] = render.InertLine(string(option))
	}
	return cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)
}

// lazily offers what list returns at the time of completion.
func lazily(list func() []string) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		return choices(list())(cmd, args, typed)
	}
}

func completeValue(f plugin.Field) cobra.CompletionFunc {
	if f.Type == plugin.Path {
		return cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)
	}
	return lazily(func() []string { return f.Options })
}

func completePositional(c plugin.Capability) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		f, _ := positionalAt(c, len(args))
		return completeValue(f)(cmd, args, typed)
	}
}

func (e *Env) profiles() []string {
	settings, err := e.Host.Config()
	if err != nil {
		return nil
	}
	return settings.Profiles()
}

func (e *Env) capabilityIDs() (ids []string) {
	for _, entry := range e.Host.Catalog.Entries() {
		ids = append(ids, entry.ID)
	}
	return ids
}

func pluginsOnPath() []string { return slices.Sorted(maps.Keys(trust.Discover())) }
