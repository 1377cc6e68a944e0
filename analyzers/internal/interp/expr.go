package interp

import (
	"go/token"
	"slices"
	"strconv"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// eval returns the value of an expression on the current path.
func (m *Machine) eval(n *ir.Node) value.Value {
	m.Spend(1)
	switch n.Op {
	case ir.None, ir.Zero:
		return nil
	case ir.Temp:
		return m.Resolve(m.frame.temps[n.Int])
	case ir.Local:
		return m.Resolve(m.Cell(m.frame.slots[n.Int]))
	case ir.Global:
		return m.imported(m.orAsLinked(m.Load(m.global(n)), n), n)
	case ir.Part:
		return m.Resolve(value.Nth(m.eval(n.Kids[0]), int(n.Int)))
	case ir.Field:
		m.noteField(n)
		return tell(m.Watcher.Loaded, m.Field(m.eval(n.Kids[0]), n.Text))
	case ir.Load:
		if n.Type != 0 && !slices.Contains([]ir.Kind{ir.KindStruct, ir.KindArray}, m.typeOf(n.Type).Kind) {
			return tell(m.Watcher.Loaded, m.DerefOptional(m.eval(n.Kids[0]), m.origin(n)))
		}
		return tell(m.Watcher.Loaded, m.Deref(m.eval(n.Kids[0]), m.origin(n)))
	case ir.Bool, ir.Int, ir.Float, ir.Literal, ir.String, ir.Sum, ir.Opaque:
		return m.constant(n)
	case ir.LocalAddr, ir.GlobalAddr, ir.FieldAddr, ir.ElemAddr, ir.ArrayAddr, ir.New:
		return m.address(n)
	case ir.Struct, ir.List, ir.Map, ir.Closure, ir.FuncRef:
		return m.construct(n)
	case ir.Call, ir.Builtin:
		return m.prepare(n)()
	}
	return m.compute(n)
}

func (m *Machine) evalAll(nodes []*ir.Node) []value.Value {
	values := make([]value.Value, len(nodes))
	for i, n := range nodes {
		values[i] = m.eval(n)
	}
	return values
}

func (m *Machine) constant(n *ir.Node) value.Value {
	at := m.origin(n)
	switch n.Op {
	case ir.Bool:
		return value.Bool{Origin: at, Is: n.Int == 1}
	case ir.Int:
		return value.Int{Origin: at, N: n.Int}
	case ir.Float:
		return value.Float{Origin: at, F: n.Float}
	case ir.Opaque:
		return &value.Unknown{Origin: at, Why: n.Text, Approximate: true}
	}
	return &value.Text{Origin: at, Pieces: m.appendPieces(nil, n, m.stack)}
}

func (m *Machine) appendPieces(pieces []value.Piece, n *ir.Node, stack *value.Stack) []value.Piece {
	for _, term := range n.Kids {
		pieces = m.appendPieces(pieces, term, stack)
	}
	switch {
	case n.Text == "":
		return pieces
	case n.Callee != nil && m.constants[n.Callee.Key] != nil:
		// The use of another package's constant stands to its literals as a call does to a function's.
		return m.appendPieces(pieces, m.constants[n.Callee.Key], &value.Stack{Site: &n.Site, Caller: stack})
	}
	return append(pieces, value.Piece{Origin: value.Origin{At: &n.Site, Stack: stack}, Text: n.Text, Verbatim: n.Op == ir.Literal})
}

func (m *Machine) construct(n *ir.Node) value.Value {
	at := m.origin(n)
	switch n.Op {
	case ir.Struct:
		s := &value.Struct{Origin: at, Fields: make([]value.Field, len(n.Kids))}
		for i, kid := range n.Kids {
			s.Fields[i] = value.Field{Name: kid.Text, Value: m.eval(kid.Kids[0])}
		}
		return s
	case ir.List:
		return m.NewSlice(at, m.evalAll(n.Kids), 0)
	case ir.Map:
		made := m.NewMap(at)
		m.Fill(made, m.evalAll(n.Kids))
		return made
	case ir.Closure:
		f := &value.Func{Origin: at, Code: n.Func, TypeArgs: m.frame.code.TypeArgs}
		for _, kid := range n.Kids {
			f.Captures = append(f.Captures, m.frame.slots[kid.Int])
		}
		return f
	}
	f := &value.Func{Origin: at, Code: m.funcs[n.Callee.Key], Callee: n.Callee, Bound: m.evalAll(n.Kids)}
	for _, arg := range n.Types {
		f.TypeArgs = append(f.TypeArgs, m.typeOf(arg))
	}
	return f
}

func (m *Machine) compute(n *ir.Node) value.Value {
	at, x := m.origin(n), m.eval(n.Kids[0])
	switch n.Op {
	case ir.Unary:
		return m.unary(n.Token, m.typeOf(n.Type), x, at)
	case ir.Binary:
		return m.Binary(n.Token, m.typeOf(n.Type), x, m.eval(n.Kids[1]), at)
	case ir.Logical:
		return m.logical(n, x)
	case ir.Convert:
		return m.convert(x, m.typeOf(n.Types[0]), m.typeOf(n.Type), at)
	case ir.Box:
		return Box(x, m.typeOf(n.Type), m.typeOf(n.Types[0]), at)
	case ir.Assert:
		return m.assert(x, m.typeOf(n.Type), n.Int == 1, at)
	case ir.Invoke:
		return m.methodOf(x, m.typeOf(n.Types[0]), n.Callee, at)
	case ir.Byte:
		return m.lift2(x, m.eval(n.Kids[1]), func(s, i value.Value) value.Value { return m.byteAt(s, i, at) })
	case ir.Lookup:
		found := m.lookup(x, m.eval(n.Kids[1]), at)
		return pairOrFirst(value.Tuple{m.imported(found[0], n), found[1]}, n)
	case ir.Receive:
		return pairOrFirst(m.receive(x, at), n)
	case ir.Reslice:
		return m.reslice(n, x)
	case ir.ArraySlice:
		return m.Map(x, func(array value.Value) value.Value { return m.arraySlice(array, int(n.Int), at) })
	case ir.Declared:
		return tell(m.Watcher.Declared, x)
	}
	panic("eval: no expression has op " + strconv.Itoa(int(n.Op)))
}

func pairOrFirst(pair value.Tuple, n *ir.Node) value.Value {
	if n.Int == 1 {
		return pair
	}
	return pair[0]
}

func (m *Machine) logical(n *ir.Node, left value.Value) value.Value {
	shortCircuits := m.Truth(left)
	if n.Token == token.LAND {
		shortCircuits = shortCircuits.Not()
	}
	result := m.Branch(shortCircuits,
		func() value.Value { return value.Bool{Origin: m.origin(n), Is: n.Token == token.LOR} },
		func() value.Value {
			m.exec(n.Kids[1])
			return m.eval(n.Kids[2])
		})
	if value.Leaves(result) > 4 {
		return value.Condition(m.Truth(result))
	}
	return result
}
