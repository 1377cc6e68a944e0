package sdktest

import (
	"slices"
	"strings"
	"testing"

	"github.com/rtakit/rta/sdk/plugin"
)

// target is one rule as it applies to one capability, or to the plugin by its name.
type target struct {
	rule Rule
	id   string
}

type waiver struct {
	target
	why string
}

// checkWaivers prints the sound waivers and returns what they cover. The others fail.
func (s *suite) checkWaivers(t testing.TB) map[target]bool {
	t.Helper()
	waived := map[target]bool{}
	for _, w := range s.waivers {
		if flaw := s.flawOf(w); flaw != "" {
			t.Errorf("%s: %s: %s", w.rule, w.id, flaw)
			continue
		}
		waived[w.target] = true
		announce(t, "%s: %s: skipped: %s", w.rule, w.id, w.why)
	}
	return waived
}

func (s *suite) flawOf(w waiver) string {
	onText := w.rule == RuleSpelling || w.rule == RuleWording
	_, declared := s.capability(w.id)
	switch {
	case !onText && !slices.Contains([]Rule{RuleDryRun, RuleDryRunOffline, RuleViews, RuleRedaction, RuleGenerated}, w.rule):
		return "this rule has no waiver: remove the Skip, and fix what it reports"
	case !declared && (!onText || w.id != s.plugin.Name):
		return "the Skip names no declared capability: correct the ID, or remove it"
	case strings.TrimSpace(w.why) == "":
		return "the Skip gives no reason: say why the rule cannot hold here"
	}
	return ""
}

func (s *suite) capability(id string) (plugin.Capability, bool) { return capabilityOf(s.plugin, id) }

func capabilityOf(p plugin.Plugin, id string) (plugin.Capability, bool) {
	i := slices.IndexFunc(p.Capabilities, func(c plugin.Capability) bool { return c.ID == id })
	if i < 0 {
		return plugin.Capability{}, false
	}
	return p.Capabilities[i], true
}
