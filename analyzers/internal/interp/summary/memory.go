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
	// assigned holds the values that each local variable is given, and temps the value of each temporary.
	assigned map[int64][]*ir.Node
	temps    map[int64]*ir.Node
	asked    map[int64]bool
}

func ownMemoryOf(code *ir.Func, sets []string) *ownMemory { return &ownMemory{code: code, sets: sets} }

func (o *ownMemory) index() {
	if o.assigned != nil {
		return
	}
	o.assigned, o.temps, o.asked = map[int64][]*ir.Node{}, map[int64]*ir.Node{}, map[int64]bool{}
	o.code.Body.Walk(func(n *ir.Node) {
		if n.Op == ir.Let {
			o.temps[n.Int] = n.Kids[0]
		}
		for i := 0; n.Op == ir.Assign && i < len(n.Kids)/2; i++ {
			if target := n.Kids[i]; target.Op == ir.Declare || target.Op == ir.LocalAddr {
				o.assigned[target.Int] = append(o.assigned[target.Int], n.Kids[len(n.Kids)/2+i])
			}
		}
	})
}

// holds reports whether an address, or what a pointer, slice or map refers to, is the function's own.
func (o *ownMemory) holds(n *ir.Node) bool {
	switch n.Op {
	case ir.None, ir.Zero, ir.Declare, ir.New, ir.List, ir.Map, ir.Literal, ir.Sum, ir.Int, ir.Bool, ir.Float:
		return true
	case ir.LocalAddr:
		return !slices.Contains(o.code.Captures, int(n.Int))
	case ir.GlobalAddr:
		return slices.Contains(o.sets, n.Text)
	case ir.FieldAddr, ir.ArrayAddr, ir.ElemAddr, ir.Lookup, ir.Box:
		return o.holds(n.Kids[0])
	case ir.Builtin:
		return n.Text == "make" || n.Text == "append" && o.holds(n.Kids[0])
	case ir.Temp:
		o.index()
		return o.temps[n.Int] != nil && o.holds(o.temps[n.Int])
	case ir.Local:
		return o.refersToOwn(n.Int)
	}
	return false
}

func (o *ownMemory) refersToOwn(slot int64) bool {
	if o.index(); int(slot) < o.code.Params || slices.Contains(o.code.Captures, int(slot)) {
		return false
	}
	if o.asked[slot] {
		// It is assigned from itself, as by append.
		return true
	}
	o.asked[slot] = true
	defer delete(o.asked, slot)
	return !slices.ContainsFunc(o.assigned[slot], func(v *ir.Node) bool { return v.Op == ir.Lookup || !o.holds(v) })
}

// isLent reports whether a call that writes through these of its arguments can write to memory of others.
func (o *ownMemory) isLent(written uint64, args []*ir.Node) bool {
	for i, arg := range args {
		if written>>i&1 == 1 && (arg.Op == ir.List || !o.holds(arg)) {
			return true
		}
	}
	return written != 0 && args == nil
}
