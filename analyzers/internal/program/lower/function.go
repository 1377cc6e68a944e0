package lower

import (
	"go/ast"
	"go/types"
	"strconv"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// returnBlock numbers the block that is a function's body.
const returnBlock = 1

// function is the state of lowering one function.
type function struct {
	*pkg
	out      *ir.Func
	parent   *function
	exported bool
	results  *types.Tuple
	slots    map[*types.Var]int
	captured []*types.Var
	// code receives statements, and the calls that expressions hoist out of themselves.
	code     []*ir.Node
	blocks   int64
	closures int
	jumps    jumps
	labels   map[string]*label
}

func (p *pkg) newFunc(parent *function, key string, at ast.Node) *function {
	return &function{
		pkg:      p,
		out:      &ir.Func{Key: key, Site: p.site(at)},
		parent:   parent,
		exported: parent != nil && parent.exported,
		slots:    map[*types.Var]int{},
		blocks:   returnBlock,
		labels:   map[string]*label{},
	}
}

func (f *function) lower(sig *types.Signature, body *ast.BlockStmt) *ir.Func {
	if sig.Recv() != nil {
		f.declare(sig.Recv())
	}
	for param := range sig.Params().Variables() {
		f.declare(param)
	}
	f.out.Params = f.out.Locals
	f.results = sig.Results()
	for result := range f.results.Variables() {
		f.declare(result)
	}
	f.out.Results = f.results.Len()
	f.out.Body = f.block(func() { f.statements(body.List) })
	f.out.Body.Int = returnBlock
	return f.out
}

// declare gives v a new slot.
func (f *function) declare(v *types.Var) int64 {
	f.slots[v] = f.out.Locals
	f.out.Locals++
	return int64(f.slots[v])
}

// slot returns the slot of a local variable, capturing it if an outer function declares it.
func (f *function) slot(v *types.Var) int64 {
	if slot, ok := f.slots[v]; ok {
		return int64(slot)
	}
	slot := f.declare(v)
	if f.parent != nil {
		f.captured = append(f.captured, v)
		f.out.Captures = append(f.out.Captures, int(slot))
	}
	return slot
}

func (f *function) closure(lit *ast.FuncLit) *ir.Node {
	sig, ok := f.info.TypeOf(lit).(*types.Signature)
	if !ok {
		return f.broken(lit)
	}
	f.closures++
	inner := f.newFunc(f, f.out.Key+".func"+strconv.Itoa(f.closures), lit.Type)
	n := f.node(ir.Closure, lit.Type)
	n.Func = inner.lower(sig, lit.Body)
	for _, v := range inner.captured {
		n.Kids = append(n.Kids, &ir.Node{Op: ir.LocalAddr, Int: f.slot(v)})
	}
	return n
}

func (f *function) node(op ir.Op, at ast.Node, kids ...*ir.Node) *ir.Node {
	return &ir.Node{Op: op, Site: f.site(at), Kids: kids}
}

func (f *function) opaque(at ast.Node, why string) *ir.Node {
	n := f.node(ir.Opaque, at)
	n.Text = why
	return n
}

func (f *function) broken(at ast.Node) *ir.Node { return f.opaque(at, "it does not compile") }

func (f *function) emit(n *ir.Node) { f.code = append(f.code, n) }

// block returns what fill emits.
func (f *function) block(fill func()) *ir.Node {
	outer := f.code
	f.code = nil
	fill()
	n := &ir.Node{Op: ir.Block, Kids: f.code}
	f.code = outer
	return n
}

// let evaluates n now and returns a reference to its value.
//
// The compiler makes a statement's calls first and reads its variables after
// them. Hoisting each call this way gives the same order.
func (f *function) let(n *ir.Node) *ir.Node {
	temp := int64(f.out.Temps)
	f.out.Temps++
	f.emit(&ir.Node{Op: ir.Let, Int: temp, Kids: []*ir.Node{n}})
	return &ir.Node{Op: ir.Temp, Int: temp}
}

func part(tuple *ir.Node, i int) *ir.Node {
	return &ir.Node{Op: ir.Part, Int: int64(i), Kids: []*ir.Node{tuple}}
}

func none() *ir.Node { return &ir.Node{Op: ir.None} }
