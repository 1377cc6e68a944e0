package load

import (
	"bytes"
	"context"
	"errors"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/check/waiver"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
)

// readWaivers finds the Skip calls of the package's tests. Tests import far more than
// their package does, so they are checked only as far as constants go, errors unheard.
func (s *session) readWaivers(ctx context.Context, u *Unit) error {
	suites := slices.DeleteFunc(slices.Concat(u.TestImports, u.XTestImports), func(path string) bool { return sdkpath.RoleOf(path) != sdkpath.SDKTest })
	if len(suites) == 0 {
		return nil
	}
	internal, err1 := u.parse(u.Paths(u.TestGoFiles))
	external, err2 := u.parse(u.Paths(u.XTestGoFiles))
	if err := errors.Join(err1, err2); err != nil {
		return err
	}
	if !slices.ContainsFunc(u.Paths(u.TestGoFiles, u.XTestGoFiles), func(path string) bool { return mentionsSkip(u.sources[path]) }) {
		return nil
	}
	for _, file := range slices.Concat(internal, external) {
		u.dropFuncsWithoutSkip(file)
	}
	t := &tests{unit: u, internal: internal, external: external, imports: map[string]*types.Package{}}
	for _, path := range suites {
		outline, err := s.outlineSDKTest(u, path)
		if err != nil {
			return err
		}
		t.imports[path] = outline
	}
	u.Waivers = t.waivers()
	if len(t.missing) == 0 || !slices.ContainsFunc(u.Waivers, unresolved) {
		return nil
	}
	// The constant may be declared in a package that only the tests import.
	u.volatile = true
	loaded, _ := Run(ctx, s.cmd, t.missing, Job{}, func(u *Unit) *types.Package { return u.node.types })
	for _, pkg := range loaded {
		t.imports[pkg.Path()] = pkg
	}
	u.Waivers = t.waivers()
	return nil
}

// dropFuncsWithoutSkip spares checking most of the tests, which are often longer than the package.
func (u *Unit) dropFuncsWithoutSkip(file *ast.File) {
	f := u.Fset.File(file.FileStart)
	file.Decls = slices.DeleteFunc(file.Decls, func(decl ast.Decl) bool {
		_, isFunc := decl.(*ast.FuncDecl)
		return isFunc && !mentionsSkip(u.sources[f.Name()][f.Offset(decl.Pos()):f.Offset(decl.End())])
	})
}

func mentionsSkip(src []byte) bool { return bytes.Contains(src, []byte("Skip")) }

func unresolved(w waiver.Waiver) bool { return w.IDUnknown || w.RuleUnknown }

// tests are a package's test files.
type tests struct {
	unit               *Unit
	internal, external []*ast.File
	imports            map[string]*types.Package
	missing            []string
}

func (t *tests) waivers() []waiver.Waiver {
	u, info := t.unit, newInfo(0)
	// The tests get a package of their own: what they declare must not reach the analyzers.
	pkg := constantsOf(u.node.types)
	t.check(pkg, t.internal, info)
	t.imports[u.ImportPath] = pkg
	t.check(types.NewPackage(u.ImportPath+"_test", u.Name+"_test"), t.external, info)
	return waiver.Read(u.Fset, slices.Concat(t.internal, t.external), info)
}

func (t *tests) check(pkg *types.Package, files []*ast.File, info *types.Info) {
	config := &types.Config{Importer: t, Sizes: t.unit.sizes, Error: func(error) {}}
	_ = types.NewChecker(config, t.unit.Fset, pkg, info).Files(files) // most imports are missing
}

// Import implements types.Importer.
func (t *tests) Import(path string) (*types.Package, error) {
	if pkg, ok := t.imports[path]; ok {
		return pkg, nil
	}
	pkg, err := t.unit.node.imported(path)
	if host, _, _ := strings.Cut(path, "/"); err != nil && (strings.Contains(host, ".") || t.inModule(path)) {
		t.missing = append(t.missing, path)
	}
	return pkg, err
}

func (t *tests) inModule(path string) bool {
	return t.unit.Module != nil && strings.HasPrefix(path+"/", t.unit.Module.Path+"/")
}

func constantsOf(pkg *types.Package) *types.Package {
	clone := types.NewPackage(pkg.Path(), pkg.Name())
	for _, name := range pkg.Scope().Names() {
		if c, ok := pkg.Scope().Lookup(name).(*types.Const); ok {
			clone.Scope().Insert(c)
		}
	}
	return clone
}
