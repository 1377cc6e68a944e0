// Package source reads libraries piecemeal: a package's declarations when it is first asked
// for, and the body of a function only when that function is. Of a client with
// 40 MB of source, a handler reaches a few hundred functions.
package source

import (
	"errors"
	"fmt"
	"go/ast"
	"go/build"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/library/index"
	"github.com/rtakit/rta/analyzers/internal/load/diskcache"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Reader holds what has been read. It is not safe for concurrent use.
type Reader struct {
	fset     *token.FileSet
	packages map[identity]*Package
	byTypes  map[*types.Package]*Package
}

// identity keeps apart the versions of a package that the modules of one run require.
type identity struct {
	dir string
	key diskcache.Key
}

// Package is the declarations of a package.
type Package struct {
	Types  *types.Package
	reader *Reader
	index  *index.Index
	// bodies has the place of each function, by the position of its name.
	bodies map[token.Pos]span
	// methods lists the types that have a method of each name.
	methods map[string][]*types.Named
}

// NewReader returns a reader that has read nothing.
func NewReader() *Reader {
	return &Reader{fset: token.NewFileSet(), packages: map[identity]*Package{}, byTypes: map[*types.Package]*Package{}}
}

// Of returns the package that declares an object, or nil for the universe.
func (r *Reader) Of(obj types.Object) *Package { return r.byTypes[obj.Pkg()] }

// Import reads a library of the index or a standard package.
func (r *Reader) Import(x *index.Index, path string) (*Package, error) {
	id := identity{dir: filepath.Join(x.Standard, path)}
	list := func() ([]string, error) { return standardFiles(id.dir) }
	if p := x.Packages[path]; p != nil {
		id, list = identity{p.Dir, p.Key}, func() ([]string, error) { return libraryFiles(p) }
	} else if !isPublicStandard(path) {
		return nil, fmt.Errorf("%s is not among the libraries", path)
	}
	if p := r.packages[id]; p != nil {
		return p, nil
	}
	names, err := list()
	if err != nil {
		return nil, err
	}
	p := &Package{Types: types.NewPackage(path, ""), reader: r, index: x, bodies: map[token.Pos]span{}}
	files, err := p.parseDeclarations(id.dir, names)
	if err != nil {
		return nil, err
	}
	r.packages[id], r.byTypes[p.Types] = p, p
	p.check(files, nil, true)
	return p, nil
}

// isPublicStandard leaves out the standard library's insides, which are most of it and no part of any signature.
func isPublicStandard(path string) bool {
	return ir.IsStandard(path) && !slices.Contains(strings.Split(path, "/"), "internal") && path != "runtime"
}

// check adds files to the package. The compiler has accepted them, so an error
// comes from what was left out here, and spoils one declaration or expression.
func (p *Package) check(files []*ast.File, info *types.Info, declarationsOnly bool) {
	config := types.Config{Importer: importer{p}, IgnoreFuncBodies: declarationsOnly, FakeImportC: true, Error: func(error) {}}
	_ = types.NewChecker(&config, p.reader.fset, p.Types, info).Files(files)
}

type importer struct{ *Package }

func (i importer) Import(path string) (*types.Package, error) {
	if path == "unsafe" {
		return types.Unsafe, nil
	}
	p, err := i.reader.Import(i.index, path)
	if err != nil {
		return nil, err
	}
	return p.Types, nil
}

func libraryFiles(p *index.Package) (names []string, err error) {
	entries, err := os.ReadDir(p.Dir)
	for _, entry := range entries {
		if index.IsSource(entry.Name()) && !slices.Contains(p.Skipped, entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	if len(names) == 0 {
		return nil, errors.Join(err, fmt.Errorf("%s has no source in %s", p.Path, p.Dir))
	}
	return names, nil
}

func standardFiles(dir string) ([]string, error) {
	context := build.Default
	context.CgoEnabled = false
	p, err := context.ImportDir(dir, 0)
	return p.GoFiles, err
}
