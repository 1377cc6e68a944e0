package inputs

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

func uses(h *decl.Handler, name string) bool {
	return slices.ContainsFunc(h.Reads, func(r effects.Read) bool { return r.Name == name && !r.Unused })
}

// unreadInputs returns the fields that none of the capabilities which share them reads.
func unreadInputs(traces []*decl.Handler, readElsewhere map[string]bool) []check.Issue {
	type field struct {
		written ir.Spot
		name    string
	}
	var issues []check.Issue
	var fields []field
	read := map[field]bool{}
	for _, t := range traces {
		// A misspelt read is the one mistake behind the input that it was meant for.
		misreads := slices.ContainsFunc(t.Reads, func(r effects.Read) bool {
			return r.Outcome == effects.Undeclared && !r.Unused || r.Outcome == effects.WrongType && t.Plugin.Framework == decl.MCP
		})
		for i, f := range t.Inputs {
			path := t.Path.Field("Inputs").Index(i)
			written := t.Plugin.Sources(path)[0].At
			key := field{written.Spot(), f.Name}
			// What the SDK declares, the SDK reads.
			unsure := misreads || readElsewhere[f.Name] || !t.Followed || t.ReadsAny || !t.Plugin.Known(path.Field("Name")) || sdkpath.RoleOf(written.Package()) != sdkpath.None
			if read[key] = read[key] || unsure || uses(t, f.Name); !read[key] {
				fields = append(fields, key)
				issues = append(issues, unread.OnValue(t.Plugin, t.ID, path.Field("Name"), t.Plugin.Framework.Say(
					"no handler reads the input %q, so giving it changes nothing; read it or remove it",
					"the parameter %q is never used, so sending it changes nothing; use it or remove it"), f.Name))
			}
		}
	}
	var kept []check.Issue
	for i, issue := range issues {
		if !read[fields[i]] {
			kept = append(kept, issue)
		}
	}
	return kept
}
