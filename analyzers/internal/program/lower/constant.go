package lower

import (
	"go/ast"
	"go/constant"
	"go/types"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/analyzers/internal/program/source"
)

func (f *function) constant(e ast.Expr, tv types.TypeAndValue) *ir.Node {
	n := f.node(ir.Opaque, e)
	kind := ir.KindOther
	if basic, ok := core(tv.Type).(*types.Basic); ok {
		kind = basicKind(basic)
	}
	switch v := tv.Value; {
	case v.Kind() == constant.String:
		return f.stringConstant(e)
	case v.Kind() == constant.Bool:
		n.Op = ir.Bool
		if constant.BoolVal(v) {
			n.Int = 1
		}
	case kind == ir.KindFloat:
		n.Op = ir.Float
		n.Float, _ = constant.Float64Val(v)
	case constant.ToInt(v).Kind() == constant.Int:
		n.Op, n.Int = ir.Int, integerBits(constant.ToInt(v))
	default:
		n.Text = "complex numbers are not evaluated"
	}
	if isTypeParam(tv.Type) {
		return f.conversion(e, n, core(tv.Type), tv.Type)
	}
	return n
}

func integerBits(v constant.Value) int64 {
	if signed, exact := constant.Int64Val(v); exact {
		return signed
	}
	unsigned, _ := constant.Uint64Val(v)
	return int64(unsigned)
}

// stringConstant keeps the literals of a constant apart, so that each byte can be traced to its own.
func (f *function) stringConstant(e ast.Expr) *ir.Node {
	if _, isLiteral := e.(*ast.BasicLit); isLiteral {
		return &ir.Node{Op: ir.Literal, Site: f.site(e), Text: constant.StringVal(f.info.Types[e].Value)}
	}
	return f.sum(e, f.constants.Terms(e))
}

// sum lowers the terms of a text. One that is not constant becomes a hole.
func (p *pkg) sum(at ast.Node, terms []source.Term) *ir.Node {
	sum := &ir.Node{Op: ir.Sum, Site: p.site(at)}
	for _, term := range terms {
		n := &ir.Node{Op: ir.String, Site: p.site(term.Expr), Text: term.Text}
		imported, isNamed := p.info.Uses[lastName(term.Expr)].(*types.Const)
		switch {
		case term.Literal != nil:
			n.Op = ir.Literal
		case !term.Constant:
			n.Text = ir.Hole
		case isNamed:
			n.Callee = ir.NewCallee(packagePath(imported), "", imported.Name())
		}
		sum.Kids = append(sum.Kids, n)
	}
	return sum
}

func lastName(e ast.Expr) *ast.Ident {
	if qualified, ok := e.(*ast.SelectorExpr); ok {
		return qualified.Sel
	}
	name, _ := e.(*ast.Ident)
	return name
}

// Sentences returns a Sum for each sentence of files, which need not be among the pass's own.
func Sentences(pass *analysis.Pass, files []*ast.File) []*ir.Node {
	p := newPackage(pass, files)
	p.out.Sentences = p.sentences(files)
	p.out.Link()
	return p.out.Sentences
}

func (p *pkg) sentences(files []*ast.File) []*ir.Node {
	var sums []*ir.Node
	for _, s := range source.Sentences(p.info, p.constants, files) {
		sums = append(sums, p.sum(s.Expr, s.Terms))
	}
	return sums
}
