package spelling

import (
	"fmt"
	"slices"

	"github.com/rtakit/rta/sdk/plugin"
)

// The rules of [Problems], after "spelling/".
const (
	ruleFlag        = "flag"
	ruleCommandLine = "command-line"
	ruleBareWords   = "bare-words"
)

// The rules of [WordingProblems], after "wording/".
const (
	ruleBudget         = "budget"
	ruleHelpBudget     = "help-budget"
	ruleTerminal       = "terminal"
	ruleLocalInput     = "local-input"
	ruleRepeatsSummary = "repeats-summary"
	ruleTimeUnit       = "time-unit"
	ruleLimitName      = "limit-name"
	ruleSummaryStyle   = "summary-style"
	ruleSameAgent      = "same-agent"
	ruleKeyword        = "keyword"
	ruleToolName       = "tool-name"
)

// Rules returns the ID of every rule that [Problems] and [WordingProblems] can report.
func Rules() []string {
	ids := []string{"spelling/" + ruleFlag, "spelling/" + ruleCommandLine, "spelling/" + ruleBareWords}
	for _, name := range []string{
		ruleBudget, ruleHelpBudget, ruleTerminal, ruleLocalInput, ruleRepeatsSummary, ruleTimeUnit,
		ruleLimitName, ruleSummaryStyle, ruleSameAgent, ruleKeyword, ruleToolName,
	} {
		ids = append(ids, "wording/"+name)
	}
	return ids
}

// declared is one text of a declaration.
type declared struct {
	text string
	at   plugin.ValuePath
	// subject names the text in a message.
	subject string
	// basis lists the values that put the text under the rule.
	basis []plugin.ValuePath
}

// problem returns an error in some bytes of the text, or in all of it for the zero span.
func (d declared) problem(rule string, where span, format string, args ...any) plugin.Problem {
	return plugin.Problem{
		Rule: rule, Severity: plugin.SeverityError, Message: fmt.Sprintf(format, args...),
		Path: d.at, Start: where.start, End: where.end, Basis: slices.Clone(d.basis),
	}
}

func (d declared) note(rule string, where span, format string, args ...any) plugin.Problem {
	p := d.problem(rule, where, format, args...)
	p.Severity = plugin.SeverityNote
	return p
}

// given returns the text with more values that a verdict on it rests on.
func (d declared) given(basis ...plugin.ValuePath) declared {
	d.basis = slices.Concat(d.basis, basis)
	return d
}

func helpOf(f plugin.Field, at plugin.ValuePath) declared {
	return declared{text: f.Help, at: at.Field("Help"), subject: "the help of input " + quote(f.Name)}
}

// filed puts problems under their analyzer and capability.
func filed(analyzer, capability string, problems []plugin.Problem) []plugin.Problem {
	for i := range problems {
		problems[i].Rule = analyzer + "/" + problems[i].Rule
		problems[i].Capability = capability
	}
	return problems
}
