package mcp

import (
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/safety"
	"github.com/rtakit/rta/sdk/plugin"
)

// Analyzer is the mcp analyzer.
var Analyzer = check.Analyzer(doc, run)

// Rules are those of the analyzer.
var Rules check.Rules

var (
	destructive  = Rules.Error("mcp/destructive-hint").ForMCP()
	assertion    = Rules.Error("mcp/optional-assertion").ForMCP()
	readOnlyMode = Rules.Error("mcp/read-only-mode").ForMCP()
	missingHint  = Rules.Note("mcp/missing-hint").ForMCP()
)

func run(pass *analysis.Pass) finding.List {
	findings := check.Ignorable(find)(pass)
	for i, f := range findings {
		if f.Rule == missingHint.ID && len(f.Capabilities) == 1 {
			findings[i].Fix = addHint(pass, f.Pos)
		}
	}
	return findings
}

func find(s *check.Subject) []check.Issue {
	var issues []check.Issue
	for _, d := range s.Servers {
		for _, h := range s.HandlersOf(d) {
			issues = slices.Concat(issues, deletions(h), assertions(h), unhinted(h))
		}
	}
	for _, h := range s.InReadOnlyMode() {
		changes := h.Of(effects.Mutation)
		if i := slices.IndexFunc(changes, func(e effects.Event) bool { return e.Certain }); i >= 0 {
			issues = append(issues, readOnlyMode.OnValue(h.Plugin, h.ID, h.Path.Field("ID"),
				"even in its read-only mode, the server registers this tool, which %s; register it only when that mode is off", changes[i].Detail))
		}
	}
	return issues
}

func deletions(h *decl.Handler) (issues []check.Issue) {
	for _, e := range h.Of(effects.Mutation) {
		if e.Certain && e.Removes && h.Safety == plugin.Write {
			issues = append(issues, destructive.Mutation(h, e, "the tool %s; destructiveHint false tells clients that it only adds, so set the hint to true"))
		}
	}
	return issues
}

func assertions(h *decl.Handler) (issues []check.Issue) {
	for _, e := range h.Of(effects.AssertsOptional) {
		issues = append(issues, assertion.Event(h, e, "%q is optional, so this type assertion panics when a call leaves it out; use the comma-ok form, or make the parameter required", e.Detail))
	}
	return issues
}

func unhinted(h *decl.Handler) []check.Issue {
	changesNothing := h.Followed && !h.Opaque && len(h.Of(effects.Mutation))+len(h.Of(effects.Unverified))+len(h.Of(effects.SetsEnvironment)) == 0
	if !changesNothing || h.Safety == plugin.Read || h.Plugin.Hinted[h.Index] || !h.Plugin.Known(h.Path.Field("Safety")) || safety.SoundsLikeChange(h.ID) {
		return nil
	}
	return []check.Issue{missingHint.OnValue(h.Plugin, h.ID, h.Path.Field("ID"),
		"the tool changes nothing, but clients assume that it does and ask before each call; set readOnlyHint")}
}
