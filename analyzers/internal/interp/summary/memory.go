package summary

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// ownMemory tells the memory that a function made itself, so that its caller cannot see a store to it.
type ownMemory struct {
	code *ir.Func
	// sets holds the package variables of which it is the initialiser.
	sets []string
	// assigned holds the values that each local variable is given, filled those that are put within one, and temps the value of each temporary.
	assigned, filled map[int64][]*ir.Node
	temps            map[int64]*ir.Node
	// addressed holds the variables that a pointer may assign to.
	addressed map[int64]bool
	asked     map[int64]bool
}

func ownMemoryOf(code *ir.Func, sets []string) *ownMemory { return &ownMemory{code: code, sets: sets} }

func (o *ownMemory) index() {
	if o.assigned != nil {
		return
	}
	o.assigned, o.filled, o.temps = map[int64][]*ir.Node{}, map[int64][]*ir.Node{}, map[int64]*ir.Node{}
	o.addressed, o.asked = map[int64]bool{}, map[int64]bool{}
	o.code.Body.Walk(func(n *ir.Node) {
		if n.Op == ir.Let {
			o.temps[n.Int] = n.Kids[0]
		}
		for i, kid := range n.Kids {
			if n.Op == ir.Assign && i < len(n.Kids)/2 {
				o.noteStore(kid, n.Kids[len(n.Kids)/2+i])
			} else if kid.Op == ir.LocalAddr && n.Op != ir.Closure {
				o.addressed[kid.Int] = true
			}
		}
	})
}

func (o *ownMemory) noteStore(target, v *ir.Node) {
	if target.Op == ir.Declare || target.Op == ir.LocalAddr {
		o.assigned[target.Int] = append(o.assigned[target.Int], v)
	} else if whole := o.wholeOf(target); whole.Op == ir.Local || whole.Op == ir.LocalAddr {
		o.filled[whole.Int] = append(o.filled[whole.Int], v)
	}
}

// source returns the expression that a temporary holds, and any other as it is.
func (o *ownMemory) source(n *ir.Node) *ir.Node {
	for n.Op == ir.Temp {
		if o.index(); o.temps[n.Int] == nil {
			break
		}
		n = o.temps[n.Int]
	}
	return n
}

// wholeOf returns the reference that an address or a part is taken from.
func (o *ownMemory) wholeOf(n *ir.Node) *ir.Node {
	switch n = o.source(n); n.Op {
	case ir.FieldAddr, ir.ArrayAddr, ir.ElemAddr, ir.ArraySlice, ir.Reslice, ir.Lookup, ir.Box:
		return o.wholeOf(n.Kids[0])
	}
	return n
}

// holdsTarget reports whether what an assignment changes is the function's own.
func (o *ownMemory) holdsTarget(n *ir.Node) bool {
	if n.Op == ir.Lookup {
		n = n.Kids[0]
	}
	return o.holds(n)
}

// holds reports whether an address, or what a pointer, slice or map refers to, is the function's own.
func (o *ownMemory) holds(n *ir.Node) bool {
	switch n = o.source(n); n.Op {
	case ir.None, ir.Zero, ir.Declare, ir.New, ir.List, ir.Map, ir.Literal, ir.Sum, ir.Int, ir.Bool, ir.Float:
		return true
	case ir.LocalAddr:
		return !slices.Contains(o.code.Captures, int(n.Int))
	case ir.GlobalAddr:
		return slices.Contains(o.sets, n.Text)
	case ir.FieldAddr, ir.ArrayAddr, ir.ElemAddr, ir.ArraySlice, ir.Reslice, ir.Box:
		return o.holds(n.Kids[0])
	case ir.Builtin:
		return n.Text == "make" || n.Text == "append" && o.holds(n.Kids[0])
	case ir.Local:
		return o.isDeclaredHere(n.Int) && o.allAssigned(n.Int, o.holds) && !o.addressed[n.Int]
	}
	return false
}

func (o *ownMemory) isDeclaredHere(slot int64) bool {
	return int(slot) >= o.code.Params && !slices.Contains(o.code.Captures, int(slot))
}

// allAssigned reports whether each value that a variable is given passes a test.
func (o *ownMemory) allAssigned(slot int64, test func(*ir.Node) bool) bool {
	if o.index(); o.asked[slot] {
		// It is assigned from itself, as by append.
		return true
	}
	o.asked[slot] = true
	defer delete(o.asked, slot)
	return every(o.assigned[slot], test)
}

func every(nodes []*ir.Node, test func(*ir.Node) bool) bool {
	return !slices.ContainsFunc(nodes, func(n *ir.Node) bool { return !test(n) })
}

// isIsolated reports whether a value leads to no memory of others, however far its references are followed.
func (o *ownMemory) isIsolated(n *ir.Node) bool {
	switch n = o.wholeOf(n); n.Op {
	case ir.None, ir.Zero, ir.Literal, ir.String, ir.Sum, ir.Int, ir.Bool, ir.Float, ir.Binary, ir.Unary:
		return true
	case ir.New, ir.Struct, ir.Keyed, ir.List, ir.Map:
		return every(n.Kids, o.isIsolated)
	case ir.GlobalAddr:
		return slices.Contains(o.sets, n.Text)
	case ir.Builtin:
		return n.Text == "make"
	case ir.Local, ir.LocalAddr:
		return o.isDeclaredHere(n.Int) && o.allAssigned(n.Int, o.isIsolated) && every(o.filled[n.Int], isConstant)
	}
	return false
}

func isConstant(n *ir.Node) bool { return n.Op <= ir.Sum }

// appendsPastEnd reports whether an append to a list leaves alone all that others can see of it, which one to list[:0] does not.
func (o *ownMemory) appendsPastEnd(list *ir.Node) bool {
	isShortened := func(n *ir.Node) bool {
		n = o.source(n)
		return n.Op == ir.Reslice && n.Kids[2].Op != ir.None && n.Kids[3].Op == ir.None
	}
	o.index()
	list = o.source(list)
	return o.holds(list) || !isShortened(list) && (list.Op != ir.Local || !slices.ContainsFunc(o.assigned[list.Int], isShortened))
}

// isLent reports whether a call that writes through these of its arguments can write to memory of others.
// One that writes to its first alone, as a builder's method does, follows no references from there.
func (o *ownMemory) isLent(written uint64, args []*ir.Node) bool {
	for i, arg := range args {
		if written>>i&1 == 1 && (arg.Op == ir.List || !o.holds(arg) || written != 1 && !o.isIsolated(arg)) {
			return true
		}
	}
	return written != 0 && args == nil
}
