package source

import (
	"go/ast"
	"go/token"
	"strconv"
)

// Hint is a call of a method of plugin.Surface, in a file without types.
type Hint struct {
	Helper string
	Args   []ast.Expr
}

// Hints finds, by syntax alone, the calls whose receiver is a call of Surface(),
// or a variable that is declared as a Surface or set from that call.
func Hints(file *ast.File) []Hint {
	var hints []Hint
	surfaces := map[string]bool{}
	for n := range ast.Preorder(file) {
		switch n := n.(type) {
		case *ast.Field:
			for _, name := range n.Names {
				surfaces[name.Name] = selects(n.Type, "Surface")
			}
		case *ast.AssignStmt:
			for i, target := range n.Lhs {
				if name, ok := target.(*ast.Ident); ok {
					surfaces[name.Name] = len(n.Lhs) == len(n.Rhs) && givesSurface(n.Rhs[i], surfaces)
				}
			}
		case *ast.CallExpr:
			if method, ok := n.Fun.(*ast.SelectorExpr); ok && len(n.Args) > 0 && givesSurface(method.X, surfaces) {
				hints = append(hints, Hint{method.Sel.Name, n.Args})
			}
		}
	}
	return hints
}

func givesSurface(e ast.Expr, surfaces map[string]bool) bool {
	switch e := e.(type) {
	case *ast.Ident:
		return surfaces[e.Name]
	case *ast.CallExpr:
		return len(e.Args) == 0 && selects(e.Fun, "Surface")
	}
	return false
}

func selects(e ast.Expr, name string) bool {
	selector, ok := e.(*ast.SelectorExpr)
	return ok && selector.Sel.Name == name
}

// Quoted returns the value of a string literal.
func Quoted(n ast.Node) (string, bool) {
	literal, ok := n.(*ast.BasicLit)
	if !ok || literal.Kind != token.STRING {
		return "", false
	}
	text, err := strconv.Unquote(literal.Value)
	return text, err == nil
}
