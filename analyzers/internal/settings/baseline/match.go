package baseline

import (
	"slices"

	"github.com/rtakit/rta/sdk/plugin"
)

// Match says which of the findings the baseline holds, and which of its entries stand for one.
//
// An entry stands for one finding of its rule and code anywhere in its package, for the capabilities that it lists.
// So a finding is new when the same mistake is made once more, when another capability comes to it, and when a note becomes an error.
func (b *Baseline) Match(findings []Entry) (held, used []bool) {
	m := newMatcher(b.Entries)
	covered := make([]map[string]bool, len(findings))
	for _, keyOf := range likenesses {
		for i, f := range findings {
			if covered[i] == nil {
				covered[i] = map[string]bool{}
			}
			for _, capability := range f.subjects() {
				covered[i][capability] = covered[i][capability] || f.Acceptable() && m.take(keyOf(f, capability))
			}
		}
	}
	held = make([]bool, len(findings))
	for i, f := range findings {
		held[i] = !slices.ContainsFunc(f.subjects(), func(capability string) bool { return !covered[i][capability] })
	}
	return held, m.used
}

func (e Entry) subjects() []string {
	if len(e.Capabilities) == 0 {
		return []string{""}
	}
	return e.Capabilities
}

type key struct {
	place, rule, code, capability, message string
	severity                               plugin.Severity
}

// likenesses tie a finding to an entry, the surest first, so that of two similar findings the new one is shown.
var likenesses = []func(e Entry, capability string) key{
	func(e Entry, capability string) key {
		return key{e.File, e.Rule, e.Code, capability, e.Message, e.Severity}
	},
	func(e Entry, capability string) key { return key{e.Dir(), e.Rule, e.Code, capability, "", e.Severity} },
}

// claim is an entry's hold on the finding of one capability.
type claim struct {
	entry int
	taken bool
}

type matcher struct {
	claims map[key][]*claim
	used   []bool
}

func newMatcher(entries []Entry) *matcher {
	m := &matcher{map[key][]*claim{}, make([]bool, len(entries))}
	for i, e := range entries {
		for _, capability := range e.subjects() {
			c := &claim{entry: i}
			for _, keyOf := range likenesses {
				k := keyOf(e, capability)
				if m.claims[k] = append(m.claims[k], c); k.severity == plugin.SeverityError {
					k.severity = plugin.SeverityNote
					m.claims[k] = append(m.claims[k], c)
				}
			}
		}
	}
	return m
}

func (m *matcher) take(k key) bool {
	for len(m.claims[k]) > 0 {
		c := m.claims[k][0]
		if m.claims[k] = m.claims[k][1:]; !c.taken {
			c.taken, m.used[c.entry] = true, true
			return true
		}
	}
	return false
}
