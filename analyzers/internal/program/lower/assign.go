package lower

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// target is the left side of an assignment.
type target struct {
	node         *ir.Node
	typ          types.Type
	declaredText bool
}

func blank() target { return target{node: none()} }

func (f *function) target(e ast.Expr) target {
	e = ast.Unparen(e)
	t := target{typ: f.info.TypeOf(e)}
	switch e := e.(type) {
	case *ast.Ident:
		if e.Name == "_" {
			return blank()
		}
		if v, ok := f.info.Defs[e].(*types.Var); ok {
			return f.newVariable(v)
		}
	case *ast.IndexExpr:
		if _, isMap := core(f.info.TypeOf(e.X)).(*types.Map); isMap {
			t.node = f.index(e)
		}
	case *ast.SelectorExpr:
		field, ok := f.info.Uses[e.Sel].(*types.Var)
		t.declaredText = ok && isDeclaredText(field)
	}
	if t.node == nil {
		t.node = f.address(e)
	}
	f.noteSettable(e)
	return t
}

func (f *function) newVariable(v *types.Var) target {
	return target{node: &ir.Node{Op: ir.Declare, Int: f.declare(v)}, typ: v.Type()}
}

// noteSettable records a package variable that an exported function assigns to.
func (f *function) noteSettable(e ast.Expr) {
	for f.exported {
		switch part := e.(type) {
		case *ast.SelectorExpr:
			e = part.X
		case *ast.IndexExpr:
			e = part.X
		case *ast.Ident:
			if v, ok := f.info.Uses[part].(*types.Var); ok && isGlobal(v) {
				f.settable[v] = true
			}
			return
		default:
			return
		}
	}
}

func (f *function) targets(list []ast.Expr) []target {
	targets := make([]target, len(list))
	for i, e := range list {
		targets[i] = f.target(e)
	}
	return targets
}

func (f *function) assign(at ast.Node, targets []target, list []ast.Expr) {
	f.store(at, targets, f.values(list))
}

func (f *function) store(at ast.Node, targets []target, values []operand) {
	n := f.node(ir.Assign, at)
	for _, t := range targets {
		n.Kids = append(n.Kids, t.node)
	}
	for i, t := range targets {
		v := operand{node: f.broken(at)}
		if len(values) == len(targets) {
			v = values[i]
		}
		n.Kids = append(n.Kids, declaredIf(t.declaredText, f.coerce(v.node, v.typ, t.typ)))
	}
	f.emit(n)
}

func (f *function) assignment(s *ast.AssignStmt) {
	if s.Tok == token.ASSIGN || s.Tok == token.DEFINE {
		f.assign(s, f.targets(s.Lhs), s.Rhs)
		return
	}
	t := f.target(s.Lhs[0])
	// The assignment operators are declared in the order of the plain ones.
	f.update(s, t, s.Tok-token.ADD_ASSIGN+token.ADD, f.expr(s.Rhs[0]))
}

func (f *function) increment(s *ast.IncDecStmt) {
	t, op := f.target(s.X), token.ADD
	if s.Tok == token.DEC {
		op = token.SUB
	}
	f.update(s, t, op, f.conversion(s, &ir.Node{Op: ir.Int, Int: 1}, types.Typ[types.Int], t.typ))
}

// update lowers "t op= y". Calls are already hoisted out of t, so it is safe to evaluate twice.
func (f *function) update(at ast.Node, t target, op token.Token, y *ir.Node) {
	old := t.node
	if old.Op != ir.Lookup {
		old = f.node(ir.Load, at, t.node)
	}
	f.store(at, []target{t}, []operand{{node: f.operation(at, op, old, t.typ, y, t.typ), typ: t.typ}})
}

func (f *function) declaration(decl *ast.GenDecl) {
	for _, spec := range decl.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			if obj, ok := f.info.Defs[spec.Name].(*types.TypeName); ok {
				f.localTypes = append(f.localTypes, obj)
			}
		case *ast.ValueSpec:
			if decl.Tok == token.VAR {
				f.variables(spec)
			}
		}
	}
}

func (f *function) variables(spec *ast.ValueSpec) {
	var targets []target
	var zeros []operand
	for _, name := range spec.Names {
		targets = append(targets, f.target(name))
		zeros = append(zeros, operand{node: &ir.Node{Op: ir.Zero}})
	}
	if len(spec.Values) == 0 {
		f.store(spec, targets, zeros)
		return
	}
	f.assign(spec, targets, spec.Values)
}

func (f *function) returnStmt(s *ast.ReturnStmt) {
	if len(s.Results) > 0 {
		var targets []target
		for result := range f.results.Variables() {
			targets = append(targets, target{node: &ir.Node{Op: ir.LocalAddr, Int: f.slot(result)}, typ: result.Type()})
		}
		f.assign(s, targets, s.Results)
	}
	f.jump(returnBlock)
}
