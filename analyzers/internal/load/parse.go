package load

import (
	"errors"
	"go/ast"
	"go/build/constraint"
	"go/parser"
	"go/scanner"
	"go/token"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
)

func (u *Unit) parseSources() (err error) {
	u.sources = map[string][]byte{}
	u.Files, err = u.parse(u.Sources())
	return err
}

// parse returns a file for each path, nil where it does not parse.
func (u *Unit) parse(paths []string) ([]*ast.File, error) {
	mode := parser.SkipObjectResolution
	if u.node.analyzed() {
		mode |= parser.ParseComments
	}
	files, errs := make([]*ast.File, len(paths)), make([]error, len(paths))
	var wg sync.WaitGroup
	for i, path := range paths {
		src, err := os.ReadFile(path)
		if errs[i] = err; err != nil {
			continue
		}
		u.sources[path] = src
		wg.Go(func() {
			file, err := parser.ParseFile(u.Fset, path, src, mode)
			if list, ok := errors.AsType[scanner.ErrorList](err); ok && !u.node.trusted() {
				errs[i] = compileErrors(list)
				return
			}
			files[i] = file
		})
	}
	wg.Wait()
	return files, errors.Join(errs...)
}

// parseExcluded returns the files that belong to the package in some other build.
func (u *Unit) parseExcluded() []*ast.File {
	names := slices.DeleteFunc(slices.Clone(u.IgnoredGoFiles), func(name string) bool {
		return strings.HasSuffix(name, "_test.go")
	})
	files, _ := u.parse(u.Paths(names)) // what this build leaves out need not compile
	return slices.DeleteFunc(files, func(f *ast.File) bool { return f == nil || f.Name.Name != u.Name || ignored(f) })
}

// leftOut returns the files that build constraints leave out of n, and of the working copies that it follows.
func (n *node) leftOut() []string {
	paths := n.Paths(n.IgnoredGoFiles)
	seen := map[*node]bool{}
	var visit func(*node)
	visit = func(importer *node) {
		for path, dep := range importer.imports {
			if !seen[dep] && dep.followed && dep.Local() && sdkpath.RoleOf(path) == sdkpath.None {
				seen[dep], paths = true, append(paths, dep.Paths(dep.IgnoredGoFiles)...)
				visit(dep)
			}
		}
	}
	visit(n)
	slices.Sort(paths)
	return paths
}

// inNoBuild reports whether a file that this build leaves out is no part of its package in any other.
func inNoBuild(path string) bool {
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.PackageClauseOnly|parser.ParseComments)
	return err != nil || ignored(file) || strings.HasSuffix(path, "_test.go")
}

// ignored reports whether the file is marked as part of no build at all.
func ignored(file *ast.File) bool {
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if comment.Pos() > file.Package {
				return false
			}
			if expr, err := constraint.Parse(comment.Text); err == nil && needsIgnore(expr) {
				return true
			}
		}
	}
	return false
}

func needsIgnore(expr constraint.Expr) bool {
	switch expr := expr.(type) {
	case *constraint.TagExpr:
		return expr.Tag == "ignore"
	case *constraint.AndExpr:
		return needsIgnore(expr.X) || needsIgnore(expr.Y)
	case *constraint.OrExpr:
		return needsIgnore(expr.X) && needsIgnore(expr.Y)
	}
	return false
}
