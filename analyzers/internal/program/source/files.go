package source

import (
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
	"slices"
	"strings"
)

// WithoutTests returns the files that are not tests.
func WithoutTests(fset *token.FileSet, files []*ast.File) []*ast.File {
	return slices.DeleteFunc(slices.Clone(files), func(file *ast.File) bool {
		tokens := fset.File(file.FileStart)
		return tokens == nil || strings.HasSuffix(tokens.Name(), "_test.go")
	})
}

// HasPerIterationLoops reports whether each pass of a loop in the file has its own variables.
func HasPerIterationLoops(info *types.Info, file *ast.File) bool {
	v := info.FileVersions[file]
	return v == "" || version.Compare(v, "go1.22") >= 0
}
