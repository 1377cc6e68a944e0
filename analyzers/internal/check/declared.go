package check

import (
	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/program/source"
)

// Declared returns the plugins of a pass whose analyzer requires Evaluated.
func Declared(pass *analysis.Pass) []finding.Declared {
	s := SubjectOf(pass)
	if s == nil {
		return nil
	}
	var all []finding.Declared
	for _, d := range s.Declared {
		declared := finding.Declared{Plugin: d.Plugin, Extra: d.Extra, Resolved: d.Resolved(), Served: d.Served, Upstream: d.Upstream, MCP: d.Framework == decl.MCP}
		for _, u := range d.Unresolved {
			declared.Unknown = append(declared.Unknown, u.Path)
		}
		if site := d.Root.In(s.Package.Path); site != nil {
			declared.Pos, _ = source.NewFiles(pass.Fset, pass.Files).Span(site)
		}
		all = append(all, declared)
	}
	return all
}
