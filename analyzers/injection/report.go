package injection

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/sdk/plugin"
)

// breach is an event in which an input is more than data.
type breach struct {
	handler *decl.Handler
	effects.Event
	rule         check.Rule
	what, remedy string
}

// cause is what the notes have in common that one change mends. Its site is nil for the paths of a server that are checked in a way which is not understood.
type cause struct {
	kind effects.Kind
	site *ir.Site
}

func (b breach) cause() cause {
	if b.Kind == effects.NamesFile && b.Doubt == effects.Unjudged {
		return cause{kind: b.Kind}
	}
	return cause{b.Kind, b.At}
}

// isServersNote tells the breaches of which a server can have hundreds, since its tools share the code that makes their requests.
func (b breach) isServersNote() bool {
	return b.handler.Plugin.Framework == decl.MCP && b.rule.Severity == plugin.SeverityNote
}

func report(all []breach) (issues []check.Issue) {
	sharing := map[cause][]breach{}
	for _, b := range all {
		if b.isServersNote() {
			sharing[b.cause()] = append(sharing[b.cause()], b)
		}
	}
	for _, b := range all {
		shared := sharing[b.cause()]
		if !b.isServersNote() || len(shared) == 1 {
			issues = append(issues, b.issue(fmt.Sprintf("%q%s", b.Input, whereRead(b.handler, b.Event))))
			continue
		}
		worded := slices.MinFunc(shared, func(a, b breach) int { return cmp.Compare(a.Doubt, b.Doubt) })
		b.what, b.Doubt = worded.what, worded.Doubt
		issue := b.issue(inputsOf(worded, shared))
		issue.OncePerCause, issue.OncePerMessage = true, b.cause().site == nil
		issues = append(issues, issue)
	}
	return issues
}

// inputsOf names the input of one breach, and counts the other names.
func inputsOf(first breach, all []breach) string {
	others := map[string]bool{}
	for _, b := range all {
		others[b.Input] = true
	}
	if delete(others, first.Input); len(others) == 0 {
		return strconv.Quote(first.Input)
	}
	return fmt.Sprintf("%q, like %d more,", first.Input, len(others))
}

func (b breach) issue(input string) check.Issue {
	message := fmt.Sprintf("the %s %s %s", b.handler.Plugin.Framework.Say("input", "argument"), input, b.what)
	if b.Doubt != "" {
		b.rule.Severity, message = plugin.SeverityNote, "possibly, "+message+", though "+b.Doubt
	}
	return b.rule.Event(b.handler, b.Event, "%s; %s", message, b.remedy)
}

// whereRead says where an input is read, unless that is on the line of the event.
func whereRead(h *decl.Handler, e effects.Event) string {
	i := slices.IndexFunc(h.Reads, func(r effects.Read) bool { return r.Name == e.Input })
	if i < 0 || h.Reads[i].At.File() == nil {
		return ""
	}
	read, used := h.Reads[i].At.Position(), e.At.Position()
	if read.Filename == used.Filename && read.Line == used.Line {
		return ""
	}
	return fmt.Sprintf(", read at %s:%d,", filepath.Base(read.Filename), read.Line)
}
