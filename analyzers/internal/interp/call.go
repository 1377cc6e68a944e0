package interp

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// maxOpenRecursion is how often a function is followed into itself when only unknown data would end that.
const maxOpenRecursion = 3

// Call is a call that a Library is asked to answer.
type Call struct {
	*Machine
	// At is the call's own place.
	At value.Origin
	// Callee is nil for an unknown function value.
	Callee   *ir.Callee
	TypeArgs []*value.Type
	// Args starts with the receiver, if there is one.
	Args    []value.Value
	Results int
}

// Apply calls a function from within c.
func (c *Call) Apply(fn value.Value, results int, args ...value.Value) value.Value {
	return c.Machine.Apply(fn, args, results, c.At.At)
}

// prepare evaluates the operands of a call, and returns what makes it.
func (m *Machine) prepare(n *ir.Node) func() value.Value {
	if n.Op != ir.Call && n.Op != ir.Builtin {
		v := m.eval(n)
		return func() value.Value { return v }
	}
	operands := m.evalAll(n.Kids)
	if n.Op == ir.Builtin {
		t := m.typeOf(n.Type)
		return func() value.Value { return m.builtin(n, t, operands) }
	}
	if m.Watcher.Called != nil {
		m.Watcher.Called(n)
	}
	return func() value.Value { return m.Apply(operands[0], operands[1:], int(n.Int), &n.Site) }
}

// Apply calls a function value at a site, which may be nil.
func (m *Machine) Apply(fn value.Value, args []value.Value, results int, site *ir.Site) value.Value {
	if m.Dead {
		return nil
	}
	return m.Split(fn, func(fn value.Value) value.Value {
		c := &Call{Machine: m, At: value.Origin{At: site, Stack: m.stack}, Args: args, Results: results}
		switch fn := fn.(type) {
		case nil:
			return m.Panic(c.At, "it calls a nil function")
		case *value.Func:
			return m.applyKnown(fn, c)
		}
		u := m.Opaque(fn)
		for _, candidate := range u.May {
			m.Branch(m.NewDecision(u.Lossy),
				func() value.Value { m.Apply(candidate, args, results, site); return nil },
				func() value.Value { return nil })
		}
		c.Args = append([]value.Value{u.Derive()}, args...)
		return m.Library.Unread(c)
	})
}

func (m *Machine) applyKnown(fn *value.Func, c *Call) value.Value {
	if fn.Native != nil {
		return fn.Native(c.Args)
	}
	if fn.Dispatch != nil {
		return m.Apply(m.dispatch(fn.Dispatch, fn.Callee.Name, c.At), c.Args, c.Results, c.At.At)
	}
	if fn.Bound != nil {
		c.Args = slices.Concat(fn.Bound, c.Args)
	}
	if c.Callee, c.TypeArgs = fn.Callee, fn.TypeArgs; c.Callee != nil {
		if v, modelled := m.Library.Model(c); modelled {
			return v
		}
	}
	if fn.Code == nil {
		return m.Library.Unread(c)
	}
	if m.frame != nil && m.frame.depth >= maxCallDepth {
		if m.Watcher.Skipped != nil {
			m.Watcher.Skipped(Halt{c.At, "its calls nest too deeply"})
		}
		return m.skip(fn, c, "its calls nest too deeply")
	}
	if m.recursesOpenly(fn) {
		return m.skip(fn, c, "it recurses on unknown data")
	}
	return m.enter(fn, c)
}

func (m *Machine) recursesOpenly(fn *value.Func) bool {
	open := 0
	for f := m.frame; f != nil && open < maxOpenRecursion; f = f.caller {
		if f.code.Code == fn.Code && slices.Equal(f.code.Captures, fn.Captures) && (f.repeating > 0 || m.Narrowed(f.entry)) {
			open++
		}
	}
	return open == maxOpenRecursion
}

// skip answers for a call that is not entered.
func (m *Machine) skip(fn *value.Func, c *Call, why string) value.Value {
	model := &value.Unknown{Origin: c.At, Why: why, Lossy: m.Exact}
	if m.Exact {
		for _, arg := range c.Args {
			m.Havoc(arg, model)
		}
		for _, cell := range fn.Captures {
			m.Havoc(value.Pointer{Address: value.Address{Cell: cell}}, model)
		}
	}
	return Results(c.Results, func() value.Value { return model.Derive() })
}

// Results returns what a call with count results gives, taking each from next.
func Results(count int, next func() value.Value) value.Value {
	if count == 1 {
		return next()
	}
	var all value.Tuple
	for range count {
		all = append(all, next())
	}
	if all == nil {
		return nil
	}
	return all
}

func (m *Machine) enter(fn *value.Func, c *Call) value.Value {
	m.Spend(8)
	caller, stack := m.frame, m.stack
	m.frame, m.stack = m.newFrame(fn, c.Args), &value.Stack{Site: c.At.At, Callee: fn.Code, Caller: stack}
	pending := len(m.exits)
	m.exec(fn.Code.Body)
	if fn.Code.Defers {
		m.unwind(pending)
	}
	if slices.ContainsFunc(m.exits[pending:], func(e exit) bool { return e.frame == m.frame }) {
		panic(Halt{value.Origin{At: &fn.Code.Site, Stack: m.stack}, "its goto statements cross"})
	}
	slot := fn.Code.Params - 1
	result := Results(fn.Code.Results, func() value.Value {
		slot++
		return m.Resolve(m.Cell(m.frame.slots[slot]))
	})
	m.frame, m.stack = caller, stack
	return result
}

func (m *Machine) newFrame(fn *value.Func, args []value.Value) *frame {
	code := fn.Code
	f := &frame{code: fn, caller: m.frame, entry: m.Mark(), slots: make([]value.Cell, code.Locals), temps: make([]value.Value, code.Temps)}
	if m.frame != nil {
		f.depth = m.frame.depth + 1
		m.Spend(f.depth >> 3)
	}
	for i := range code.Params + code.Results {
		var v value.Value
		if i < min(code.Params, len(args)) {
			v = args[i]
		}
		f.slots[i] = m.New(v)
	}
	for i, cell := range fn.Captures {
		f.slots[code.Captures[i]] = cell
	}
	if code.Defers {
		f.deferred = m.New(nil)
	}
	return f
}
