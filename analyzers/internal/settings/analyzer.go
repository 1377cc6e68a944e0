package settings

import (
	"go/ast"
	"path/filepath"
	"reflect"

	"golang.org/x/tools/go/analysis"
)

// Analyzer yields a package's *Settings. A file that cannot be read gives the zero ones, and each driver says why in its own way.
//
// No fact may depend on them, since golangci-lint and gopls keep a dependency's facts whatever the settings.
var Analyzer = &analysis.Analyzer{
	Name:             "rtasettings",
	Doc:              "read the " + FileName + " that applies to a package",
	RunDespiteErrors: true,
	ResultType:       reflect.TypeFor[*Settings](),
	Run: func(pass *analysis.Pass) (any, error) {
		dir := DirOf(pass)
		if dir == "" {
			return new(Settings), nil
		}
		s, _ := Load(dir)
		return s, nil
	},
}

// Of returns the settings of a pass whose analyzer requires Analyzer.
func Of(pass *analysis.Pass) *Settings { return pass.ResultOf[Analyzer].(*Settings) }

// DirOf returns the directory of a package of the main module or the workspace, and "" for any other.
func DirOf(pass *analysis.Pass) (dir string) {
	if m := pass.Module; (m == nil || m.Path == "" || m.Version != "") && pass.Pkg.Path() != "command-line-arguments" {
		return ""
	}
	for _, file := range pass.Files {
		actual, claimed := pass.Fset.PositionFor(file.Package, false).Filename, pass.Fset.Position(file.Package).Filename
		if !ast.IsGenerated(file) {
			return filepath.Dir(actual)
		}
		// cgo's copies lie elsewhere, and only their line directives lead back.
		if dir == "" || claimed != actual {
			dir = filepath.Dir(claimed)
		}
	}
	return dir
}
