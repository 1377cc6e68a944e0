package cli

import (
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/trust"
	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdk/plugin"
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

// Suggestion is a word that completes a command line, and what a shell may show beside it.
type Suggestion struct{ Word, Detail string }

// Suggested offers the values of a built-in's input.
func (e *Env) Suggested(id, input string) cobra.CompletionFunc {
	return func(_ *cobra.Command, before []string, typed string) (words []string, _ cobra.ShellCompDirective) {
		for _, s := range e.app.Suggest(e.Host, id, input, before) {
			if strings.HasPrefix(s.Word, typed) && harmless(s.Word) {
				words = append(words, strings.TrimSuffix(cobra.CompletionWithDesc(s.Word, render.InertLine(s.Detail)), "\t"))
			}
		}
		return words, cobra.ShellCompDirectiveNoFileComp
	}
}

// harmless leaves out a word that a shell could act on, or take for a flag. An agent may have chosen it.
func harmless(word string) bool {
	return word != "" && word[0] != '-' && render.InertLine(word) == word && !strings.ContainsAny(word, "$`\\'\"!*?;&|<>(){}[]~#")
}

func (e *Env) completeValue(entry catalog.Entry, f plugin.Field) cobra.CompletionFunc {
	switch {
	case f.Type == plugin.Path:
		return cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)
	case len(f.Options) == 0 && entry.Plugin.Builtin() && e.app.Suggest != nil:
		return e.Suggested(entry.ID, f.Name)
	}
	return lazily(func() []string { return f.Options })
}

func (e *Env) completePositional(entry catalog.Entry) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		f, ok := positionalAt(entry.Capability, len(args))
		if !ok {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return e.completeValue(entry, f)(cmd, args, typed)
	}
}

func (e *Env) capabilityIDs() (ids []string) {
	for _, entry := range e.Host.Catalog.Entries() {
		ids = append(ids, entry.ID)
	}
	return ids
}

func (e *Env) pluginNames() []string {
	trusted, _ := e.Host.Trust.Names() // completion has nowhere to say why not
	return slices.Compact(slices.Sorted(slices.Values(append(trusted, pluginsOnPath()...))))
}

func pluginsOnPath() []string { return slices.Sorted(maps.Keys(trust.Discover())) }
