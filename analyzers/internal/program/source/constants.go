// Package source answers questions about a package's syntax that several analyzers ask.
package source

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
)

// maxTerms bounds the expansion of constants, which can double at each step.
const maxTerms = 1 << 10

// Constants finds the expression that defines each string constant of a package.
type Constants struct {
	info        *types.Info
	definitions map[types.Object]ast.Expr
}

// IndexConstants reads the constant declarations of files, local ones too.
func IndexConstants(info *types.Info, files []*ast.File) Constants {
	c := Constants{info, map[types.Object]ast.Expr{}}
	for _, file := range files {
		for n := range ast.Preorder(file) {
			spec, ok := n.(*ast.ValueSpec)
			if !ok || len(spec.Values) != len(spec.Names) {
				continue
			}
			for i, name := range spec.Names {
				if obj, ok := info.Defs[name].(*types.Const); ok {
					c.definitions[obj] = spec.Values[i]
				}
			}
		}
	}
	return c
}

// Definition returns the expression that defines a constant, or nil.
func (c Constants) Definition(obj types.Object) ast.Expr { return c.definitions[obj] }

// Term is one operand of a chain of +.
type Term struct {
	Expr ast.Expr
	// Literal is Expr, when that is a string literal.
	Literal *ast.BasicLit
	// Text is the value, if Constant.
	Text     string
	Constant bool
}

// Terms flattens a chain of + through parentheses, conversions and the package's own constants.
func (c Constants) Terms(e ast.Expr) []Term { return c.appendTerms(nil, e) }

func (c Constants) appendTerms(terms []Term, e ast.Expr) []Term {
	text, isConstant := c.text(e)
	switch e := e.(type) {
	case *ast.ParenExpr:
		return c.appendTerms(terms, e.X)
	case *ast.BinaryExpr:
		if e.Op == token.ADD {
			return c.appendTerms(c.appendTerms(terms, e.X), e.Y)
		}
	case *ast.BasicLit:
		if unquoted, ok := Quoted(e); ok {
			return append(terms, Term{Expr: e, Literal: e, Text: unquoted, Constant: true})
		}
	case *ast.Ident:
		if definition := c.definitions[c.info.Uses[e]]; isConstant && definition != nil && len(terms) < maxTerms {
			return c.appendTerms(terms, definition)
		}
	case *ast.CallExpr:
		if isConstant && len(e.Args) == 1 && c.info.Types[e.Fun].IsType() {
			if _, ofText := c.text(e.Args[0]); ofText {
				return c.appendTerms(terms, e.Args[0])
			}
		}
	}
	if !isConstant {
		return append(terms, Term{Expr: e})
	}
	return append(terms, Term{Expr: e, Text: constant.StringVal(text), Constant: true})
}

func (c Constants) text(e ast.Expr) (constant.Value, bool) {
	v := c.info.Types[e].Value
	return v, v != nil && v.Kind() == constant.String
}
