package summary

import (
	"go/token"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// IsTested reports whether a read of a package variable is that of a text which is compared with a constant.
func (g *Graph) IsTested(read *ir.Node) bool { return g.tested[read] }

var textTests = []string{"strings.HasPrefix", "strings.HasSuffix", "strings.Contains", "strings.EqualFold", "strconv.ParseBool"}

// noteTest looks for such a read among the operands of a node.
func (s *scan) noteTest(n *ir.Node) {
	operands := n.Kids
	switch {
	case n.Op == ir.Call && n.Kids[0].Op == ir.FuncRef && slices.Contains(textTests, n.Kids[0].Callee.Key):
		operands = n.Kids[1:]
	case n.Op == ir.Call || s.types[n.Type].Kind != ir.KindString:
		return
	case n.Op == ir.Builtin && n.Text != "len", n.Op == ir.Binary && n.Token == token.ADD:
		return
	}
	if len(operands) == 1 || len(operands) == 2 && slices.ContainsFunc(operands, isConstant) {
		for _, operand := range operands {
			if read := s.memory.source(operand); read.Op == ir.Global {
				s.tested[read] = true
			}
		}
	}
}
