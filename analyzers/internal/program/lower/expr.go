package lower

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// exprAs lowers e for use where a value of type want is expected.
func (f *function) exprAs(e ast.Expr, want types.Type) *ir.Node {
	return f.coerce(f.expr(e), f.info.TypeOf(e), want)
}

// coerce makes explicit the conversion to an interface that assignment implies.
func (f *function) coerce(n *ir.Node, have, want types.Type) *ir.Node {
	if !isInterface(want) || have == nil || isInterface(have) || have == types.Typ[types.UntypedNil] {
		return n
	}
	return &ir.Node{Op: ir.Box, Site: n.Site, Type: f.dynamicTypeID(have), Types: []ir.TypeID{f.typeID(want)}, Kids: []*ir.Node{n}}
}

func (f *function) optional(e ast.Expr) *ir.Node {
	if e == nil {
		return none()
	}
	return f.expr(e)
}

func (f *function) expr(e ast.Expr) *ir.Node {
	n := f.called(e)
	if n.Op == ir.FuncRef || n.Op == ir.Invoke || n.Op == ir.Closure {
		n.Type = f.typeID(core(f.info.TypeOf(e)))
	}
	return n
}

// called is expr, but leaves a function without its signature, since no other call can come to it this way.
func (f *function) called(e ast.Expr) *ir.Node {
	if tv := f.info.Types[e]; tv.Value != nil {
		return f.constant(e, tv)
	}
	switch e := e.(type) {
	case *ast.ParenExpr:
		return f.called(e.X)
	case *ast.Ident:
		return f.ident(e, e)
	case *ast.SelectorExpr:
		return f.selector(e)
	case *ast.FuncLit:
		return f.closure(e)
	case *ast.CompositeLit:
		return f.composite(e)
	case *ast.CallExpr:
		return f.callExpr(e)
	case *ast.StarExpr:
		n := f.node(ir.Load, e, f.expr(e.X))
		n.Type = f.typeID(f.info.TypeOf(e))
		return n
	case *ast.UnaryExpr:
		return f.unary(e)
	case *ast.BinaryExpr:
		return f.binary(e)
	case *ast.IndexExpr:
		return f.index(e)
	case *ast.IndexListExpr:
		return f.called(e.X)
	case *ast.SliceExpr:
		return f.reslice(e)
	case *ast.TypeAssertExpr:
		return f.let(f.assertion(e, f.expr(e.X), f.info.TypeOf(e.Type), f.wantsPair(e)))
	}
	return f.broken(e)
}

// wantsPair returns 1 for an expression in the comma-ok form.
func (f *function) wantsPair(e ast.Expr) int64 {
	if _, ok := f.info.TypeOf(e).(*types.Tuple); ok {
		return 1
	}
	return 0
}

func (f *function) assertion(at ast.Node, operand *ir.Node, t types.Type, pair int64) *ir.Node {
	n := f.node(ir.Assert, at, operand)
	n.Type, n.Int = f.dynamicTypeID(t), pair
	return n
}

func (f *function) ident(id *ast.Ident, at ast.Expr) *ir.Node {
	switch obj := f.info.Uses[id].(type) {
	case *types.Nil:
		return f.node(ir.Zero, at)
	case *types.Var:
		return f.variable(obj, at, ir.Local, ir.Global)
	case *types.Func:
		n := f.node(ir.FuncRef, at)
		n.Callee, n.Types = f.callee(obj), f.typeArgs(f.info.Instances[id].TypeArgs)
		return n
	}
	return f.broken(at)
}

func (f *function) variable(v *types.Var, at ast.Node, local, global ir.Op) *ir.Node {
	if isGlobal(v) {
		return &ir.Node{Op: global, Site: f.site(at), Text: globalKey(v)}
	}
	return &ir.Node{Op: local, Site: f.site(at), Int: f.slot(v)}
}

func (f *function) unary(e *ast.UnaryExpr) *ir.Node {
	switch e.Op {
	case token.AND:
		return f.address(e.X)
	case token.ARROW:
		n := f.node(ir.Receive, e, f.expr(e.X))
		n.Int = f.wantsPair(e)
		return f.let(n)
	}
	n := f.node(ir.Unary, e, f.expr(e.X))
	n.Token, n.Type = e.Op, f.typeID(f.info.TypeOf(e))
	return n
}

func (f *function) binary(e *ast.BinaryExpr) *ir.Node {
	left := f.expr(e.X)
	if e.Op == token.LAND || e.Op == token.LOR {
		return f.logical(e, e.Op, left, func() *ir.Node { return f.expr(e.Y) })
	}
	return f.operation(e, e.Op, left, f.info.TypeOf(e.X), f.expr(e.Y), f.info.TypeOf(e.Y))
}

func (f *function) logical(at ast.Node, op token.Token, left *ir.Node, lowerRight func() *ir.Node) *ir.Node {
	var right *ir.Node
	prepare := f.block(func() { right = lowerRight() })
	n := f.node(ir.Logical, at, left, prepare, right)
	n.Token = op
	return f.let(n)
}

func (f *function) operation(at ast.Node, op token.Token, x *ir.Node, xType types.Type, y *ir.Node, yType types.Type) *ir.Node {
	n := f.node(ir.Binary, at, f.coerce(x, xType, yType), f.coerce(y, yType, xType))
	n.Token, n.Type = op, f.typeID(xType)
	return n
}

func (f *function) index(e *ast.IndexExpr) *ir.Node {
	switch t := core(f.info.TypeOf(e.X)).(type) {
	case *types.Signature:
		return f.called(e.X)
	case *types.Basic:
		return f.node(ir.Byte, e, f.expr(e.X), f.expr(e.Index))
	case *types.Map:
		n := f.node(ir.Lookup, e, f.expr(e.X), f.exprAs(e.Index, t.Key()))
		n.Int = f.wantsPair(e)
		return n
	}
	return f.node(ir.Load, e, f.elementAddress(e))
}

func (f *function) reslice(e *ast.SliceExpr) *ir.Node {
	t := f.info.TypeOf(e.X)
	var whole *ir.Node
	if pointer, array := f.arrayPointer(e.X); array != nil {
		whole, t = f.node(ir.ArraySlice, e, pointer), types.NewSlice(array.Elem())
		whole.Int = array.Len()
	} else {
		whole = f.expr(e.X)
	}
	n := f.node(ir.Reslice, e, whole, f.optional(e.Low), f.optional(e.High), f.optional(e.Max))
	n.Type = f.typeID(t)
	return f.let(n)
}
