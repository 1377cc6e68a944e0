package check

import (
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/sdk/plugin"
)

// IgnoreRules returns the rules that an analyzer holds its //rta:ignore directives to.
func IgnoreRules(analyzer string) (malformed, stale Rule) {
	return Rule{ID: analyzer + "/ignore", Severity: plugin.SeverityError}, Rule{ID: analyzer + "/stale-ignore", Severity: plugin.SeverityNote}
}

// Ignorable runs rules that //rta:ignore can waive.
func Ignorable(find Find) func(*analysis.Pass) finding.List {
	return func(pass *analysis.Pass) finding.List {
		s := SubjectOf(pass)
		if s == nil {
			return nil
		}
		all := find(s)
		directives := s.directivesFor(pass.Analyzer.Name, all)
		kept := slices.DeleteFunc(all, func(i Issue) bool {
			waived := false
			for _, d := range directives {
				if d.waives(i) {
					d.waived, waived = append(d.waived, i.Capability), true
				}
			}
			return waived
		})
		return place(pass, s, append(s.unreported(find, kept), s.misuses(pass.Analyzer.Name, directives, len(ContextOf(pass).OtherBuilds) > 0)...))
	}
}

type directive struct {
	*ir.Directive
	// line is the one that it waives: its own if something there needs that, or else the next below any stacked with it.
	line int
	// waived lists the capability of each issue that it covers.
	waived []string
}

func (s *Subject) directivesFor(analyzer string, issues []Issue) []*directive {
	var directives []*directive
	for _, pkg := range s.Packages {
		for i := range pkg.Directives {
			d := &directive{Directive: &pkg.Directives[i], line: pkg.Directives[i].Site.Position().Line}
			// One without a reason is an error in its own package, and so counts only there.
			if name, _, _ := strings.Cut(d.Target, "/"); name != analyzer || d.Reason == "" && pkg != s.Package {
				continue
			}
			for above := pkg.Directives[i:]; !slices.ContainsFunc(issues, d.waives); above = above[1:] {
				if d.line++; len(above) == 1 || !isStacked(&above[0].Site, &above[1].Site) {
					break
				}
			}
			directives = append(directives, d)
		}
	}
	return directives
}

func isStacked(upper, lower *ir.Site) bool {
	a, b := upper.Position(), lower.Position()
	return upper.File() == lower.File() && a.Line+1 == b.Line && a.Column == b.Column
}

func (d *directive) waives(i Issue) bool {
	if strings.Contains(d.Target, "/") && d.Target != i.ID {
		return false
	}
	sites := slices.Collect(i.Sites())
	if !i.InHandler {
		// A note on a value can be waived on the literal that holds it.
		for _, source := range i.Around[:min(len(i.Around), 2)] {
			sites = append(sites, source.At)
		}
	}
	if call := i.written(); i.InHandler && call.File() == d.Site.File() && call.Position().Line <= d.line && d.line <= call.LastLine() {
		return true
	}
	return slices.ContainsFunc(sites, func(site *ir.Site) bool { return site.File() == d.Site.File() && site.Position().Line == d.line })
}

func (s *Subject) misuses(analyzer string, directives []*directive, inOtherBuilds bool) []Issue {
	malformed, stale := IgnoreRules(analyzer)
	var issues []Issue
	for _, d := range directives {
		switch at := (value.Origin{At: &d.Site}); {
		case d.Site.Package() != s.Package.Path:
		case d.Reason == "":
			issue := malformed.InCode(at, "//rta:ignore %s gives no reason; say after it why the finding does not apply", d.Target)
			for _, issue.Capability = range append(d.waived, "") {
				issues = append(issues, issue)
			}
		case d.waived == nil && s.seesEverything() && !inOtherBuilds:
			issues = append(issues, stale.InCode(at, "//rta:ignore %s waives nothing here; remove it", d.Target))
		}
	}
	return issues
}

// seesEverything reports whether all the code that a directive could be meant for was judged.
// A library's may be meant for what only its importers find.
func (s *Subject) seesEverything() bool {
	for _, d := range s.Declared {
		if !d.Served {
			return false
		}
	}
	return len(s.Handlers()) > 0 && !slices.ContainsFunc(s.Handlers(), func(t *decl.Handler) bool {
		return !t.Followed || len(t.Of(effects.Unverified)) > 0 || !t.Plugin.Known(t.Path.Field("Safety"))
	})
}
