package load

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/scanner"
	"go/types"

	"github.com/rtakit/rta/analyzers/internal/load/goversion"
)

func (u *Unit) check() error {
	n := u.node
	var errs scanner.ErrorList
	config := types.Config{
		Importer: importer(n.imported), Sizes: u.sizes, GoVersion: n.GoVersion(),
		// A working copy that does not compile must not pass, analyzed or not.
		IgnoreFuncBodies: !n.followed && !n.target && !n.Local(),
		FakeImportC:      n.Standard,
		Error: func(err error) {
			if e, ok := errors.AsType[types.Error](err); ok {
				errs.Add(u.Fset.Position(e.Pos), e.Msg)
			}
		},
	}
	if n.analyzed() {
		size := 0
		for _, src := range u.sources {
			size += len(src)
		}
		u.info = newInfo(min(size, maxPresized))
	}
	n.types, _ = config.Check(n.ImportPath, u.Fset, u.Files, u.info) // errs has them all
	if n.trusted() {
		return nil
	}
	return compileErrors(append(errs, u.missingBodies()...))
}

// missingBodies makes the check that go/types leaves to the compiler, which knows what else may supply a body.
func (u *Unit) missingBodies() (errs scanner.ErrorList) {
	if !u.Local() || len(u.SFiles)+len(u.SysoFiles)+len(u.CgoFiles) > 0 {
		return nil
	}
	for _, file := range u.Files {
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Body == nil && !u.linksByName() {
				errs.Add(u.Fset.Position(fn.Name.Pos()), "missing function body")
			}
		}
	}
	return errs
}

func (u *Unit) linksByName() bool {
	for _, src := range u.sources {
		if bytes.Contains(src, []byte("//go:linkname ")) || bytes.Contains(src, []byte("//go:wasmimport ")) {
			return true
		}
	}
	return false
}

// trusted is true of a standard package that is only imported. It compiles, so an error in
// it comes from what we leave out (cgo) or are too old for, and spoils that declaration alone.
func (n *node) trusted() bool { return n.Standard && n.DepOnly }

// maxPresized keeps a file of data, which has few expressions, from reserving much.
const maxPresized = 4 << 20

// newInfo makes room in the large maps for what so many bytes of source usually hold, since growing them costs as much as filling them.
func newInfo(size int) *types.Info {
	return &types.Info{
		Types:        make(map[ast.Expr]types.TypeAndValue, size/12),
		Defs:         map[*ast.Ident]types.Object{},
		Uses:         make(map[*ast.Ident]types.Object, size/16),
		Implicits:    map[ast.Node]types.Object{},
		Instances:    map[*ast.Ident]types.Instance{},
		Scopes:       map[ast.Node]*types.Scope{},
		Selections:   map[*ast.SelectorExpr]*types.Selection{},
		FileVersions: map[*ast.File]string{},
	}
}

type importer func(path string) (*types.Package, error)

func (f importer) Import(path string) (*types.Package, error) { return f(path) }

func (n *node) imported(path string) (*types.Package, error) {
	if path == "unsafe" {
		return types.Unsafe, nil
	}
	if dep, ok := n.imports[cmp.Or(n.ImportMap[path], path)]; ok {
		return dep.types, nil
	}
	return nil, fmt.Errorf("%s is not a package that can be imported", path)
}

// maxErrors is where the compiler stops too.
const maxErrors = 10

func compileErrors(list scanner.ErrorList) error {
	var errs []error
	for _, e := range list[:min(len(list), maxErrors)] {
		errs = append(errs, e)
	}
	if len(list) > maxErrors {
		errs = append(errs, errors.New("too many errors"))
	}
	return errors.Join(errs...)
}

// tooNew refuses code in a language that the type checker linked in does not know.
func (s *session) tooNew() error {
	for _, n := range s.nodes {
		if m := n.Module; m != nil {
			if err := goversion.Check("module "+m.Path+" needs", n.GoVersion(), s.env.GOVERSION); err != nil {
				return err
			}
		}
	}
	return nil
}

// explain adds to a failure that a newer standard library may be behind it.
func (s *session) explain(err error) error {
	if err == nil {
		return nil
	}
	return errors.Join(err, goversion.Check("the standard library is that of", s.env.GOVERSION, s.env.GOVERSION))
}
