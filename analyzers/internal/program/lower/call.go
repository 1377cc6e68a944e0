package lower

import (
	"go/ast"
	"go/types"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

func (f *function) callExpr(e *ast.CallExpr) *ir.Node {
	if tv := f.info.Types[e.Fun]; tv.IsType() && len(e.Args) == 1 {
		return f.conversion(e, f.expr(e.Args[0]), f.info.TypeOf(e.Args[0]), tv.Type)
	}
	return f.let(f.call(e))
}

func (f *function) conversion(at ast.Node, n *ir.Node, from, to types.Type) *ir.Node {
	if isInterface(to) {
		return f.coerce(n, from, to)
	}
	converted := f.node(ir.Convert, at, n)
	converted.Type, converted.Types = f.dynamicTypeID(to), []ir.TypeID{f.typeID(from)}
	return converted
}

// call lowers a call without making it, which is left to a Let, Go or Defer.
func (f *function) call(e *ast.CallExpr) *ir.Node {
	if f.info.Types[e.Fun].IsBuiltin() {
		return f.builtin(e)
	}
	sig, ok := core(f.info.TypeOf(e.Fun)).(*types.Signature)
	if !ok {
		return f.broken(e)
	}
	n := f.node(ir.Call, e, f.called(e.Fun))
	if op := n.Kids[0].Op; op != ir.FuncRef && op != ir.Invoke && op != ir.Closure {
		n.Type, n.Callee = f.typeID(sig), f.holderOf(e.Fun)
	}
	if isFallible(sig) {
		n.Text = ir.MayFail
	}
	for i := range sig.Params().Len() {
		if callback, ok := sig.Params().At(i).Type().Underlying().(*types.Signature); ok {
			n.Types = append(append(n.Types, make([]ir.TypeID, i-len(n.Types))...), f.typeID(callback))
		}
	}
	args, ok := f.arguments(e, sig)
	if !ok {
		return f.broken(e)
	}
	n.Kids, n.Int = append(n.Kids, args...), int64(sig.Results().Len())
	return n
}

func isFallible(sig *types.Signature) bool {
	results := sig.Results()
	return results.Len() > 0 && results.At(results.Len()-1).Type() == types.Universe.Lookup("error").Type()
}

// holderOf names a function value by its type, or else by the field that it is read from. It returns nil if it has neither name.
func (f *function) holderOf(fun ast.Expr) *ir.Callee {
	holder, name := f.info.TypeOf(fun), ir.FuncValue
	if _, named := types.Unalias(holder).(*types.Named); !named {
		field, ok := ast.Unparen(fun).(*ast.SelectorExpr)
		if !ok || f.info.Selections[field] == nil {
			return nil
		}
		holder, name = f.info.Selections[field].Recv(), field.Sel.Name
		if elem, isPointer := pointee(holder); isPointer {
			holder = elem
		}
	}
	if named, ok := types.Unalias(holder).(*types.Named); ok && named.Obj().Pkg() != nil && !ir.IsStandard(named.Obj().Pkg().Path()) {
		return ir.NewCallee(named.Obj().Pkg().Path(), named.Obj().Name(), name)
	}
	return nil
}

// values lowers a list of expressions, or the several results of a single one.
func (f *function) values(list []ast.Expr) []operand {
	var values []operand
	for _, e := range list {
		n, t := f.expr(e), f.info.TypeOf(e)
		tuple, several := t.(*types.Tuple)
		if !several {
			values = append(values, operand{node: n, typ: t})
			continue
		}
		if n.Op != ir.Temp {
			n = f.let(n)
		}
		for i := range tuple.Len() {
			values = append(values, operand{node: part(n, i), typ: tuple.At(i).Type()})
		}
	}
	return values
}

// arguments returns one node for each parameter.
func (f *function) arguments(e *ast.CallExpr, sig *types.Signature) (args []*ir.Node, ok bool) {
	values, params := f.values(e.Args), sig.Params()
	fixed, packed := params.Len(), sig.Variadic() && !e.Ellipsis.IsValid()
	if packed {
		fixed--
	}
	if len(values) < fixed || !packed && len(values) > fixed {
		return nil, false
	}
	for i, v := range values[:fixed] {
		args = append(args, f.coerce(v.node, v.typ, params.At(i).Type()))
	}
	if packed {
		args = append(args, f.pack(e, values[fixed:], params.At(fixed).Type()))
	}
	return args, true
}

func (f *function) pack(at ast.Node, values []operand, list types.Type) *ir.Node {
	slice, ok := core(list).(*types.Slice)
	if !ok || len(values) == 0 {
		return &ir.Node{Op: ir.Zero}
	}
	n := f.node(ir.List, at)
	for _, v := range values {
		n.Kids = append(n.Kids, f.coerce(v.node, v.typ, slice.Elem()))
	}
	return n
}

func (f *function) builtin(e *ast.CallExpr) *ir.Node {
	name, ok := ast.Unparen(e.Fun).(*ast.Ident)
	if !ok {
		return f.opaque(e, "package unsafe is not evaluated")
	}
	n := f.node(ir.Builtin, e)
	n.Text = name.Name
	if len(e.Args) == 0 {
		return n
	}
	first := f.info.TypeOf(e.Args[0])
	n.Type = f.typeID(first)
	switch name.Name {
	case "new":
		if f.info.Types[e.Args[0]].IsType() {
			return f.node(ir.New, e, &ir.Node{Op: ir.Zero})
		}
		return f.node(ir.New, e, f.expr(e.Args[0]))
	case "make":
		for _, size := range e.Args[1:] {
			n.Kids = append(n.Kids, f.expr(size))
		}
		return n
	}
	// The checker records a signature for each call of a built-in.
	sig, ok := f.info.TypeOf(e.Fun).(*types.Signature)
	if ok {
		n.Kids, ok = f.arguments(e, sig)
	}
	if !ok || len(n.Kids) == 0 {
		return f.broken(e)
	}
	n.Type = f.typeID(sig.Params().At(0).Type())
	return n
}
