package check

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/check/waiver"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/sdk/plugin"
)

// WaiverRules returns the rules that an analyzer holds the sdktest.Skip calls for it to.
func WaiverRules(analyzer string) (malformed, stale Rule) {
	return Rule{ID: analyzer + "/waiver", Severity: plugin.SeverityError}, Rule{ID: analyzer + "/stale-waiver", Severity: plugin.SeverityNote}
}

// Waivable runs rules on declared values that sdktest.Skip can waive.
func Waivable(rules func(plugin.Plugin) []plugin.Problem) func(*analysis.Pass) finding.List {
	find := func(s *Subject) []Issue {
		return s.Problems(func(d *decl.Declaration) []plugin.Problem { return rules(d.Plugin) })
	}
	return func(pass *analysis.Pass) finding.List {
		s := SubjectOf(pass)
		if s == nil {
			return nil
		}
		issues := find(s)
		var misuses finding.List
		waivers := waiversOf(pass)
		for _, w := range waivers {
			misuses = append(misuses, s.misuse(pass, w, issues)...)
		}
		issues = slices.DeleteFunc(issues, func(i Issue) bool {
			return slices.ContainsFunc(waivers, func(w waiver.Waiver) bool { return s.waives(w, i) })
		})
		return append(s.Report(pass, issues, find), misuses...)
	}
}

func waiversOf(pass *analysis.Pass) []waiver.Waiver {
	waivers := ContextOf(pass).Waivers
	if !ContextOf(pass).Standalone {
		waivers = waiver.Read(pass.Fset, pass.Files, pass.TypesInfo)
	}
	return slices.DeleteFunc(slices.Clone(waivers), func(w waiver.Waiver) bool { return w.Analyzer != pass.Analyzer.Name })
}

func (s *Subject) waives(w waiver.Waiver, i Issue) bool {
	switch {
	case strings.TrimSpace(w.Reason) == "":
		return false
	case w.IDUnknown:
		return true
	case i.Capability != "":
		return mayBe(i.Capability, w.ID)
	}
	return slices.ContainsFunc(s.Plugins, func(d *decl.Declaration) bool { return mayBe(d.Plugin.Name, w.ID) })
}

// mayBe reports whether a name, of which parts may be unknown, can be id.
func mayBe(name, id string) bool {
	first, last := strings.Index(name, plugin.Placeholder), strings.LastIndex(name, plugin.Placeholder)
	if first < 0 {
		return name == id
	}
	return strings.HasPrefix(id, name[:first]) && strings.HasSuffix(id, name[last+len(plugin.Placeholder):])
}

func (s *Subject) misuse(pass *analysis.Pass, w waiver.Waiver, issues []Issue) finding.List {
	malformed, stale := WaiverRules(w.Analyzer)
	report := func(rule Rule, format string) finding.List {
		return finding.List{{Rule: rule.ID, Severity: rule.Severity, Pos: w.Pos, End: w.End, Message: fmt.Sprintf(format, w.ID)}}
	}
	switch {
	case w.RuleUnknown:
	case strings.TrimSpace(w.Reason) == "":
		return report(malformed, "the waiver for %q gives no reason, so it waives nothing; say why the text has to be as it is")
	case w.IDUnknown || len(s.Plugins) == 0:
	case !slices.ContainsFunc(s.Plugins, func(d *decl.Declaration) bool { return mayDeclare(d, w.ID) }):
		if !otherBuildMayDeclare(pass, w.ID) {
			return report(malformed, "the waiver names %q, which is neither the plugin nor one of its capabilities; correct the name or remove it")
		}
	case ContextOf(pass).Standalone && len(ContextOf(pass).OtherBuilds) == 0 && s.resolved() && !slices.ContainsFunc(issues, func(i Issue) bool { return s.waives(w, i) }):
		return report(stale, "the waiver for %q waives nothing any more; remove it")
	}
	return nil
}

func mayDeclare(d *decl.Declaration, id string) bool {
	return !d.Known("Name", decl.Capabilities.Every().Field("ID")) || d.Plugin.Name == id ||
		slices.ContainsFunc(d.Plugin.Capabilities, func(c plugin.Capability) bool { return c.ID == id })
}

// otherBuildMayDeclare reports whether a file that this build leaves out spells the end of an ID.
func otherBuildMayDeclare(pass *analysis.Pass, id string) bool {
	ending := []byte(id[strings.LastIndexByte(id, '.')+1:] + `"`)
	return slices.ContainsFunc(slices.Concat(pass.IgnoredFiles, ContextOf(pass).OtherBuilds), func(path string) bool {
		src, _ := os.ReadFile(path) // a pass may read its own package's only
		return !strings.HasSuffix(path, "_test.go") && bytes.Contains(src, ending)
	})
}

func (s *Subject) resolved() bool {
	return !slices.ContainsFunc(s.Plugins, func(d *decl.Declaration) bool { return !d.Known("Summary", decl.Capabilities) })
}
