package outline

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// variable is all that a function ever gives one of its variables, in no order.
type variable struct {
	obj types.Object
	// parameter is its number if it is the receiver or a parameter, and else -1.
	parameter int
	// passed is set for a parameter of the function or of a literal in it.
	passed bool
	// values has nil for each one that is unknown.
	values []ast.Expr
	// extended is set if something is added to it, or it is made anew from itself.
	extended bool
	// text is its value once that has been asked for.
	text *Text
}

// isCallback reports whether the variable can only hold a function that was passed or is written here.
func (v *variable) isCallback() bool {
	return v.parameter != 0 && (v.passed || len(v.values) > 0) && !slices.ContainsFunc(v.values, func(value ast.Expr) bool {
		_, isLiteral := value.(*ast.FuncLit)
		return !isLiteral
	})
}

// variable returns a variable's value, which is known where it is given only one.
func (b *builder) variable(v *variable) Text {
	if v == nil {
		return Hole
	}
	if v.text != nil {
		return *v.text
	}
	v.text = new(Hole) // for a value that leads back here
	text := Hole
	if v.parameter >= 0 && len(v.values) == 0 {
		text = Parameter(v.parameter)
	} else if !v.passed && len(v.values) == 1 && v.values[0] != nil {
		text = b.text(v.values[0]).bounded()
	}
	if v.extended && isText(v.obj.Type()) {
		text += Hole
	} else if v.extended {
		text += separator + Hole
	}
	v.text = &text
	return text
}

type variables struct {
	info *types.Info
	all  map[types.Object]*variable
}

func variablesOf(decl *ast.FuncDecl, info *types.Info) map[types.Object]*variable {
	vs := variables{info, map[types.Object]*variable{}}
	for node := range ast.Preorder(decl) {
		vs.note(node)
	}
	if fn, ok := info.Defs[decl.Name].(*types.Func); ok && fn.Signature() != nil {
		for i, obj := range slices.AppendSeq([]*types.Var{fn.Signature().Recv()}, fn.Signature().Params().Variables()) {
			if obj != nil && i < maxParameters {
				vs.of(obj).parameter = i
			}
		}
	}
	return vs.all
}

func (vs variables) of(obj types.Object) *variable {
	if vs.all[obj] == nil {
		vs.all[obj] = &variable{obj: obj, parameter: -1}
	}
	return vs.all[obj]
}

func (vs variables) note(node ast.Node) {
	switch node := node.(type) {
	case *ast.FuncType:
		for _, field := range node.Params.List {
			for _, name := range field.Names {
				vs.of(vs.info.Defs[name]).passed = true
			}
		}
	case *ast.AssignStmt:
		for i, target := range node.Lhs {
			vs.give(target, nth(node.Rhs, i), node.Tok != token.ASSIGN && node.Tok != token.DEFINE)
		}
	case *ast.ValueSpec:
		for i, name := range node.Names {
			vs.give(name, nth(node.Values, i), false)
		}
	case *ast.RangeStmt:
		vs.give(node.Key, nil, false)
		vs.give(node.Value, nil, false)
	case *ast.IncDecStmt:
		vs.give(node.X, nil, true)
	case *ast.UnaryExpr:
		if node.Op == token.AND {
			vs.give(node.X, nil, true)
		}
	}
}

func nth(values []ast.Expr, i int) ast.Expr {
	if i < len(values) {
		return values[i]
	}
	return nil
}

func (vs variables) give(target, value ast.Expr, extends bool) {
	name, ok := target.(*ast.Ident)
	if !ok {
		return
	}
	obj, ok := vs.info.ObjectOf(name).(*types.Var)
	if !ok || obj.Kind() == types.PackageVar {
		return
	}
	v := vs.of(obj)
	if obj.Kind() == types.ResultVar {
		v.values = append(v.values, nil) // it starts as zero
	}
	if extends || value != nil && vs.mentions(value, obj) {
		v.extended = true
	} else {
		v.values = append(v.values, value)
	}
}

func (vs variables) mentions(value ast.Expr, obj types.Object) bool {
	for node := range ast.Preorder(value) {
		if name, ok := node.(*ast.Ident); ok && vs.info.Uses[name] == obj {
			return true
		}
	}
	return false
}
