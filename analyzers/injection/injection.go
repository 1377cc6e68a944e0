package injection

import (
	"fmt"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/sdk/plugin"
)

// Analyzer is the injection analyzer.
var Analyzer = check.Analyzer(doc, check.Ignorable(find))

// Rules are those of the analyzer.
var Rules check.Rules

var (
	script     = Rules.Error("injection/script").ForMCP()
	program    = Rules.Error("injection/program").ForMCP()
	option     = Rules.Error("injection/option").ForMCP()
	statement  = Rules.Error("injection/sql").ForMCP()
	path       = Rules.Error("injection/path").ForMCP()
	secretHost = Rules.Error("injection/secret-host")
	host       = Rules.Note("injection/host").ForMCP()
	links      = Rules.Note("injection/links")
	urlPath    = Rules.Note("injection/url-path").ForMCP()
)

func find(s *check.Subject) []check.Issue {
	var all []breach
	for _, h := range s.Handlers() {
		for i, e := range h.Events {
			if rule, what, remedy := describe(h, e); what != "" && !isOutdone(h.Events, i) {
				all = append(all, breach{h, e, rule, what, remedy})
			}
		}
	}
	return report(all)
}

// describe returns what an input does in an event, as a phrase, or "" if that is no fault.
func describe(h *decl.Handler, e effects.Event) (rule check.Rule, what, remedy string) {
	say := h.Plugin.Framework.Say
	fromTable := say("give the input Options, or look it up in a table", "look it up in a table")
	switch e.Kind {
	case effects.InjectsScript:
		return script, "is written into a script that " + e.Detail + " runs, so an agent can run any command",
			`pass it as an argument, as in sh -c 'ls -- "$1"' sh value, or quote it`
	case effects.InjectsCode:
		return script, "is written into code that " + e.Detail + " runs", "pass it as an argument or a variable of that code"
	case effects.ChoosesProgram:
		if e.Detail != "" {
			return program, "chooses the subcommand of " + e.Detail, fromTable
		}
		return program, "chooses the program to run", fromTable
	case effects.InjectsOption:
		space := strings.LastIndexByte(e.Detail, ' ')
		return option, fmt.Sprintf("can be taken for an option of %s, such as %s", e.Detail[:space], e.Detail[space+1:]), `put "--" before it, or refuse a leading dash`
	case effects.InjectsSQL:
		return statement, e.Detail + " a SQL statement, so an agent can run its own", "bind it as a parameter, quote it if it is a name, or use a read-only transaction"
	case effects.LeavesDirectory:
		return path, `can use ".." to lead ` + e.Detail + " out of the intended directory", "open it through an os.Root, or refuse it unless filepath.IsLocal"
	case effects.NamesFile:
		if h.Plugin.Framework == decl.MCP {
			// A server has no Path type by which to say that it means to.
			rule = path
			rule.Severity = plugin.SeverityNote
			return rule, "can point " + e.Detail + " at any file", "unless that is intended, open it through an os.Root"
		}
		return path, "can point " + e.Detail + " at any file, even outside the agent's roots", "declare it a Path, or open it through an os.Root"
	case effects.RedirectsSecret:
		return secretHost, fmt.Sprintf("chooses the host of a request that carries the operator's Secret %q", e.Detail), "declare it Local, or look the host up in a table"
	case effects.ChoosesHost:
		if h.Safety == plugin.Read && !h.NeedsGrant {
			return host, "chooses the host of a request, so any agent can reach whatever this machine can", say("declare it Local, or set NeedsGrant", "look the host up in a table")
		}
	case effects.FollowsLinks:
		return links, "names a directory that the handler walks, following symbolic links even out of the agent's roots", "skip what is not a regular file, or walk an os.Root"
	case effects.InjectsURLPath:
		return urlPath, "is not escaped in the path of a URL, so it can lead to another endpoint", "use url.PathEscape"
	}
	return check.Rule{}, "", ""
}

// isOutdone reports whether another event about the same input says more. One check of a path serves every call that takes it.
func isOutdone(all []effects.Event, i int) bool {
	e := all[i]
	isSure := func(e effects.Event) bool { return e.Doubt == "" && e.Certain }
	for j, other := range all {
		isEarlierPath := j < i && (e.Kind == effects.LeavesDirectory || e.Kind == effects.NamesFile) && isSure(other) == isSure(e)
		if other.Kind == e.Kind && other.Input == e.Input && (isSure(other) && !isSure(e) || isEarlierPath) {
			return true
		}
	}
	return false
}
