package sdktest

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdk/plugin"
)

// verdict reports on one capability, or on the plugin, whatever is not waived for it.
type verdict struct {
	t      testing.TB
	id     string
	waived map[target]bool
	failed bool
	// noted keeps a note from being repeated for each surface.
	noted map[string]bool
	// first, if set, takes the first failure in place of the test, and notes are dropped.
	first *fault
}

func (s *suite) verdictOn(t testing.TB, id string) *verdict {
	return &verdict{t: t, id: cmp.Or(id, s.plugin.Name), waived: s.waived, noted: map[string]bool{}}
}

// held returns a verdict that reports nothing, and keeps its first failure.
func (v *verdict) held() *verdict {
	return &verdict{t: v.t, id: v.id, waived: v.waived, first: &fault{}}
}

func (v *verdict) waives(rule Rule) bool { return v.waived[target{rule, v.id}] }

func (v *verdict) fail(rule Rule, format string, args ...any) {
	v.t.Helper()
	switch {
	case v.waives(rule):
		return
	case v.first == nil:
		v.t.Error(v.line(rule, format, args...))
	case !v.failed:
		*v.first = fault{kind: format, message: fmt.Sprintf(format, args...)}
	}
	v.failed = true
}

func (v *verdict) note(rule Rule, format string, args ...any) {
	v.t.Helper()
	if line := v.line(rule, "note: "+format, args...); v.first == nil && !v.waives(rule) && !v.noted[line] {
		v.noted[line] = true
		v.t.Log(line)
	}
}

func (v *verdict) line(rule Rule, format string, args ...any) string {
	return render.Inert(fmt.Sprintf("%s: %s: %s", rule, v.id, fmt.Sprintf(format, args...)))
}

// judge fails or notes a finding of one of rtavet's rules.
func (v *verdict) judge(rule Rule, severity plugin.Severity, message, ruleID string) {
	v.t.Helper()
	if severity == plugin.SeverityNote {
		v.note(rule, "%s (%s)", message, ruleID)
	} else {
		v.fail(rule, "%s (%s)", message, ruleID)
	}
}

func (s *suite) report(t testing.TB, problems []plugin.Problem) {
	t.Helper()
	for _, p := range problems {
		analyzer, _, _ := strings.Cut(p.Rule, "/")
		rule := Rule(analyzer)
		if rule != RuleSpelling && rule != RuleWording {
			rule = RuleDeclaration
		}
		s.verdictOn(t, p.Capability).judge(rule, p.Severity, p.Message, p.Rule)
	}
}
