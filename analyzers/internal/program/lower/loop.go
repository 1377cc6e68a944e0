package lower

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

func (f *function) forStmt(s *ast.ForStmt) {
	f.stmt(s.Init, nil)
	var condition *ir.Node
	prepare := f.block(func() { condition = f.optional(s.Cond) })
	body := f.block(func() {
		f.withOwnCopies(f.loopVariables(s), func() {
			f.numbered(f.jumps.continues, func() { f.statements(s.Body.List) })
		})
		f.stmt(s.Post, nil)
	})
	f.emit(f.node(ir.Loop, header(s, s.Body), prepare, condition, body))
}

// header is a statement without its body.
func header(s ast.Stmt, body *ast.BlockStmt) ast.Node {
	return &ast.BadStmt{From: s.Pos(), To: body.Lbrace}
}

// loopVariables returns those that each pass of the loop has its own copy of.
func (f *function) loopVariables(s *ast.ForStmt) []*types.Var {
	init, ok := s.Init.(*ast.AssignStmt)
	if !ok || !f.perIteration {
		return nil
	}
	var variables []*types.Var
	for _, e := range init.Lhs {
		if name, ok := e.(*ast.Ident); ok && name.Name != "_" {
			if v, ok := f.info.Defs[name].(*types.Var); ok {
				variables = append(variables, v)
			}
		}
	}
	return variables
}

func (f *function) withOwnCopies(variables []*types.Var, fill func()) {
	if len(variables) == 0 {
		fill()
		return
	}
	v := variables[0]
	shared := f.slot(v)
	f.emit(f.node(ir.Assign, nil, f.newVariable(v).node, &ir.Node{Op: ir.Local, Int: shared}))
	f.withOwnCopies(variables[1:], fill)
	f.emit(f.node(ir.Assign, nil, &ir.Node{Op: ir.LocalAddr, Int: shared}, &ir.Node{Op: ir.Local, Int: f.slot(v)}))
	f.slots[v] = int(shared)
}

func (f *function) rangeStmt(s *ast.RangeStmt) {
	over, t := f.rangeOperand(s.X)
	n := f.node(ir.Range, header(s, s.Body), over)
	n.Type, n.Int = f.typeID(t), int64(f.out.Temps)
	f.out.Temps += 2
	if iterator, ok := core(t).(*types.Signature); ok {
		n.Types = []ir.TypeID{f.typeID(iterator)}
	}

	var targets []target
	var values []operand
	shared := s.Tok == token.DEFINE && !f.perIteration
	body := f.block(func() {
		for i, e := range []ast.Expr{s.Key, s.Value} {
			if e != nil {
				targets = append(targets, f.target(e))
				values = append(values, operand{node: &ir.Node{Op: ir.Temp, Int: n.Int + int64(i)}, typ: rangeType(t, i)})
			}
		}
	})
	if shared {
		f.declareOnce(targets)
	}
	rest := f.block(func() {
		f.store(s.X, targets, values)
		f.statements(s.Body.List)
	})
	body.Kids, body.Int = append(body.Kids, rest.Kids...), f.jumps.continues
	n.Kids = append(n.Kids, body)
	f.emit(n)
}

// declareOnce declares a loop's variables before it, as Go did until 1.22.
func (f *function) declareOnce(targets []target) {
	for i, t := range targets {
		if t.node.Op == ir.Declare {
			f.emit(f.node(ir.Assign, nil, t.node, &ir.Node{Op: ir.Zero}))
			targets[i].node = &ir.Node{Op: ir.LocalAddr, Int: t.node.Int}
		}
	}
}

// rangeOperand lowers what a loop ranges over. An array becomes a slice of a copy.
func (f *function) rangeOperand(e ast.Expr) (*ir.Node, types.Type) {
	t := f.info.TypeOf(e)
	elem, isPointer := pointee(t)
	array, isArray := core(elem).(*types.Array)
	n := f.expr(e)
	if !isArray {
		return n, t
	}
	if !isPointer {
		n = f.node(ir.New, e, n)
	}
	n = f.node(ir.ArraySlice, e, n)
	n.Int = array.Len()
	return n, types.NewSlice(array.Elem())
}

// rangeType returns the type of the first or second value that ranging over t yields.
func rangeType(t types.Type, i int) types.Type {
	integer := types.Typ[types.Int]
	switch under := core(t).(type) {
	case *types.Slice:
		return []types.Type{integer, under.Elem()}[i]
	case *types.Map:
		return []types.Type{under.Key(), under.Elem()}[i]
	case *types.Chan:
		return under.Elem()
	case *types.Basic:
		if under.Info()&types.IsString != 0 {
			return []types.Type{integer, types.Typ[types.Rune]}[i]
		}
		return t
	case *types.Signature:
		if under.Params().Len() == 1 {
			if yield, ok := core(under.Params().At(0).Type()).(*types.Signature); ok && i < yield.Params().Len() {
				return yield.Params().At(i).Type()
			}
		}
	}
	return nil
}
