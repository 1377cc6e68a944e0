package lower

import (
	"go/ast"
	"go/token"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// jumps are the blocks that an unlabelled break and continue leave.
type jumps struct{ breaks, continues int64 }

// label holds the blocks that branches to one label leave.
type label struct {
	jumps
	// A goto before the label leaves the block that ends there. One after it restarts a loop.
	gotos int64
}

func (f *function) label(name string) *label {
	if f.labels[name] == nil {
		f.labels[name] = &label{}
	}
	return f.labels[name]
}

func (f *function) newBlock() int64 {
	f.blocks++
	return f.blocks
}

// numbered emits a block that a jump to number leaves.
func (f *function) numbered(number int64, fill func()) {
	n := f.block(fill)
	n.Int = number
	f.emit(n)
}

func (f *function) jump(block int64) { f.emit(&ir.Node{Op: ir.Jump, Int: block}) }

func (f *function) statements(list []ast.Stmt) {
	for i, s := range slices.Backward(list) {
		if labeled, ok := s.(*ast.LabeledStmt); ok && isGotoTarget(labeled, list) {
			f.aroundLabel(list[:i], labeled, list[i+1:])
			return
		}
	}
	for _, s := range list {
		f.stmt(s, nil)
	}
}

func isGotoTarget(labeled *ast.LabeledStmt, list []ast.Stmt) bool {
	for n := range ast.Preorder(&ast.BlockStmt{List: list}) {
		if branch, ok := n.(*ast.BranchStmt); ok && branch.Tok == token.GOTO && branch.Label != nil && branch.Label.Name == labeled.Label.Name {
			return true
		}
	}
	return false
}

func (f *function) aroundLabel(before []ast.Stmt, labeled *ast.LabeledStmt, after []ast.Stmt) {
	l, done := f.label(labeled.Label.Name), f.newBlock()
	l.gotos = f.newBlock()
	f.numbered(l.gotos, func() { f.statements(before) })
	l.gotos = f.newBlock()
	body := f.block(func() {
		f.stmt(labeled, nil)
		f.statements(after)
		f.jump(done)
	})
	body.Int = l.gotos
	f.numbered(done, func() { f.emit(f.node(ir.Loop, labeled.Label, none(), none(), body)) })
}

// stmt lowers s, which l labels if it is not nil.
func (f *function) stmt(s ast.Stmt, l *label) {
	switch s := s.(type) {
	case *ast.BlockStmt:
		f.statements(s.List)
	case *ast.LabeledStmt:
		f.stmt(s.Stmt, f.label(s.Label.Name))
	case *ast.ExprStmt:
		f.expr(s.X)
	case *ast.AssignStmt:
		f.assignment(s)
	case *ast.IncDecStmt:
		f.increment(s)
	case *ast.DeclStmt:
		if decl, ok := s.Decl.(*ast.GenDecl); ok {
			f.declaration(decl)
		}
	case *ast.ReturnStmt:
		f.returnStmt(s)
	case *ast.BranchStmt:
		f.branch(s)
	case *ast.IfStmt:
		f.stmt(s.Init, nil)
		condition := f.expr(s.Cond)
		f.emit(f.node(ir.If, s.Cond, condition, f.body(s.Body), f.body(s.Else)))
	case *ast.GoStmt:
		f.emit(f.node(ir.Go, s, f.call(s.Call)))
	case *ast.DeferStmt:
		f.out.Defers = true
		f.emit(f.node(ir.Defer, s, f.call(s.Call)))
	case *ast.SendStmt:
		f.emit(f.node(ir.Send, s, f.expr(s.Chan), f.expr(s.Value)))
	case *ast.ForStmt:
		f.breakable(l, true, func() { f.forStmt(s) })
	case *ast.RangeStmt:
		f.breakable(l, true, func() { f.rangeStmt(s) })
	case *ast.SwitchStmt:
		f.breakable(l, false, func() { f.switchStmt(s) })
	case *ast.TypeSwitchStmt:
		f.breakable(l, false, func() { f.typeSwitch(s) })
	case *ast.SelectStmt:
		f.breakable(l, false, func() { f.selectStmt(s) })
	}
}

func (f *function) body(s ast.Stmt) *ir.Node { return f.block(func() { f.stmt(s, nil) }) }

func (f *function) breakable(l *label, isLoop bool, fill func()) {
	outer := f.jumps
	f.jumps.breaks = f.newBlock()
	if isLoop {
		f.jumps.continues = f.newBlock()
	}
	if l != nil {
		l.jumps = f.jumps
	}
	f.numbered(f.jumps.breaks, fill)
	f.jumps = outer
}

func (f *function) branch(s *ast.BranchStmt) {
	to := &label{jumps: f.jumps}
	if s.Label != nil {
		to = f.label(s.Label.Name)
	}
	switch s.Tok {
	case token.BREAK:
		f.jump(to.breaks)
	case token.CONTINUE:
		f.jump(to.continues)
	case token.GOTO:
		f.jump(to.gotos)
	}
}
