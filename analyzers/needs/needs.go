package needs

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/sdk/plugin"
)

// Analyzer is the needs analyzer.
var Analyzer = check.Analyzer(doc, check.Ignorable(find))

// Rules are those of the analyzer.
var Rules check.Rules

var (
	undeclared = Rules.Error("needs/undeclared")
	program    = Rules.Note("needs/program")
	unused     = Rules.Note("needs/unused")
)

func find(s *check.Subject) []check.Issue {
	var issues []check.Issue
	for _, d := range s.Served() {
		// A misspelt Need is registration's to report, and may be the one that seems missing.
		if !d.Known("Needs") || slices.ContainsFunc(d.Plugin.Needs, func(n plugin.Need) bool { return n.Location() == "" }) {
			continue
		}
		for _, e := range s.Startup {
			if rule, message := judge(d, e); message != "" {
				issue := rule.InCode(e.Origin, "%s", message).Unless(e.Certain)
				issue.Around, issue.OncePerMessage = d.Sources("Needs"), rule == program
				issues = append(issues, issue)
			}
		}
		for _, t := range s.HandlersOf(d) {
			for _, e := range t.Events {
				if rule, message := judge(d, e); message != "" {
					issue := rule.Event(t, e, "%s", message)
					issue.OncePerMessage = rule == program
					issues = append(issues, issue)
				}
			}
		}
		issues = append(issues, unusedNeeds(s, d)...)
	}
	return issues
}

func judge(d *decl.Declaration, e effects.Event) (check.Rule, string) {
	if e.Kind != effects.OpensUnderHome && e.Kind != effects.RunsProgram {
		return check.Rule{}, ""
	}
	for _, need := range plugin.KnownNeeds() {
		remedy := "; add plugin." + uses[need].constant + " to Needs"
		switch location := need.Location(); {
		case slices.Contains(d.Plugin.Needs, need):
		case e.Kind == effects.OpensUnderHome && strings.HasPrefix(e.Detail+"/", location+"/"):
			return undeclared, "this opens a path in ~/" + location + ", which the host closes to the plugin" + remedy
		case e.Kind == effects.RunsProgram && slices.Contains(uses[need].requiredBy, e.Detail):
			return program, e.Detail + " usually reads ~/" + location + ", which the host closes to the plugin" + remedy
		}
	}
	return check.Rule{}, ""
}
