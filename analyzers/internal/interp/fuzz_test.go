package interp_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/packages"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/analyzers/internal/program/lower"
	"github.com/rtakit/rta/internal/samples"
)

type importer map[string]*types.Package

func (i importer) Import(path string) (*types.Package, error) {
	if i[path] == nil {
		return nil, os.ErrNotExist
	}
	return i[path], nil
}

// An editor hands the analyzers files that are half typed and do not compile.
func FuzzBrokenSource(f *testing.F) {
	seeds, _ := filepath.Glob(filepath.Join(samples.Root(), "testdata/plugins/berth/*/*.go"))
	for _, name := range seeds {
		content, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(content))
		for _, part := range []int{3, 5, 7} {
			f.Add(string(content[:len(content)*part/8]))
		}
		f.Add(strings.NewReplacer("string", "int", "[]", "", ", err", "", "range ", "range *").Replace(string(content)))
	}
	loaded, err := packages.Load(&packages.Config{Dir: samples.Root(), Mode: packages.NeedName | packages.NeedTypes | packages.NeedImports | packages.NeedDeps}, "./testdata/plugins/berth/commands")
	if err != nil || len(seeds) == 0 {
		f.Fatalf("%d seeds: %v", len(seeds), err)
	}
	imports := importer{}
	for pkg := range packages.Postorder(loaded) {
		imports[pkg.PkgPath] = pkg.Types
	}
	f.Fuzz(func(t *testing.T, source string) {
		if pass := typeCheck(source, filepath.Join(t.TempDir(), "plugin.go"), imports); pass != nil {
			code := roundTrip(t, lower.Package(pass))
			evaluateAll(t, code, interp.NewProgram([]*ir.Package{code}, setting))
		}
	})
}

func typeCheck(source, name string, imports importer) *analysis.Pass {
	pass := &analysis.Pass{Fset: token.NewFileSet(), TypesSizes: types.SizesFor("gc", "amd64"), TypesInfo: &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Instances: map[*ast.Ident]types.Instance{},
		Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
		Implicits: map[ast.Node]types.Object{}, Selections: map[*ast.SelectorExpr]*types.Selection{},
	}}
	file, _ := parser.ParseFile(pass.Fset, name, source, parser.ParseComments|parser.AllErrors|parser.SkipObjectResolution)
	if file.Name.Name == "" {
		return nil
	}
	pass.Files = []*ast.File{file}
	config := types.Config{Importer: imports, Error: func(error) {}}
	pass.Pkg, _ = config.Check("example.com/fuzzed", pass.Fset, pass.Files, pass.TypesInfo)
	return pass
}
