package plugin

import (
	"fmt"
	"strconv"
	"strings"
)

// rule is the name, after "registration/", of a rule of [Validate].
type rule string

const (
	rulePluginName      rule = "plugin-name"
	ruleCapabilityCount rule = "capability-count"
	ruleNeed            rule = "need"
	ruleID              rule = "id"
	ruleDuplicateID     rule = "duplicate-id"
	ruleSummary         rule = "summary"
	ruleSafety          rule = "safety"
	ruleRun             rule = "run"
	ruleHumanOnly       rule = "human-only"
	ruleReveals         rule = "reveals"
	ruleKeyword         rule = "keyword"
	ruleScope           rule = "scope"
	ruleUnscopedGrant   rule = "unscoped-grant"
	ruleInputCount      rule = "input-count"
	ruleInputName       rule = "input-name"
	ruleInputType       rule = "input-type"
	rulePositional      rule = "positional"
	ruleShort           rule = "short"
	ruleConfig          rule = "config"
	ruleOptions         rule = "options"
	ruleBounds          rule = "bounds"
	ruleDefault         rule = "default"
	ruleExample         rule = "example"
	ruleKey             rule = "key"
	ruleLabel           rule = "label"
	ruleTarget          rule = "target"
	ruleToggle          rule = "toggle"
	ruleLength          rule = "length"
	ruleControl         rule = "control"
	ruleBidi            rule = "bidi"
	ruleInvisible       rule = "invisible"
	ruleMarker          rule = "marker"
)

func (r rule) id() string { return "registration/" + string(r) }

// Rules returns the ID of every rule that [Validate] can report.
func Rules() []string {
	var ids []string
	for _, r := range []rule{
		rulePluginName, ruleCapabilityCount, ruleNeed, ruleID, ruleDuplicateID, ruleSummary, ruleSafety, ruleRun,
		ruleHumanOnly, ruleReveals, ruleKeyword, ruleScope, ruleUnscopedGrant,
		ruleInputCount, ruleInputName, ruleInputType, rulePositional, ruleShort, ruleConfig, ruleOptions, ruleBounds, ruleDefault,
		ruleExample, ruleKey, ruleLabel, ruleTarget, ruleToggle,
		ruleLength, ruleControl, ruleBidi, ruleInvisible, ruleMarker,
	} {
		ids = append(ids, r.id())
	}
	return ids
}

// report gathers problems, each under the capability being checked.
type report struct {
	problems   []Problem
	capability string
}

// fail records an error. The result is for adding detail at once, before the next one.
func (r *report) fail(rule rule, at ValuePath, format string, args ...any) *Problem {
	r.problems = append(r.problems, Problem{
		Rule: rule.id(), Severity: SeverityError, Capability: r.capability,
		Path: at, Message: fmt.Sprintf(format, args...),
	})
	return &r.problems[len(r.problems)-1]
}

func (p *Problem) given(basis ...ValuePath) *Problem {
	p.Basis = append(p.Basis, basis...)
	return p
}

func (p *Problem) missing() *Problem {
	p.Missing = true
	return p
}

// quote spells declared text for a message: short, and safe to print whatever it holds.
func quote[S ~string](text S) string {
	const most = 72
	if len(text) > most {
		return quote(strings.ToValidUTF8(string(text[:most]), "")) + "..."
	}
	return strconv.Quote(string(text))
}

// show spells a declared value for a message.
func show(v any) string {
	if text, ok := asString(v); ok {
		return quote(text)
	}
	if list, ok := asList(v); ok {
		return "[" + series("and", list, quote) + "]"
	}
	if x, ok := asFloat(v); ok {
		return strconv.FormatFloat(x, 'g', -1, 64)
	}
	return fmt.Sprintf("of type %T", v)
}

func blank(text string) bool { return strings.TrimSpace(text) == "" }

// firsts remembers where each value was first declared.
type firsts map[string]ValuePath

// repeat records value, and returns where it stood before if it did.
func (f firsts) repeat(value string, at ValuePath) (first ValuePath, repeated bool) {
	if first, repeated = f[value]; !repeated {
		f[value] = at
	}
	return first, repeated
}
