package check

import (
	"go/ast"
	"go/types"
)

// FieldOf returns the value of a keyed element of a literal, or nil.
func FieldOf(literal *ast.CompositeLit, name string) ast.Expr {
	for _, element := range literal.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok && types.ExprString(pair.Key) == name {
			return pair.Value
		}
	}
	return nil
}
