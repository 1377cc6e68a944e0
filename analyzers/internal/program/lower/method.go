package lower

import (
	"go/ast"
	"go/types"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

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
		n.Types = []ir.TypeID{f.typeID(o.typ.Underlying())}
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
	if !ok || types.IsInterface(named) || obj.IsAlias() {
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
