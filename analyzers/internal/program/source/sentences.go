package source

import (
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
)

// Sentence is a string literal with a space in it, or a chain of + that holds one.
type Sentence struct {
	Expr  ast.Expr
	Terms []Term
}

// WordsForReaders reports whether files declare a function that takes a request or a surface.
func WordsForReaders(info *types.Info, files []*ast.File) bool {
	for _, file := range files {
		for n := range ast.Preorder(file) {
			if fn, ok := n.(*ast.FuncType); ok && slices.ContainsFunc(fn.Params.List, func(param *ast.Field) bool {
				t := info.TypeOf(param.Type)
				if pointer, ok := t.(*types.Pointer); ok {
					t = pointer.Elem()
				}
				name := sdkpath.TypeName(t, sdkpath.Plugin)
				return name == "Request" || name == "Surface"
			}) {
				return true
			}
		}
	}
	return false
}

// Sentences returns those of files that someone may read. The files need not be type-checked.
func Sentences(info *types.Info, constants Constants, files []*ast.File) []Sentence {
	s := &scan{info: info, constants: constants, unread: map[*ast.BasicLit]bool{}}
	for _, s.file = range files {
		ast.Inspect(s.file, s.visit)
	}
	return slices.DeleteFunc(s.found, func(found Sentence) bool {
		return !slices.ContainsFunc(found.Terms, func(t Term) bool { return t.Literal != nil && !s.unread[t.Literal] && strings.Contains(t.Text, " ") })
	})
}

type scan struct {
	info      *types.Info
	constants Constants
	file      *ast.File
	found     []Sentence
	// unread holds the literals that go to a program, or into a command for the operator.
	unread map[*ast.BasicLit]bool
}

func (s *scan) visit(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.ImportSpec:
		return false
	case *ast.Field:
		s.unread[n.Tag] = true
	case *ast.CallExpr:
		s.markArguments(n)
	case *ast.BasicLit:
		if n.Kind == token.STRING {
			s.found = append(s.found, Sentence{n, s.constants.Terms(n)})
		}
	case *ast.BinaryExpr:
		if n.Op == token.ADD {
			s.chain(n)
			return false
		}
		if n.Op == token.EQL || n.Op == token.NEQ {
			s.markUnread(n.X, n.Y)
		}
	case *ast.CaseClause:
		s.markUnread(n.List...)
	}
	return true
}

func (s *scan) chain(e *ast.BinaryExpr) {
	terms := s.constants.Terms(e)
	s.found = append(s.found, Sentence{e, terms})
	for _, term := range terms {
		if !term.Constant {
			ast.Inspect(term.Expr, s.visit)
		}
	}
}

func (s *scan) markArguments(call *ast.CallExpr) {
	switch pkg, name := s.callee(call); {
	case name == "AskOperator" && sdkpath.RoleOf(pkg) == sdkpath.Plugin:
		for n := range ast.Preorder(call) {
			if e, ok := n.(ast.Expr); ok {
				s.markUnread(e)
			}
		}
	case pkg == "os/exec", pkg == "regexp" && !strings.HasPrefix(name, "Replace"), name == "EqualFold":
		s.markUnread(call.Args...)
	case (pkg == "strings" || pkg == "bytes") && len(call.Args) > 1 && TakesNeedle(name):
		s.markUnread(call.Args[1])
	}
}

// TakesNeedle reports whether the second argument of a function of strings or bytes is only searched for.
func TakesNeedle(function string) bool {
	return slices.ContainsFunc([]string{"Contains", "Has", "Index", "LastIndex", "Count", "Cut", "Trim", "Split", "Replace"}, func(kin string) bool {
		return strings.HasPrefix(function, kin)
	})
}

func (s *scan) markUnread(args ...ast.Expr) {
	for _, arg := range args {
		switch e := ast.Unparen(arg).(type) {
		case *ast.CallExpr:
			if _, toBytes := e.Fun.(*ast.ArrayType); toBytes {
				s.markUnread(e.Args...)
			}
		case *ast.CompositeLit:
			s.markUnread(e.Elts...)
		}
		for _, term := range s.constants.Terms(arg) {
			s.unread[term.Literal] = true
		}
	}
}

// callee names a package's function: by type, or in a file without types by its imports.
func (s *scan) callee(call *ast.CallExpr) (pkg, name string) {
	if fn := typeutil.Callee(s.info, call); fn != nil && fn.Pkg() != nil {
		return fn.Pkg().Path(), fn.Name()
	}
	qualified, ok := call.Fun.(*ast.SelectorExpr)
	if !ok {
		return "", ""
	}
	for _, spec := range s.file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value)
		local := path.Base(imported)
		if spec.Name != nil {
			local = spec.Name.Name
		}
		if qualifier, ok := qualified.X.(*ast.Ident); ok && qualifier.Name == local {
			return imported, qualified.Sel.Name
		}
	}
	return "", ""
}
