package coverage

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/suite"
)

// misdirected returns the directives that no analyzer takes for its own.
func misdirected(s *check.Subject) []check.Issue {
	analyzers, rules := suite.Ignorable()
	targets := slices.Concat(analyzers, rules, []string{"coverage", unverified.ID})
	otherwise := "only " + unverified.ID + " and the rules of " + strings.Join(analyzers, ", ") + " can be ignored"
	var issues []check.Issue
	for i := range s.Package.Directives {
		if d := &s.Package.Directives[i]; !slices.Contains(targets, d.Target) {
			remedy := check.Suggest(d.Target, slices.Values(targets), otherwise)
			issues = append(issues, directive.InCode(value.Origin{At: &d.Site}, "//rta:ignore %q names nothing that it can waive; %s", d.Target, remedy))
		}
	}
	return issues
}
