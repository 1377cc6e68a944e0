package outline

import (
	"go/ast"
	"go/types"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// maxCallbackMethods is the size up to which an interface stands for a callback, and is taken to be called by whoever gets it.
const maxCallbackMethods = 2

// handOvers are the standard methods that set off code which the source does not name.
const handOvers = "(reflect.Value).Call* (reflect.Value).*Send (*sync.Cond).Signal (*sync.Cond).Broadcast (database/sql/driver.*"

func (b *builder) call(call *ast.CallExpr) {
	fun := ast.Unparen(call.Fun)
	fn, declared := typeutil.Callee(b.info, call).(*types.Func)
	if selector, ok := fun.(*ast.SelectorExpr); ok {
		b.visit(selector.X)
	} else if lit, ok := fun.(*ast.FuncLit); ok {
		b.visit(lit.Body)
	} else if !declared {
		b.visit(fun)
	}
	if !declared || !isStandard(fn) || wordlist.Has("NewRequest* Fprint* Write*", fn.Name()) {
		b.handOn(call.Args...)
	}
	for i, arg := range call.Args {
		b.argument(arg, parameterType(fn, i))
	}
	if declared {
		b.declaredCall(call, fn)
	} else {
		b.dynamicCall(fun)
	}
}

func isStandard(fn *types.Func) bool { return fn.Pkg() == nil || ir.IsStandard(fn.Pkg().Path()) }

func parameterType(fn *types.Func, i int) types.Type {
	if fn == nil || isStandard(fn) || i >= fn.Signature().Params().Len() {
		return types.Typ[types.Invalid]
	}
	return fn.Signature().Params().At(i).Type()
}

// argument takes a function that is passed to be called, and likewise the methods of a small interface.
func (b *builder) argument(arg ast.Expr, parameter types.Type) {
	if lit, ok := arg.(*ast.FuncLit); ok {
		b.visit(lit.Body)
		return
	}
	b.reference(arg)
	b.visit(arg)
	if b.isStoredFunc(arg) {
		b.dynamicCall(arg)
	}
	iface, ok := parameter.Underlying().(*types.Interface)
	if _, isAddress := arg.(*ast.UnaryExpr); !ok || !isAddress || iface.NumMethods() > maxCallbackMethods {
		return
	}
	for method := range iface.Methods() {
		if receiver := b.operand(arg); receiver.Type != nil && !isStandard(method) {
			b.add(Step{Kind: Call, Func: method, Interface: iface, Args: []Operand{receiver}})
		}
	}
}

// isStoredFunc reports whether an expression reads a function from a variable, a field or a map.
func (b *builder) isStoredFunc(expr ast.Expr) bool {
	t := b.info.TypeOf(expr)
	if t == nil {
		return false
	}
	_, isFunc := t.Underlying().(*types.Signature)
	_, isVariable := b.object(expr).(*types.Var)
	_, isElement := expr.(*ast.IndexExpr)
	return isFunc && (isVariable || isElement)
}

// reference adds a call, with unknown arguments, of a function that is named and not called.
func (b *builder) reference(expr ast.Expr) {
	if fn, ok := b.object(expr).(*types.Func); ok {
		receiver, iface := b.receiver(expr, fn)
		b.add(Step{Kind: Call, Func: fn, Interface: iface, Args: []Operand{receiver}})
	}
}

func (b *builder) object(expr ast.Expr) types.Object {
	switch expr := ast.Unparen(expr).(type) {
	case *ast.Ident:
		return b.info.Uses[expr]
	case *ast.SelectorExpr:
		return b.info.Uses[expr.Sel]
	}
	return nil
}

// receiver returns what a method is selected from, and its interface if it has to be looked up at run time.
func (b *builder) receiver(fun ast.Expr, fn *types.Func) (Operand, *types.Interface) {
	selector, ok := ast.Unparen(fun).(*ast.SelectorExpr)
	recv := fn.Signature().Recv()
	if !ok || recv == nil || b.info.Selections[selector] == nil {
		return Unknown, nil
	}
	declaring, abstract := recv.Type().Underlying().(*types.Interface)
	if whole, ok := b.info.Selections[selector].Recv().Underlying().(*types.Interface); ok {
		return b.operand(selector.X), whole
	} else if abstract {
		return Unknown, declaring // promoted from an embedded field
	}
	return b.operand(selector.X), nil
}

func (b *builder) declaredCall(call *ast.CallExpr, fn *types.Func) {
	if stream := streamOf(call, fn); stream != nil {
		b.write(stream)
		return
	}
	if fn.Pkg() != nil && wordlist.Has(handOvers, fn.FullName()) {
		b.add(Step{Kind: Lost})
	}
	receiver, iface := b.receiver(call.Fun, fn)
	step := Step{Kind: Call, Func: fn, Interface: iface, Args: []Operand{receiver}}
	args := call.Args
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok && b.info.Types[selector.X].IsType() && len(args) > 0 {
		step.Args[0], args = b.operand(args[0]), args[1:]
	}
	for i, arg := range args {
		if fn.Signature().Variadic() && i == fn.Signature().Params().Len()-1 {
			step.Args = append(step.Args, Operand{Text: b.list(args[i:])})
			break
		}
		step.Args = append(step.Args, b.operand(arg))
	}
	if fn.Signature().Variadic() && len(args) == fn.Signature().Params().Len()-1 {
		step.Args = append(step.Args, Operand{})
	}
	b.add(step)
}

// dynamicCall adds nothing for a function that was accounted for where it was written or passed.
func (b *builder) dynamicCall(fun ast.Expr) {
	if selector, ok := fun.(*ast.SelectorExpr); ok && types.ExprString(selector.X) == "C" && b.info.Selections[selector] == nil {
		b.add(Step{Kind: Native})
		return
	}
	t := b.info.Types[fun]
	if _, isLiteral := fun.(*ast.FuncLit); isLiteral || t.Type == nil || !t.IsValue() || strings.HasPrefix(t.Type.String(), "context.") {
		return
	}
	if v := b.variables[b.object(fun)]; v == nil || !v.isCallback() {
		b.add(Step{Kind: Lost})
	}
}
