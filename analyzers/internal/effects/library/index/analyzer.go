package index

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
)

// Analyzer yields a package's *Index. The rtavet command does not run it, and supplies the result from its own listing.
var Analyzer = &analysis.Analyzer{
	Name:             "rtalibraries",
	Doc:              "find the source of the libraries that a package imports",
	Run:              run,
	RunDespiteErrors: true,
	FactTypes:        []analysis.Fact{new(located)},
	ResultType:       reflect.TypeFor[*Index](),
}

// located lists a package and its libraries, since facts arrive from direct imports only.
// It holds no map, whose encoding would differ from run to run and so defeat the drivers' caches.
type located struct {
	Standard string
	Packages []*Package
}

func (*located) AFact() {}

func (l *located) String() string { return fmt.Sprintf("source of %d packages", len(l.Packages)) }

// Anchor is the standard package that says where they all are. Nothing that has an effect can do without it.
const Anchor = "errors"

func run(pass *analysis.Pass) (any, error) {
	x, path := imported(pass), pass.Pkg.Path()
	fact := &located{Standard: x.Standard}
	switch {
	case path == Anchor:
		dir, _ := files(pass)
		fact.Standard = filepath.Dir(dir)
	case IsMachinery(path):
	case isLibrary(pass):
		fact.Packages = append(sorted(x.Packages), describe(pass, x))
	default:
		fact.Packages = sorted(x.Packages)
	}
	if pass.Pkg.Name() != "main" {
		pass.ExportPackageFact(fact)
	}
	return x, nil
}

func imported(pass *analysis.Pass) *Index {
	x := &Index{Packages: map[string]*Package{}}
	for _, pkg := range pass.Pkg.Imports() {
		var fact located
		pass.ImportPackageFact(pkg, &fact)
		x.Standard = cmp.Or(x.Standard, fact.Standard)
		for _, p := range fact.Packages {
			x.Packages[p.Path] = p
		}
	}
	return x
}

// isLibrary tells a dependency from the author's own modules and the standard library by its having a version.
func isLibrary(pass *analysis.Pass) bool {
	return pass.Module != nil && pass.Module.Version != "" && !strings.HasPrefix(pass.Pkg.Path(), "vendor/")
}

func describe(pass *analysis.Pass, x *Index) *Package {
	dir, built := files(pass)
	p := &Package{Path: pass.Pkg.Path(), Dir: dir}
	inputs := []string{p.Path, dir}
	entries, _ := os.ReadDir(dir) // whoever reads the source reports that it is not there
	for _, entry := range entries {
		if name := entry.Name(); !IsSource(name) {
			continue
		} else if !slices.Contains(built, name) {
			p.Skipped = append(p.Skipped, name)
		} else if info, err := entry.Info(); err == nil {
			inputs = append(inputs, fmt.Sprintln(name, info.Size(), info.ModTime().UnixNano()))
		}
	}
	for _, pkg := range pass.Pkg.Imports() {
		p.Imports = append(p.Imports, pkg.Path())
	}
	slices.Sort(p.Imports)
	for _, path := range p.Imports {
		if dep := x.Packages[path]; dep != nil {
			inputs = append(inputs, string(dep.Key[:]))
		}
	}
	p.Key = p.Key.Derive(inputs...)
	return p
}

// files returns the package's directory and the names of its files there. What cgo
// rewrote names its original in a line directive, and what cgo added is elsewhere.
func files(pass *analysis.Pass) (dir string, names []string) {
	for _, file := range pass.Files {
		path := pass.Fset.File(file.FileStart).Name()
		if original := pass.Fset.Position(file.Package).Filename; !IsSource(filepath.Base(path)) || strings.HasSuffix(path, ".cgo1.go") {
			path = original
		}
		if IsSource(filepath.Base(path)) {
			dir, names = filepath.Dir(path), append(names, filepath.Base(path))
		}
	}
	return dir, names
}

// IsSource reports whether some build of a package could hold a file of that name.
func IsSource(name string) bool {
	return strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") && name[0] != '_' && name[0] != '.'
}
