package outline

import (
	"go/ast"
	"go/token"
	"slices"
)

// Guard is a condition on a parameter: that it is one of some constants, or none of them.
type Guard struct {
	parameter int
	constants []Text
	among     bool
}

// Fails reports whether the arguments of a call rule the condition out.
func (g Guard) Fails(args []Operand) bool {
	return g.parameter < len(args) && args[g.parameter].Text.Known() && slices.Contains(g.constants, args[g.parameter].Text) != g.among
}

// guardsOf returns what follows for the parameters when a condition has the given value.
func (b *builder) guardsOf(condition ast.Expr, holds bool) []Guard {
	switch c := ast.Unparen(condition).(type) {
	case *ast.Ident:
		if i, ok := b.text(c).AsParameter(); ok {
			return []Guard{{i, []Text{"true"}, holds}}
		}
	case *ast.UnaryExpr:
		if c.Op == token.NOT {
			return b.guardsOf(c.X, !holds)
		}
	case *ast.BinaryExpr:
		switch {
		case c.Op == token.LAND && holds, c.Op == token.LOR && !holds:
			return append(b.guardsOf(c.X, holds), b.guardsOf(c.Y, holds)...)
		case c.Op == token.EQL, c.Op == token.NEQ:
			return b.oneOf(c.X, []ast.Expr{c.Y}, holds == (c.Op == token.EQL))
		}
	}
	return nil
}

func (b *builder) oneOf(subject ast.Expr, values []ast.Expr, among bool) []Guard {
	i, ok := b.text(subject).AsParameter()
	if !ok || len(values) == 0 {
		return nil
	}
	guard := Guard{parameter: i, among: among}
	for _, value := range values {
		if b.info.Types[value].Value == nil {
			return nil
		}
		guard.constants = append(guard.constants, b.text(value))
	}
	return []Guard{guard}
}
