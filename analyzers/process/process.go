package process

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/internal/sdk/environ"
)

// Analyzer is the process analyzer.
var Analyzer = check.Analyzer(doc, check.Ignorable(find))

// Rules are those of the analyzer.
var Rules check.Rules

var (
	stdin         = Rules.Error("process/stdin")
	exit          = Rules.Error("process/exit")
	environment   = Rules.Error("process/environment")
	global        = Rules.Error("process/global")
	state         = Rules.Error("process/state")
	startupOutput = Rules.Error("process/startup-output").ForMCP()
	stdio         = Rules.Error("process/stdio").ForMCP()
	output        = Rules.Note("process/output")
	proxy         = Rules.Note("process/proxy")
)

func find(s *check.Subject) []check.Issue {
	var issues []check.Issue
	for _, d := range s.Served() {
		for _, write := range d.Printed {
			issue := startupOutput.InCode(write, "this goes to stdout before Serve, so the host reads it as the handshake and the launch fails; write to stderr")
			issue.Around = d.Sources("")
			issues = append(issues, issue)
		}
		for _, t := range s.HandlersOf(d) {
			for _, e := range t.Events {
				if issue, wrong := judge(t, e); wrong && (e.Certain || issue.Unverified) && !setsItself(e, s.Startup, t.Events) {
					issues = append(issues, issue)
				}
			}
		}
	}
	for _, d := range s.Servers {
		issues = append(issues, amidProtocol(s, d)...)
	}
	return issues
}

// amidProtocol returns what an MCP server writes to the stream on which its client expects messages.
func amidProtocol(s *check.Subject, d *decl.Declaration) (issues []check.Issue) {
	for _, write := range d.Printed {
		issue := startupOutput.InCode(write, "this goes to stdout before the server starts, and the client reads it as a broken message; write to stderr")
		issue.Around = d.Sources("")
		issues = append(issues, issue)
	}
	for _, t := range s.HandlersOf(d) {
		for _, e := range t.Of(effects.Prints) {
			if d.Stdio && e.Detail == "stdout" {
				issues = append(issues, stdio.Event(t, e, "the handler writes to stdout, which carries the server's messages to its client; write to stderr"))
			}
		}
	}
	return issues
}

func judge(t *decl.Handler, e effects.Event) (check.Issue, bool) {
	switch {
	case e.Kind == effects.ReadsStdin:
		return stdin.Event(t, e, "the handler reads stdin, which is /dev/null under a host; take an input instead, a Secret if it is one"), true
	case e.Kind == effects.Exits:
		return exit.Event(t, e, "%s ends the one process that serves every call; return an error instead", e.Detail), true
	case e.Kind == effects.ChangesProcess:
		return state.Event(t, e, "the handler %s, and that affects every call that the process serves; set Env or Dir on the exec.Cmd, or pass the value as an argument", e.Detail), true
	case e.Kind == effects.StoresGlobal && e.Detail == "":
		return global.Event(t, e, "a request's value is kept in memory that every call shares, where other callers' requests can see it; pass it as an argument, or keep one entry for each value in a map"), true
	case e.Kind == effects.StoresGlobal:
		return global.Event(t, e, "a request's value is kept in the package variable %s, where other callers' requests can see it; pass it as an argument, or keep one entry for each value in a map", e.Detail), true
	case e.Kind == effects.Prints:
		return output.Event(t, e, "nobody sees what a handler writes to %s; put it in the view or the error", e.Detail), true
	case e.Kind != effects.ReadsEnvironment || environ.Passes(e.Detail):
		return check.Issue{}, false
	case isProxy(e.Detail):
		return proxy.Event(t, e, "only some hosts pass %s to a plugin; take the proxy as a Local input", e.Detail), true
	}
	return environment.Event(t, e, "%q is never set, since the host filters a plugin's environment; take it as a Local input", e.Detail), true
}

// setsItself reports whether a variable that is read may be one that the plugin sets.
func setsItself(read effects.Event, startup, handler []effects.Event) bool {
	return read.Kind == effects.ReadsEnvironment && slices.ContainsFunc(slices.Concat(startup, handler), func(e effects.Event) bool {
		return e.Kind == effects.SetsEnvironment && (e.Detail == read.Detail || strings.Contains(e.Detail, external.Hole))
	})
}

func isProxy(variable string) bool {
	switch strings.ToUpper(variable) {
	case "HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY":
		return true
	}
	return false
}
