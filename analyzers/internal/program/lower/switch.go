package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

func clauses[C ast.Stmt](body *ast.BlockStmt) []C {
	var list []C
	for _, s := range body.List {
		if clause, ok := s.(C); ok {
			list = append(list, clause)
		}
	}
	return list
}

func (f *function) switchStmt(s *ast.SwitchStmt) {
	f.stmt(s.Init, nil)
	matches := f.expr
	if s.Tag != nil {
		tag := f.let(f.expr(s.Tag))
		matches = func(e ast.Expr) *ir.Node {
			return f.operation(e, token.EQL, tag, f.info.TypeOf(s.Tag), f.expr(e), f.info.TypeOf(e))
		}
	}
	if list := clauses[*ast.CaseClause](s.Body); s.Tag != nil && f.isTable(list) {
		f.table(s, list, matches)
	} else {
		f.cases(list, matches, func(*ast.CaseClause) {})
	}
}

// maxChained is the most constants that are tested one after the other, each knowing that those before it failed.
const maxChained = 256

// isTable reports whether a switch has more constants than that, and nothing else.
func (f *function) isTable(list []*ast.CaseClause) bool {
	constants := 0
	for _, clause := range list {
		if fallsThrough(clause) || slices.ContainsFunc(clause.List, func(e ast.Expr) bool { return f.info.Types[e].Value == nil }) {
			return false
		}
		constants += len(clause.List)
	}
	return constants > maxChained
}

func (f *function) table(s *ast.SwitchStmt, list []*ast.CaseClause, matches func(ast.Expr) *ir.Node) {
	n, otherwise := f.node(ir.Cases, header(s, s.Body)), none()
	for _, clause := range list {
		body := f.block(func() { f.statements(clause.Body) })
		if clause.List == nil {
			otherwise = body
			continue
		}
		tested := f.node(ir.Clause, clause, body)
		for _, e := range clause.List {
			tested.Kids = append(tested.Kids, matches(e))
		}
		n.Kids = append(n.Kids, tested)
	}
	n.Kids = append(n.Kids, otherwise)
	f.emit(n)
}

// cases lowers a switch to nested blocks. The tests are innermost, and each
// jumps to the end of the block that its clause follows, so fallthrough is free.
func (f *function) cases(list []*ast.CaseClause, matches func(ast.Expr) *ir.Node, enter func(*ast.CaseClause)) {
	starts := make([]int64, len(list))
	otherwise := f.jumps.breaks
	code := f.block(func() {
		for i, clause := range list {
			starts[i] = f.newBlock()
			if clause.List == nil {
				otherwise = starts[i]
			}
			for _, e := range clause.List {
				condition := matches(e)
				f.emit(f.node(ir.If, e, condition, &ir.Node{Op: ir.Jump, Int: starts[i]}, none()))
			}
		}
		f.jump(otherwise)
	})
	for i, clause := range list {
		code.Int = starts[i]
		code = f.block(func() {
			f.emit(code)
			enter(clause)
			f.statements(clause.Body)
			if !fallsThrough(clause) {
				f.jump(f.jumps.breaks)
			}
		})
	}
	f.emit(code)
}

func fallsThrough(clause *ast.CaseClause) bool {
	if len(clause.Body) == 0 {
		return false
	}
	last, ok := clause.Body[len(clause.Body)-1].(*ast.BranchStmt)
	return ok && last.Tok == token.FALLTHROUGH
}

func (f *function) typeSwitch(s *ast.TypeSwitchStmt) {
	f.stmt(s.Init, nil)
	subject := f.let(f.switchedOn(s))
	matches := func(e ast.Expr) *ir.Node {
		if f.info.Types[e].IsNil() {
			return f.operation(e, token.EQL, subject, nil, &ir.Node{Op: ir.Zero}, nil)
		}
		return part(f.assertion(e, subject, f.info.TypeOf(e), 1), 1)
	}
	f.cases(clauses[*ast.CaseClause](s.Body), matches, func(clause *ast.CaseClause) {
		v, ok := f.info.Implicits[clause].(*types.Var)
		if !ok {
			return
		}
		value := subject
		if !isInterface(v.Type()) {
			value = part(f.assertion(clause, subject, v.Type(), 1), 0)
		}
		f.emit(f.node(ir.Assign, nil, f.newVariable(v).node, value))
	})
}

func (f *function) switchedOn(s *ast.TypeSwitchStmt) *ir.Node {
	var guard ast.Expr
	switch assign := s.Assign.(type) {
	case *ast.ExprStmt:
		guard = assign.X
	case *ast.AssignStmt:
		guard = assign.Rhs[0]
	}
	if assertion, ok := ast.Unparen(guard).(*ast.TypeAssertExpr); ok {
		return f.expr(assertion.X)
	}
	return f.broken(s)
}

func (f *function) selectStmt(s *ast.SelectStmt) {
	n := f.node(ir.Select, header(s, s.Body))
	for _, clause := range clauses[*ast.CommClause](s.Body) {
		n.Kids = append(n.Kids, f.block(func() {
			f.stmt(clause.Comm, nil)
			f.statements(clause.Body)
		}))
	}
	f.emit(n)
}
