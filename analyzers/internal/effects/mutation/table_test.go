package mutation

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

// unchecked lists what the table has for versions and modules that the clients sample does not require.
const (
	uncheckedPackages = "github.com/jackc/pgx/v4* github.com/go-redis/redis/v8 github.com/aws/aws-sdk-go-v2/feature/*"
	uncheckedNames    = "SetEX"
)

func TestTableAgreesWithTheLibraries(t *testing.T) {
	if testing.Short() {
		t.Skip("downloads seven large client libraries")
	}
	declared := declarations(t)
	t.Run("every name exists", func(t *testing.T) {
		for _, r := range table {
			for name := range strings.FieldsSeq(r.names) {
				if !matches(uncheckedPackages, r.packages) && name != uncheckedNames && !slices.ContainsFunc(declared, func(d declaration) bool {
					return matches(r.packages, d.Package) && r.declaredBy(d.Type) && matches(name, d.Name)
				}) {
					t.Errorf("%s has no %s on %q", r.packages, name, r.types)
				}
			}
		}
	})
	t.Run("no getter mutates", func(t *testing.T) {
		for _, d := range declared {
			if matches("Get List Read Stat Head Watch Lookup", firstWord(d.Name)) && !matches("GetSet GetDel ReadFrom", d.Name) && new(Table).Judge(d.Call).Certainty != external.Harmless {
				t.Errorf("%s.%s.%s %s", d.Package, d.Type, d.Name, new(Table).Judge(d.Call).What)
			}
		}
	})
	t.Run("Kubernetes options are found", func(t *testing.T) {
		for _, d := range declared {
			at := slices.IndexFunc(d.params, func(typ string) bool {
				return matches("*.CreateOptions *.UpdateOptions *.DeleteOptions *.PatchOptions *.ApplyOptions", typ)
			})
			if at < 0 || !matches(kubePackages, d.Package) || !matches("*Interface *Expansion", d.Type) || matches("*ReviewInterface", d.Type) {
				continue
			}
			d.Args = slices.Repeat([]external.Value{unknown{}}, len(d.params))
			if d.Args[at] = (zero{}); new(Table).Judge(d.Call).Certainty != external.Certain {
				t.Errorf("%s.%s.%s passes without a dry-run option", d.Package, d.Type, d.Name)
			}
		}
	})
}

// A declaration is a function or method in a library's source, with the types of its parameters.
type declaration struct {
	external.Call
	params []string
}

// declarations parses the packages that the table names. Type-checking them would take far longer.
func declarations(t *testing.T) (all []declaration) {
	var patterns []string
	for _, r := range table {
		for pkg := range strings.FieldsSeq(r.packages) {
			if !matches(uncheckedPackages, pkg) {
				patterns = append(patterns, strings.Replace(pkg, "*", "...", 1))
			}
		}
	}
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedFiles, Dir: "../../../../testdata/plugins/clients"}, patterns...)
	if err != nil {
		t.Fatal(err)
	}
	for _, pkg := range loaded {
		if strings.HasSuffix(pkg.PkgPath, "/fake") {
			continue
		}
		for _, name := range pkg.GoFiles {
			file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, declaredIn(pkg.PkgPath, file)...)
		}
	}
	return all
}

func declaredIn(pkg string, file *ast.File) (all []declaration) {
	add := func(typ, name string, signature *ast.FuncType) {
		d := declaration{Call: method(nil, pkg, typ, name)}
		for _, param := range signature.Params.List {
			d.params = append(d.params, slices.Repeat([]string{types.ExprString(param.Type)}, max(len(param.Names), 1))...)
		}
		all = append(all, d)
	}
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.FuncDecl:
			typ := ""
			if node.Recv != nil {
				typ = strings.TrimPrefix(types.ExprString(node.Recv.List[0].Type), "*")
			}
			add(typ, node.Name.Name, node.Type)
		case *ast.TypeSpec:
			if iface, ok := node.Type.(*ast.InterfaceType); ok {
				for _, m := range iface.Methods.List {
					if signature, ok := m.Type.(*ast.FuncType); ok {
						add(node.Name.Name, m.Names[0].Name, signature)
					}
				}
			}
		}
	}
	return all
}
