package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/finding"
)

// certain leaves out the findings that half-typed code may be the cause of. The parser skips what it
// cannot read, so a field or a guard seems to be missing. What a text says is still there to be seen.
func certain(pass *analysis.Pass, findings finding.List) finding.List {
	restsOnCode := func(f finding.Finding) bool { return f.Analyzer() != "spelling" && f.Analyzer() != "wording" }
	if slices.ContainsFunc(findings, restsOnCode) && unfinished(pass) {
		return slices.DeleteFunc(findings, restsOnCode)
	}
	return findings
}

// unfinished ignores other type errors, since the interpreter takes an ill-typed expression for unknown.
func unfinished(pass *analysis.Pass) bool {
	return slices.ContainsFunc(pass.TypeErrors, func(err types.Error) bool { return err.Msg == "missing return" }) ||
		slices.ContainsFunc(pass.Files, func(file *ast.File) bool { return !parses(pass, file) })
}

// parses reads the buffer again, since a pass is not told of syntax errors.
func parses(pass *analysis.Pass, file *ast.File) bool {
	src, err := pass.ReadFile(pass.Fset.File(file.FileStart).Name())
	if err == nil {
		_, err = parser.ParseFile(token.NewFileSet(), "", src, parser.SkipObjectResolution)
	}
	return err == nil
}
