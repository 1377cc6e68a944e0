package coverage

import (
	"cmp"
	"fmt"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Rules are those of the analyzer.
var Rules check.Rules

var (
	unresolved = Rules.Note("coverage/unresolved")
	unverified = Rules.Note("coverage/unfollowed").ForMCP()
	directive  = Rules.Note("coverage/directive")
)

// Analyzer is the coverage analyzer.
var Analyzer = check.Analyzer(doc, func(pass *analysis.Pass) finding.List {
	return append(check.Strict(find)(pass), check.Ignorable(unverifiedHandlers)(pass)...)
})

func find(s *check.Subject) []check.Issue {
	issues := misdirected(s)
	for _, d := range s.Declared {
		issues = append(issues, unresolvedValues(d)...)
	}
	return issues
}

func unverifiedHandlers(s *check.Subject) []check.Issue {
	var issues []check.Issue
	for _, h := range s.Handlers() {
		if !h.Plugin.Known(h.Path.Field("Run")) {
			continue // which is noted with the declaration
		}
		for _, e := range h.Of(effects.Unverified) {
			issues = append(issues, unverified.Mutation(h, e, "the handler is not verified, because %s; if that is harmless, add //rta:ignore coverage and the reason"))
		}
	}
	return issues
}

// unresolvedValues returns one note for each thing that stopped the interpreter.
func unresolvedValues(d *decl.Declaration) []check.Issue {
	var issues []check.Issue
	blind := d.Served && d.Resolved() == 0 && !d.Known(decl.Capabilities) && !hasCheckedTool(d)
	firstOf := map[ir.Spot]check.Issue{}
	for _, u := range d.Unresolved {
		if u.Why == decl.UpToTheCaller && !d.Served {
			continue
		}
		issue, seen := firstOf[u.At.Spot()]
		if !seen {
			issue = unresolved.InCode(u.Origin, "%s", describe(d.Framework, u))
			issue.Around = d.Sources(u.Path)
			if blind && !u.OrderOnly && u.Path.Overlaps(decl.Capabilities) {
				issue.Message, issue.Loud, blind = d.Framework.Say("no capability of the plugin is resolved: ", "no tool of the server is recovered: ")+issue.Message, true, false
			}
			firstOf[u.At.Spot()] = issue
		}
		if u.Capability >= 0 {
			issue.Capability = d.Plugin.Capabilities[u.Capability].ID
		}
		issues = append(issues, issue)
	}
	return issues
}

// hasCheckedTool reports whether some tool's handler is held to its hints, whatever is known of its schema.
func hasCheckedTool(d *decl.Declaration) bool {
	for i := range d.Plugin.Capabilities {
		if tool := decl.Capability(i); d.Framework == decl.MCP && d.Known(tool.Field("Run"), tool.Field("Safety")) {
			return true
		}
	}
	return false
}

// toolWords holds MCP's words for the fields of a capability.
var toolWords = map[string]string{
	"ID": "the tool's name", "Summary": "the title", "Description": "the description", "Safety": "readOnlyHint", "Idempotent": "idempotentHint",
	"Inputs": "the input schema", "Help": "a parameter's description", "Options": "an enum", "Run": "the handler",
}

func describe(framework decl.Framework, u decl.Unresolved) string {
	path := string(u.Path)
	name, _, inList := strings.Cut(path[strings.LastIndexByte(path, '.')+1:], "[")
	if u.Why == decl.NotRegistered {
		return "the tool that is built here is not checked, because " + u.Why
	}
	if framework == decl.MCP {
		name = cmp.Or(toolWords[name], name)
	}
	switch {
	case u.OrderOnly:
		return fmt.Sprintf("the order of %s is not known, because %s; sort it", name, u.Why)
	case path == "":
		name = "the declaration"
	case inList:
		name = "part of " + name
	}
	return fmt.Sprintf("%s is not known, because %s; the rules that depend on it are %s", name, u.Why, framework.Say("left to sdktest and the host", "not applied"))
}
