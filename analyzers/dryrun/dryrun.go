package dryrun

import (
	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/effects"
)

// Analyzer is the dryrun analyzer.
var Analyzer = check.Analyzer(doc, check.Ignorable(find))

// Rules are those of the analyzer.
var Rules check.Rules

var (
	mutates   = Rules.Error("dryrun/mutation")
	mayMutate = Rules.Note("dryrun/possible-mutation")
)

func find(s *check.Subject) []check.Issue {
	var issues []check.Issue
	for _, t := range s.Handlers() {
		for _, e := range t.Of(effects.DryRunMutation) {
			if e.Certain {
				issues = append(issues, mutates.Mutation(t, e,
					"even in a dry run, the handler %s; before this call, return a view of what would happen if req.DryRun is set"))
			} else {
				issues = append(issues, mayMutate.Mutation(t, e,
					"even in a dry run, the handler possibly %s; unless that is harmless or cannot happen, return before this call if req.DryRun is set"))
			}
		}
		for _, e := range t.Of(effects.IssuesInDryRun) {
			issues = append(issues, mutates.Event(t, e, "even in a dry run, the handler hands out %s; before making it, return a view of what would happen if req.DryRun is set", e.Detail))
		}
	}
	return issues
}
