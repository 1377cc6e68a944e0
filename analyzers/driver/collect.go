package driver

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"go/ast"
	"go/token"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers"
	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/load"
	"github.com/rtakit/rta/analyzers/internal/settings"
	"github.com/rtakit/rta/analyzers/internal/settings/baseline"
)

func reportOf(u *load.Unit, suite []*analysis.Analyzer) Report {
	r := Report{Findings: findingsOf(u, suite), Packages: 1}
	if u.InMainModule() {
		r.Sources = []Source{{u.Dir, u.Paths(u.IgnoredGoFiles)}}
	}
	for _, w := range u.Waivers {
		r.Waivers = append(r.Waivers, Waiver{w.Analyzer, w.ID, w.Reason, u.Fset.Position(w.Pos)})
	}
	for _, d := range declarationsOf(u, analyzers.Verdicts) {
		r.Plugins, r.Excluded = append(r.Plugins, d.Plugin), len(u.Excluded)
	}
	return r
}

func declarationsOf(u *load.Unit, lister *analysis.Analyzer) []Declaration {
	var declarations []Declaration
	for _, d := range load.Result[[]finding.Declared](u, lister) {
		declarations = append(declarations, Declaration{Value: d.Plugin, Extra: d.Extra, Plugin: Plugin{
			Name: d.Plugin.Name, Package: u.ImportPath, Position: u.Fset.Position(d.Pos), Served: d.Served, Upstream: d.Upstream, MCP: d.MCP,
			Capabilities: len(d.Plugin.Capabilities), Resolved: d.Resolved, Unknown: d.Unknown, Follows: u.Follows(), Handlers: d.Handlers,
		}})
	}
	return declarations
}

func findingsOf(u *load.Unit, rules []*analysis.Analyzer) []Finding {
	var findings []Finding
	files := sourceFiles{u, map[string]*sourceFile{}}
	for _, a := range rules {
		found := load.Result[finding.List](u, a)
		for _, f := range load.Result[*settings.Settings](u, settings.Analyzer).Apply(u.Fset, found) {
			start, end := u.Fset.Position(f.Pos), u.Fset.Position(max(f.Pos, f.End))
			if end.Filename != start.Filename || comparePositions(end, start) < 0 {
				end = start // a line directive lies between them
			}
			findings = append(findings, Finding{
				Rule: f.Rule, Severity: f.Severity, Capabilities: f.Capabilities, Message: f.Message, Path: f.Path,
				Position: start, End: end, Line: files.line(start), EndLine: files.line(end), Fix: files.fix(f.Fix),
				Code: baseline.Code(u.Fset, f.Pos, f.End, u.Source),
			})
		}
	}
	return findings
}

// sourceFiles are a package's files, each split and hashed once however many findings it has.
type sourceFiles struct {
	unit   *load.Unit
	byName map[string]*sourceFile
}

type sourceFile struct {
	lines [][]byte
	sum   [sha256.Size]byte
}

func (s sourceFiles) get(name string) *sourceFile {
	if s.byName[name] == nil {
		src := s.unit.Source(name)
		s.byName[name] = &sourceFile{bytes.Split(src, []byte("\n")), sha256.Sum256(src)}
	}
	return s.byName[name]
}

func (s sourceFiles) line(at token.Position) string {
	lines := s.get(at.Filename).lines
	if at.Line < 1 || at.Line > len(lines) {
		return ""
	}
	return string(bytes.TrimSuffix(lines[at.Line-1], []byte("\r")))
}

func (s sourceFiles) fix(suggested *analysis.SuggestedFix) *Fix {
	if suggested == nil || len(suggested.TextEdits) == 0 {
		return nil
	}
	file := s.unit.Fset.File(suggested.TextEdits[0].Pos)
	if !s.editable(file) {
		return nil
	}
	fix := &Fix{Message: suggested.Message, File: file.Name(), Sum: s.get(file.Name()).sum}
	for _, e := range suggested.TextEdits {
		if s.unit.Fset.File(e.Pos) != file {
			return nil
		}
		fix.Edits = append(fix.Edits, Edit{file.Offset(e.Pos), file.Offset(cmp.Or(e.End, e.Pos)), string(e.NewText)})
	}
	return fix
}

// editable is false outside the named packages of the main module, and for a generated file, as are all that cgo rewrites.
func (s sourceFiles) editable(file *token.File) bool {
	return s.unit.InMainModule() && !s.unit.DepOnly && slices.ContainsFunc(slices.Concat(s.unit.Files, s.unit.Excluded), func(f *ast.File) bool {
		return s.unit.Fset.File(f.FileStart) == file && !ast.IsGenerated(f)
	})
}
