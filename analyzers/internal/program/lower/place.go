package lower

import (
	"go/ast"
	"go/types"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// address lowers &e. A value with no address is copied to get one.
func (f *function) address(e ast.Expr) *ir.Node {
	switch e := e.(type) {
	case *ast.ParenExpr:
		return f.address(e.X)
	case *ast.StarExpr:
		return f.expr(e.X)
	case *ast.Ident:
		if v, ok := f.info.ObjectOf(e).(*types.Var); ok {
			return f.variable(v, e, ir.LocalAddr, ir.GlobalAddr)
		}
	case *ast.SelectorExpr:
		sel := f.info.Selections[e]
		if sel == nil {
			return f.address(e.Sel)
		}
		if sel.Kind() == types.FieldVal {
			return f.descend(f.operand(e.X, true), sel.Index(), e).address()
		}
	case *ast.IndexExpr:
		if _, isMap := core(f.info.TypeOf(e.X)).(*types.Map); !isMap {
			return f.elementAddress(e)
		}
	}
	return f.node(ir.New, e, f.expr(e))
}

func (f *function) elementAddress(e *ast.IndexExpr) *ir.Node {
	if pointer, array := f.arrayPointer(e.X); array != nil {
		n := f.node(ir.ArrayAddr, e, pointer, f.expr(e.Index))
		n.Int = array.Len()
		return n
	}
	return f.node(ir.ElemAddr, e, f.expr(e.X), f.expr(e.Index))
}

// arrayPointer lowers an array, or a pointer to one, to that pointer.
func (f *function) arrayPointer(e ast.Expr) (*ir.Node, *types.Array) {
	elem, isPointer := pointee(f.info.TypeOf(e))
	array, ok := core(elem).(*types.Array)
	switch {
	case !ok:
		return nil, nil
	case isPointer:
		return f.expr(e), array
	}
	return f.address(e), array
}

// operand is a value of some type, held either directly or by its address.
type operand struct {
	node      *ir.Node
	typ       types.Type
	byAddress bool
}

func (f *function) operand(e ast.Expr, byAddress bool) operand {
	t := f.info.TypeOf(e)
	if _, isPointer := pointee(t); byAddress && !isPointer {
		return operand{f.address(e), t, true}
	}
	return operand{f.expr(e), t, false}
}

func (o operand) value() *ir.Node {
	if o.byAddress {
		return &ir.Node{Op: ir.Load, Site: o.node.Site, Kids: []*ir.Node{o.node}}
	}
	return o.node
}

func (o operand) address() *ir.Node {
	if o.byAddress {
		return o.node
	}
	return &ir.Node{Op: ir.New, Site: o.node.Site, Kids: []*ir.Node{o.node}}
}

// dereferenced returns what o points to, or o if it is no pointer.
func (o operand) dereferenced() operand {
	if elem, isPointer := pointee(o.typ); isPointer {
		return operand{o.value(), elem, true}
	}
	return o
}

// descend follows a path of field indexes, through embedded pointers too.
func (f *function) descend(o operand, path []int, at ast.Node) operand {
	for _, i := range path {
		o = o.dereferenced()
		fields, ok := core(o.typ).(*types.Struct)
		if !ok {
			return operand{node: f.broken(at)}
		}
		n := f.node(ir.Field, at, o.node)
		if o.byAddress {
			n.Op = ir.FieldAddr
		}
		n.Text = fields.Field(i).Name()
		o = operand{n, fields.Field(i).Type(), o.byAddress}
	}
	return o
}

func (f *function) selector(e *ast.SelectorExpr) *ir.Node {
	sel := f.info.Selections[e]
	if sel == nil {
		return f.ident(e.Sel, e)
	}
	switch sel.Kind() {
	case types.FieldVal:
		return f.descend(f.operand(e.X, false), sel.Index(), e).value()
	case types.MethodVal:
		return f.method(f.operand(e.X, hasPointerReceiver(sel)), sel, e)
	}
	return f.methodExpr(sel, e)
}
