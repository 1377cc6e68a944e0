package outline

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"
)

// Guard is a condition on a parameter, or on some of its bits: that it is one of some constants, or none of them.
type Guard struct {
	parameter int
	mask      int64 // 0 for the whole value
	constants []Text
	among     bool
}

// Fails reports whether the arguments of a call rule the condition out.
func (g Guard) Fails(args []Operand) bool {
	if g.parameter >= len(args) || !args[g.parameter].Text.Known() {
		return false
	}
	value := args[g.parameter].Text
	if n, err := strconv.ParseInt(string(value), 10, 64); err == nil && g.mask != 0 {
		value = Text(strconv.FormatInt(n&g.mask, 10))
	}
	return slices.Contains(g.constants, value) != g.among
}

// guardsOf returns what follows for the parameters when a condition has the given value.
func (b *builder) guardsOf(condition ast.Expr, holds bool) []Guard {
	switch c := ast.Unparen(condition).(type) {
	case *ast.Ident:
		if i, ok := b.text(c).AsParameter(); ok {
			return []Guard{{parameter: i, constants: []Text{"true"}, among: holds}}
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
	var mask int64
	if bits, ok := ast.Unparen(subject).(*ast.BinaryExpr); ok && bits.Op == token.AND {
		if mask, _ = strconv.ParseInt(string(b.text(bits.Y)), 10, 64); mask != 0 {
			subject = bits.X
		}
	}
	i, ok := b.text(subject).AsParameter()
	if !ok || len(values) == 0 {
		return nil
	}
	guard := Guard{parameter: i, mask: mask, among: among}
	for _, value := range values {
		if b.info.Types[value].Value == nil {
			return nil
		}
		guard.constants = append(guard.constants, b.text(value))
	}
	return []Guard{guard}
}
