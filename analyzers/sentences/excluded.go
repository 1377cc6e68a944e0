package sentences

import (
	"go/ast"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/check/waiver"
)

var textFields = []string{"Summary", "Description", "Agent", "Help", "Label"}

// unlessWaivedElsewhere drops the findings in what looks like declared text of a file that this build leaves out,
// if the package waives any spelling. Only the build that has the file can tell whether a waiver covers them.
func unlessWaivedElsewhere(pass *analysis.Pass, findings finding.List) finding.List {
	context := check.ContextOf(pass)
	if !slices.ContainsFunc(context.Waivers, func(w waiver.Waiver) bool { return w.Analyzer == "spelling" }) {
		return findings
	}
	for _, file := range context.Excluded {
		for node := range ast.Preorder(file) {
			if setsText(node) {
				findings = slices.DeleteFunc(findings, func(f finding.Finding) bool { return node.Pos() <= f.Pos && f.Pos < node.End() })
			}
		}
	}
	return findings
}

func setsText(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.KeyValueExpr:
		key, ok := node.Key.(*ast.Ident)
		return ok && slices.Contains(textFields, key.Name)
	case *ast.AssignStmt:
		return slices.ContainsFunc(node.Lhs, func(target ast.Expr) bool {
			field, ok := target.(*ast.SelectorExpr)
			return ok && slices.Contains(textFields, field.Sel.Name)
		})
	}
	return false
}
