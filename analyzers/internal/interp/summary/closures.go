package summary

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// closuresIn returns the function literals that a function value can be, if it can be nothing else.
func (s *scan) closuresIn(fn *ir.Node) (closures []*ir.Func, known bool) {
	switch fn.Op {
	case ir.Zero:
		return nil, true
	case ir.Closure:
		return []*ir.Func{fn.Func}, true
	case ir.Local:
		return s.closuresAssignedTo(fn.Int)
	}
	return nil, false
}

func (s *scan) closuresAssignedTo(slot int64) (closures []*ir.Func, known bool) {
	if i := slices.Index(s.code.Captures, int(slot)); i >= 0 {
		return s.outer.closuresAssignedTo(s.made.Kids[i].Int)
	}
	s.memory.index()
	assigned := s.memory.assigned[slot]
	if int(slot) < s.code.Params || len(assigned) == 0 || changesElsewhere(s.code.Body, slot, true) {
		return nil, false
	}
	for _, v := range assigned {
		switch v.Op {
		case ir.Zero:
		case ir.Closure:
			closures = append(closures, v.Func)
		default:
			return nil, false
		}
	}
	return closures, true
}

// changesElsewhere reports whether a variable can change under n, other than by the assignments of the function that declares it.
func changesElsewhere(n *ir.Node, slot int64, declaredHere bool) bool {
	kids := n.Kids
	switch {
	case n.Op == ir.LocalAddr:
		return n.Int == slot
	case n.Op == ir.Closure:
		i := slices.IndexFunc(kids, func(captured *ir.Node) bool { return captured.Int == slot })
		return i >= 0 && changesElsewhere(n.Func.Body, int64(n.Func.Captures[i]), false)
	case n.Op == ir.Assign && declaredHere:
		isTarget := func(kid *ir.Node) bool { return kid.Op == ir.LocalAddr && slices.Index(n.Kids, kid) < len(n.Kids)/2 }
		kids = slices.DeleteFunc(slices.Clone(kids), isTarget)
	}
	return slices.ContainsFunc(kids, func(kid *ir.Node) bool { return changesElsewhere(kid, slot, declaredHere) })
}
