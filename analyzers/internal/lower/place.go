package lower

import (
	"go/ast"
	"go/types"

	"github.com/rtakit/rta/analyzers/internal/ir"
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

func hasPointerReceiver(sel *types.Selection) bool {
	recv := sel.Obj().(*types.Func).Origin().Signature().Recv()
	if recv == nil || isInterface(recv.Type()) {
		return false
	}
	_, isPointer := pointee(recv.Type())
	return isPointer
}

// method binds the selected method to its receiver within o.
func (f *function) method(o operand, sel *types.Selection, at ast.Node) *ir.Node {
	path := sel.Index()
	o = f.descend(o, path[:len(path)-1], at)
	if !isTypeParam(o.typ) {
		o = o.dereferenced()
	}
	n := f.node(ir.FuncRef, at)
	n.Callee = f.callee(sel.Obj().(*types.Func))
	switch {
	case o.typ != nil && types.IsInterface(o.typ):
		n.Op, n.Kids = ir.Invoke, []*ir.Node{f.coerce(o.value(), o.typ, o.typ.Underlying())}
		return n
	case hasPointerReceiver(sel):
		n.Kids = []*ir.Node{o.address()}
	default:
		n.Kids = []*ir.Node{o.value()}
	}
	if named, ok := types.Unalias(o.typ).(*types.Named); ok {
		n.Types = f.typeArgs(named.TypeArgs())
	}
	return n
}

// methodExpr lowers T.M to a function that calls M on its first argument.
func (f *function) methodExpr(sel *types.Selection, at ast.Node) *ir.Node {
	sig := sel.Type().(*types.Signature)
	inner := f.newFunc(nil, f.out.Key, at)
	call := f.node(ir.Call, at, inner.method(operand{node: &ir.Node{Op: ir.Local}, typ: sel.Recv()}, sel, at))
	for i := 1; i < sig.Params().Len(); i++ {
		call.Kids = append(call.Kids, &ir.Node{Op: ir.Local, Int: int64(i)})
	}
	call.Int = int64(sig.Results().Len())
	n := f.node(ir.Closure, at)
	n.Func = inner.returning(call, sig.Params().Len(), sig.Results().Len())
	return n
}

// lowerBinders adds a binder for each method of a named type, for calls through interfaces.
func (p *pkg) lowerBinders(obj *types.TypeName) {
	named, ok := obj.Type().(*types.Named)
	if !ok || types.IsInterface(named) {
		return
	}
	var self types.Type = named
	if params := named.TypeParams(); params.Len() > 0 {
		var args []types.Type
		for param := range params.TypeParams() {
			args = append(args, param)
		}
		self, _ = types.Instantiate(nil, named, args, false)
	}
	for sel := range types.NewMethodSet(types.NewPointer(self)).Methods() {
		f := p.newFunc(nil, ir.BinderKey(p.out.Path+"."+p.typeName(obj), sel.Obj().Name()), nil)
		bound := f.method(operand{&ir.Node{Op: ir.Local}, self, true}, sel, nil)
		p.out.Funcs = append(p.out.Funcs, f.returning(bound, 1, 1))
	}
}

// returning completes a function whose whole body is "return n".
func (f *function) returning(n *ir.Node, params, results int) *ir.Func {
	f.out.Params, f.out.Results, f.out.Locals = params, results, params+results
	f.out.Body = f.block(func() {
		answer := f.let(n)
		for i := range results {
			value := answer
			if results > 1 {
				value = part(answer, i)
			}
			f.emit(f.node(ir.Assign, nil, &ir.Node{Op: ir.LocalAddr, Int: int64(params + i)}, value))
		}
	})
	return f.out
}
