package naming

import (
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/sdk/plugin"
)

// Analyzer is the naming analyzer.
var Analyzer = check.Analyzer(doc, run)

// Rules are those of the analyzer.
var Rules check.Rules

var (
	undeclaredID    = Rules.Error("naming/capability")
	undeclaredInput = Rules.Error("naming/input")
	misplaced       = Rules.Error("naming/positional")
	notASetting     = Rules.Error("naming/setting")
	notAFlag        = Rules.Error("naming/input-to")
	unknownName     = Rules.Note("naming/input-name")
	bareID          = Rules.Note("naming/prose")
)

func run(pass *analysis.Pass) finding.List {
	live := check.ContextOf(pass).Live
	return check.Strict(func(s *check.Subject) []check.Issue {
		if live == nil && len(s.Plugins) == 0 {
			return nil
		}
		stray := append(inExcludedFiles(pass), s.Followed().Stray...)
		if live != nil {
			return judge(&decl.Declaration{Plugin: *live}, s.Handlers(), stray)
		}
		var issues []check.Issue
		for _, d := range s.Plugins {
			if d.Complete() {
				issues = append(issues, judge(d, s.HandlersOf(d), strayFor(s, d, stray))...)
				issues = append(issues, inProse(s, d)...)
			}
		}
		return issues
	})(pass)
}

// strayFor returns the mentions outside any handler that are certainly about d.
func strayFor(s *check.Subject, d *decl.Declaration, stray []effects.Mention) []effects.Mention {
	return slices.DeleteFunc(slices.Clone(stray), func(m effects.Mention) bool {
		return slices.ContainsFunc(s.Declared, func(other *decl.Declaration) bool {
			return other != d && (m.ID == "" || other.Plugin.Name == d.Plugin.Name)
		})
	})
}

// use is a name at one place, and the handlers that reach it.
type use struct {
	effects.Mention
	reachedBy []*decl.Handler
}

func uses(traces []*decl.Handler, stray []effects.Mention) []*use {
	type key struct {
		spot              ir.Spot
		helper, id, input string
		positional        bool
	}
	var all []*use
	byKey := map[key]*use{}
	find := func(m effects.Mention) *use {
		k := key{m.At.Spot(), m.Helper, m.ID, m.Input, m.Positional}
		if byKey[k] == nil {
			byKey[k] = &use{Mention: m}
			all = append(all, byKey[k])
		}
		byKey[k].Uncertain = byKey[k].Uncertain && m.Uncertain
		return byKey[k]
	}
	for _, t := range traces {
		for _, m := range t.Mentions {
			if u := find(m); len(u.reachedBy) == 0 || u.reachedBy[len(u.reachedBy)-1] != t {
				u.reachedBy = append(u.reachedBy, t)
			}
		}
	}
	for _, m := range stray {
		find(m)
	}
	return all
}

func judge(d *decl.Declaration, traces []*decl.Handler, stray []effects.Mention) []check.Issue {
	var issues []check.Issue
	c := newCatalogue(d)
	for _, u := range uses(traces, stray) {
		rule, message := c.judge(u)
		if message == "" {
			continue
		}
		if len(u.reachedBy) == 0 {
			issues = append(issues, rule.InCode(u.Origin, "%s", message))
		}
		for _, t := range u.reachedBy {
			issues = append(issues, rule.InHandler(t, u.Origin, "%s", message).Unless(!u.Uncertain))
		}
	}
	return issues
}

// catalogue is a declaration, indexed for the names that hints use.
type catalogue struct {
	*decl.Declaration
	index     map[string]int
	declarers map[string][]plugin.Field
}

func newCatalogue(d *decl.Declaration) catalogue {
	c := catalogue{d, map[string]int{}, map[string][]plugin.Field{}}
	for i, capability := range d.Plugin.Capabilities {
		c.index[capability.ID] = i
		for _, f := range capability.AllInputs() {
			c.declarers[f.Name] = append(c.declarers[f.Name], f)
		}
	}
	return c
}
