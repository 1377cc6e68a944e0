package safety

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/sdk/plugin"
)

// These are about a grant that covers more than it says.
var (
	openContainer = Rules.Note("safety/open-container")
	sentPath      = Rules.Note("safety/sent-path")
	noUndo        = Rules.Note("safety/no-undo")
)

const (
	containers = "database db schema keyspace bucket mount namespace project tenant"
	// destinationNames pick whose machines are reached, with the operator's credentials.
	destinationNames = "context kube-context cluster kubeconfig"
)

func widerGrants(t *decl.Handler) (issues []check.Issue) {
	if t.HumanOnly || !t.Plugin.Known(t.Path.Field("Scope"), t.Path.Field("ScopeAlso"), t.Path.Field("HumanOnly")) {
		return nil
	}
	for i, f := range t.Inputs {
		if path := t.Path.Field("Inputs").Index(i); !f.Local && !isScoped(t, f.Name) && t.Plugin.Known(path) {
			if rule, message := widens(t, f); message != "" {
				issues = append(issues, rule.OnValue(t.Plugin, t.ID, path.Field("Name"), message, f.Name))
			}
		}
	}
	// What is removed after the handler has made something is most often that.
	i := slices.IndexFunc(t.Events, func(e effects.Event) bool {
		return (e.Kind == effects.Mutation || e.Kind == effects.DryRunMutation) && (e.NoUndo || !e.Removes)
	})
	if i >= 0 && t.Events[i].NoUndo && t.Events[i].Certain && t.Safety == plugin.Write {
		issues = append(issues, noUndo.Mutation(t, t.Events[i], "the handler of this Write %s; that cannot be undone, so declare it Destructive and people will be asked to confirm"))
	}
	return issues
}

func isScoped(t *decl.Handler, input string) bool {
	return input == t.Scope || slices.Contains(t.ScopeAlso, input)
}

// widens returns a note on an input that an agent sets and no grant names, as a format for its name.
func widens(t *decl.Handler, f plugin.Field) (check.Rule, string) {
	has := func(kind effects.Kind, test func(effects.Event) bool) bool {
		return slices.ContainsFunc(t.Of(kind), func(e effects.Event) bool { return e.Input == f.Name && test(e) })
	}
	isName := f.Type == plugin.String && f.Options == nil
	switch {
	case f.Type == plugin.Path && has(effects.SendsFile, func(effects.Event) bool { return true }):
		return sentPath, "by setting %q, an agent can have any file in its roots sent to a server; declare it Local, or make it the Scope"
	case isName && t.Scope != "" && (endsInOneOf(f.Name, containers) || endsInOneOf(f.Name, destinationNames) || has(effects.Contains, func(e effects.Event) bool { return isScoped(t, e.Detail) })):
		return openContainer, "%q chooses where the record is, so a grant for one record covers every record of that name; declare it Local, or list it in ScopeAlso"
	case isName && oneOf(f.Name, destinationNames) && t.Plugin.Plugin.Needs != nil:
		return openContainer, "by setting %q, an agent can use the operator's credentials on any system that accepts them; declare it Local"
	}
	return check.Rule{}, ""
}
