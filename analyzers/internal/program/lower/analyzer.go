package lower

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Analyzer yields a package's *Code, and passes it on to importers.
var Analyzer = &analysis.Analyzer{
	Name:             "rtacode",
	Doc:              "carry the code that an rta plugin may call to the packages that import it",
	Run:              run,
	RunDespiteErrors: true,
	FactTypes:        []analysis.Fact{new(reachable)},
	ResultType:       reflect.TypeFor[*Code](),
}

// Code is a package and the followed packages that it imports, directly or not.
type Code struct {
	// Package is nil where there is nothing to check: the package has no SDK among its imports.
	Package  *ir.Package
	imported []encoded
}

// Imported decodes the followed packages.
func (c *Code) Imported() ([]*ir.Package, error) {
	packages := make([]*ir.Package, len(c.imported))
	for i, e := range c.imported {
		var err error
		if packages[i], err = ir.Decode(e.Data); err != nil {
			return nil, fmt.Errorf("reading the code of %s: %w", e.Path, err)
		}
	}
	return packages, nil
}

// reachable holds the code of a package and of all it can reach, since facts arrive from direct imports only.
type reachable struct {
	ImportsSDK bool
	Packages   []encoded
}

type encoded struct {
	Path string
	Data []byte
}

// maxWithoutSDK bounds the fact of a package that has no SDK among its imports, at the code of some
// 120,000 lines. Most such packages are no part of a plugin, and each would carry all that it imports.
// A call into what does not fit is an external call, which leaves its handler not verified.
const maxWithoutSDK = 4 << 20

// add puts a package first, and keeps as many of the others as may be carried.
func (r *reachable) add(own encoded) {
	imported, size := r.Packages, len(own.Data)
	r.Packages = []encoded{own}
	for _, e := range imported {
		if r.ImportsSDK || size+len(e.Data) <= maxWithoutSDK {
			r.Packages, size = append(r.Packages, e), size+len(e.Data)
		}
	}
}

func (*reachable) AFact() {}

func (r *reachable) String() string { return fmt.Sprintf("code of %d packages", len(r.Packages)) }

func run(pass *analysis.Pass) (any, error) {
	path := pass.Pkg.Path()
	fact := importedCode(pass)
	code := &Code{imported: fact.Packages}
	isMain := pass.Pkg.Name() == "main"
	followed := sdkpath.Followed(path, inMainModule(pass), fact.ImportsSDK)
	if followed && (fact.ImportsSDK || !isMain) {
		lowered := Package(pass)
		if fact.ImportsSDK && sdkpath.RoleOf(path) == sdkpath.None {
			code.Package = lowered
		}
		if !isMain {
			data, err := lowered.Encode()
			if err != nil {
				return nil, err
			}
			fact.add(encoded{path, data})
		}
	}
	if followed && !isMain {
		pass.ExportPackageFact(fact)
	}
	return code, nil
}

func importedCode(pass *analysis.Pass) *reachable {
	all, byPath := new(reachable), map[string]encoded{}
	for _, imported := range pass.Pkg.Imports() {
		var fact reachable
		pass.ImportPackageFact(imported, &fact)
		all.ImportsSDK = all.ImportsSDK || fact.ImportsSDK || sdkpath.RoleOf(imported.Path()) != sdkpath.None
		for _, e := range fact.Packages {
			byPath[e.Path] = e
		}
	}
	all.Packages = slices.SortedFunc(maps.Values(byPath), func(a, b encoded) int { return cmp.Compare(a.Path, b.Path) })
	return all
}

// inMainModule tells the author's own modules by their having no version. The standard library has no module.
func inMainModule(pass *analysis.Pass) bool {
	m := pass.Module
	return m != nil && m.Path != "" && m.Version == "" && m.Path != "std" && m.Path != "cmd"
}
