package summary

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Access is how much of a package variable some code can change. Each covers those before it.
type Access uint8

const (
	// Members is what the elements of its list or map refer to.
	Members Access = 1 + iota
	// Referent is what its value refers to.
	Referent
	// Whole is the variable itself.
	Whole
)

// Reach is all that a call may run, and the package variables which that mentions.
type Reach struct {
	Funcs     []*ir.Func
	Variables map[string]Access
	// Replaces says that it may assign a whole struct, and so change fields that it does not name.
	Replaces bool
	// once holds the function literals that a sync.Once runs. They are left for whoever next asks it.
	once []*ir.Func
}

// Reach works out that of a function when it is first asked for.
func (g *Graph) Reach(code *ir.Func) *Reach {
	if known, ok := g.reaches.Load(code); ok {
		return known.(*Reach)
	}
	r, seen := &Reach{Variables: map[string]Access{}}, map[*node]bool{}
	for queue := []*node{g.nodes[code]}; len(queue) > 0; queue = queue[1:] {
		if n := queue[0]; !seen[n] {
			seen[n], queue = true, append(queue, n.callees...)
			r.add(n)
		}
	}
	g.reaches.Store(code, r)
	return r
}

func (r *Reach) add(n *node) {
	if n.code != nil {
		r.Funcs, r.Replaces = append(r.Funcs, n.code), r.Replaces || n.replaces
	}
	if n.variables != nil && !slices.Contains(r.once, n.code) {
		r.visit(n.code.Body, Referent)
	}
}

// visit notes the variables under n. If n is the value of one, that gets the given access, and if its address, the next.
func (r *Reach) visit(n *ir.Node, access Access) {
	switch n.Op {
	case ir.Global:
		r.Variables[n.Text] = max(r.Variables[n.Text], access)
	case ir.GlobalAddr:
		r.Variables[n.Text] = max(r.Variables[n.Text], access+1)
	case ir.Call:
		if fn := n.Kids[0]; fn.Op == ir.FuncRef && fn.Callee.Key == "sync.Once.Do" && n.Kids[1].Op == ir.Closure {
			r.once = append(r.once, n.Kids[1].Func)
			return
		}
	}
	for i, kid := range n.Kids {
		switch isTarget := n.Op == ir.Assign && i < len(n.Kids)/2; {
		case isTarget && kid.Op == ir.Lookup:
			r.visit(kid.Kids[0], Referent)
			r.visit(kid.Kids[1], Referent)
		case i == 0 && (onlyReadsFirst(n) || access == Members && (n.Op == ir.ElemAddr || n.Op == ir.ArrayAddr || n.Op == ir.FieldAddr)):
			r.visit(kid, Members)
		default:
			r.visit(kid, Referent)
		}
	}
}

func mayReplaceStruct(target, v *ir.Node) bool {
	switch target.Op {
	case ir.None, ir.Declare, ir.LocalAddr, ir.Lookup:
		return false
	case ir.FieldAddr, ir.ElemAddr, ir.ArrayAddr, ir.GlobalAddr:
		return v.Op == ir.Struct
	}
	return v.Op != ir.Binary
}

func onlyReadsFirst(n *ir.Node) bool {
	return n.Op == ir.Range || n.Op == ir.Lookup || n.Op == ir.Load || n.Op == ir.Builtin && n.Text == "len"
}
