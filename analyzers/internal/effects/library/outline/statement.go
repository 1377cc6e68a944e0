package outline

import (
	"go/ast"
	"go/types"
)

func (b *builder) block(list []ast.Stmt) {
	b.under(Always, nil, func() {
		for _, stmt := range list {
			b.visit(stmt)
			if exit, ok := stmt.(*ast.IfStmt); ok && exit.Else == nil && returns(exit.Body) {
				b.narrow(b.reachPast(exit), b.guardsOf(exit.Cond, false))
			}
		}
	})
}

func returns(block *ast.BlockStmt) bool {
	if len(block.List) == 0 {
		return false
	}
	_, ok := block.List[len(block.List)-1].(*ast.ReturnStmt)
	return ok
}

// reachPast tells a return on failure from one that succeeds early, after which the rest is optional.
func (b *builder) reachPast(exit *ast.IfStmt) Reach {
	results := exit.Body.List[len(exit.Body.List)-1].(*ast.ReturnStmt).Results
	if len(results) > 0 && b.info.Types[results[len(results)-1]].IsNil() {
		return Sometimes
	}
	return Always
}

// visit adds the steps of a statement or an expression.
func (b *builder) visit(node ast.Node) {
	if node != nil {
		ast.Inspect(node, b.enter)
	}
}

// enter reports whether the node's children are still to be visited.
func (b *builder) enter(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.BlockStmt:
		b.block(node.List)
	case *ast.IfStmt:
		b.branch(node)
	case *ast.SwitchStmt:
		b.cases(node)
	case *ast.CaseClause:
		b.under(Sometimes, nil, func() { b.block(node.Body) })
	case *ast.CallExpr:
		b.call(node)
	case *ast.FuncLit:
		b.under(Perhaps, nil, func() { b.visit(node.Body) })
	case *ast.Ident:
		b.under(Perhaps, nil, func() { b.reference(node) })
	case *ast.SelectorExpr:
		b.under(Perhaps, nil, func() { b.reference(node) })
		b.visit(node.X)
	case *ast.AssignStmt:
		b.assign(node.Lhs, node.Rhs)
	default:
		b.note(node)
		return true
	}
	return false
}

// note adds what a node does by itself.
func (b *builder) note(node ast.Node) {
	switch node := node.(type) {
	case *ast.SendStmt:
		b.add(Step{Kind: Emit})
	case *ast.ReturnStmt:
		b.handOn(node.Results...)
	case *ast.ValueSpec:
		b.handOn(node.Values...)
	case *ast.CompositeLit:
		b.literal(node)
	}
}

// assign takes a function literal that gets a local name for one that is called here.
func (b *builder) assign(targets, values []ast.Expr) {
	b.handOn(values...)
	for _, target := range targets {
		b.visit(target)
	}
	for i, value := range values {
		_, isLocal := targets[i].(*ast.Ident)
		if lit, ok := value.(*ast.FuncLit); ok && isLocal {
			b.visit(lit.Body)
		} else {
			b.visit(value)
		}
	}
}

func (b *builder) branch(stmt *ast.IfStmt) {
	b.visit(stmt.Init)
	b.visit(stmt.Cond)
	b.under(Sometimes, b.guardsOf(stmt.Cond, true), func() { b.visit(stmt.Body) })
	b.under(Sometimes, b.guardsOf(stmt.Cond, false), func() { b.visit(stmt.Else) })
}

func (b *builder) cases(stmt *ast.SwitchStmt) {
	b.visit(stmt.Init)
	b.visit(stmt.Tag)
	fallsIn := false
	for _, clause := range stmt.Body.List {
		clause := clause.(*ast.CaseClause)
		for _, test := range clause.List {
			b.visit(test)
		}
		var guards []Guard
		if stmt.Tag != nil && !fallsIn {
			guards = b.oneOf(stmt.Tag, clause.List, true)
		}
		b.under(Sometimes, guards, func() { b.block(clause.Body) })
		fallsIn = fallsThrough(clause)
	}
}

func fallsThrough(clause *ast.CaseClause) bool {
	if len(clause.Body) == 0 {
		return false
	}
	jump, ok := clause.Body[len(clause.Body)-1].(*ast.BranchStmt)
	return ok && jump.Tok.String() == "fallthrough"
}

// literal notes a struct's type and fields. A map or a list of texts is as often
// a set to test against, so only the first word of a list of anything counts.
func (b *builder) literal(lit *ast.CompositeLit) {
	t := b.info.TypeOf(lit)
	if t == nil {
		return
	}
	if list, ok := t.Underlying().(*types.Slice); ok && types.IsInterface(list.Elem()) && len(lit.Elts) > 0 {
		b.handOn(lit.Elts[0])
	}
	if _, ok := t.Underlying().(*types.Struct); !ok {
		return
	}
	if named, ok := types.Unalias(t).(*types.Named); ok {
		b.add(Step{Kind: Mention, Text: Text(named.Obj().Name())})
	}
	for _, field := range lit.Elts {
		if keyed, ok := field.(*ast.KeyValueExpr); ok {
			field = keyed.Value
		}
		b.handOn(field)
	}
}

// handOn notes the constants in values that go somewhere, as opposed to being compared.
func (b *builder) handOn(values ...ast.Expr) {
	for _, value := range values {
		if c, ok := b.object(value).(*types.Const); ok && c.Pkg() != nil {
			b.add(Step{Kind: Mention, Text: Text(c.Name())})
		}
		if !isText(b.info.TypeOf(value)) {
			continue
		}
		if text := b.operand(value).Text; text.hasLetters() {
			b.add(Step{Kind: Constant, Text: text})
		}
	}
}
