package check

import (
	"fmt"

	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/sdk/plugin"
)

// Issue is one capability's breach of a rule, not yet placed in the reporting package.
type Issue struct {
	Rule
	Capability string
	// Message leaves out the capability, so that a mistake which several share reads the same for each.
	Message string
	// Origin is the offending call or value.
	value.Origin
	// Around are the values that hold it, innermost first, for when Origin leads nowhere in the package.
	Around []decl.Source
	// Bytes are the offending pieces of a text, and Replacement the right text for them if that is certain.
	Bytes       []value.Piece
	Replacement string
	// InHandler says that Origin's calls lead from a handler.
	InHandler bool
	// OncePerCall says that of those which one call into another package leads to, the first is enough.
	OncePerCall bool
	// OncePerCause makes one finding of all that are written at one place, by whichever calls a package gets there.
	OncePerCause bool
	// OncePerMessage makes one finding of all that read the same, because one edit mends them all.
	OncePerMessage bool
	Loud           bool
	// Unverified says that it leaves open whether the handler is right.
	Unverified bool
	// framework is that of the declaration that it is about.
	framework decl.Framework
}

// InHandler returns an issue in the code that a capability's handler reaches.
func (r Rule) InHandler(t *decl.Handler, at value.Origin, format string, args ...any) Issue {
	return Issue{
		Rule: r, Capability: t.ID, Message: fmt.Sprintf(format, args...),
		Origin: at, Around: t.Plugin.Sources(t.Path.Field("Run")), InHandler: true, framework: t.Plugin.Framework,
	}
}

// Event is InHandler for an event. If that is not certain, the issue is a note that says so.
func (r Rule) Event(h *decl.Handler, e effects.Event, format string, args ...any) Issue {
	return r.InHandler(h, e.Origin, format, args...).Unless(e.Certain)
}

// Unless lowers an error to a note if it is not certain.
func (i Issue) Unless(certain bool) Issue {
	if !certain && i.Severity == plugin.SeverityError {
		i.Severity, i.Unverified, i.Message = plugin.SeverityNote, true, "possibly, "+i.Message
	}
	return i
}

// Mutation is InHandler for an event that changes something, or may, and whose phrase fills the format.
func (r Rule) Mutation(h *decl.Handler, e effects.Event, format string) Issue {
	issue := r.InHandler(h, e.Origin, format, e.Detail)
	issue.OncePerCall, issue.Unverified = true, !e.Certain
	return issue
}

// OnValue returns an issue with a declared value. capability may be empty.
func (r Rule) OnValue(d *decl.Declaration, capability string, path plugin.ValuePath, format string, args ...any) Issue {
	sources := d.Sources(path)
	return Issue{Rule: r, Capability: capability, Message: fmt.Sprintf(format, args...), Origin: sources[0].Origin, Around: sources[1:], framework: d.Framework}
}

// InCode returns an issue with some code that is no handler's.
func (r Rule) InCode(at value.Origin, format string, args ...any) Issue {
	return Issue{Rule: r, Message: fmt.Sprintf(format, args...), Origin: at}
}

// Problems returns the issues that a set of rules on declared values certainly has with the subject's plugins.
func (s *Subject) Problems(rules func(*decl.Declaration) []plugin.Problem) []Issue {
	return Problems(s.Plugins, rules)
}

// Problems is Subject.Problems for any declarations.
func Problems(declarations []*decl.Declaration, rules func(*decl.Declaration) []plugin.Problem) []Issue {
	var issues []Issue
	for _, d := range declarations {
		for _, p := range rules(d) {
			if !d.Holds(p) {
				continue
			}
			issue := Rule{ID: p.Rule, Severity: p.Severity}.ForMCP().OnValue(d, p.Capability, p.Path, "%s", p.Message)
			if p.End > 0 {
				issue.Bytes, issue.Replacement = value.Cut(d.Sources(p.Path)[0].Pieces, p.Start, p.End), p.Replacement
			}
			if len(issue.Bytes) > 0 {
				issue.Around = d.Sources(p.Path)
				issue.Origin = issue.Bytes[0].Origin
			}
			issues = append(issues, issue)
		}
	}
	return issues
}

// cause identifies the mistake behind an issue, wherever it is reported.
type cause struct {
	rule   string
	spot   ir.Spot
	offset int
}

func (i Issue) cause() cause {
	c := cause{rule: i.ID, spot: i.written().Spot()}
	if len(i.Bytes) > 0 {
		c.offset = i.Bytes[0].Offset
	}
	return c
}
