package interp

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/summary"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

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
	// Fallible says that the last result is known to be an error.
	Fallible bool
	// signature is that of the function value that is called, and holder its name. Either may be nil.
	signature *value.Type
	holder    *ir.Callee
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
	c := Call{Args: operands[1:], Results: int(n.Int), Fallible: n.Text == ir.MayFail, signature: m.typeOf(n.Type), holder: n.Callee}
	return func() value.Value { return m.apply(operands[0], c, &n.Site) }
}

// Apply calls a function value at a site, which may be nil.
func (m *Machine) Apply(fn value.Value, args []value.Value, results int, site *ir.Site) value.Value {
	return m.apply(fn, Call{Args: args, Results: results}, site)
}

func (m *Machine) apply(fn value.Value, call Call, site *ir.Site) value.Value {
	if m.Dead {
		return nil
	}
	call.Machine, call.At = m, value.Origin{At: site, Stack: m.stack}
	return m.Split(fn, func(fn value.Value) value.Value {
		c := new(call)
		switch fn := fn.(type) {
		case nil:
			return m.Panic(c.At, "it calls a nil function")
		case *value.Func:
			return m.applyKnown(fn, c)
		}
		return m.applyUnknown(m.Opaque(fn), c)
	})
}

func (m *Machine) applyKnown(fn *value.Func, c *Call) value.Value {
	switch {
	case fn.Native != nil:
		return fn.Native(c.Args)
	case fn.Dispatch != nil:
		return m.apply(m.dispatch(fn.Dispatch, fn.Callee.Name, c.At), *c, c.At.At)
	case fn.Of != nil:
		return m.invokeUnknown(fn, c)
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
		return m.external(c)
	}
	return m.follow(fn, c)
}

func (m *Machine) external(c *Call) value.Value {
	if m.Exact && len(m.running) > 0 && !m.widened {
		m.unprompted[c.At.At] = true
	}
	return m.Library.External(c)
}

// SummaryOf returns the summary of a function, and notes that it is used.
func (m *Machine) SummaryOf(code *ir.Func) summary.Summary {
	m.Used[code] = true
	return m.Summaries.Of(code)
}

// follow makes a call whose code is at hand.
func (m *Machine) follow(fn *value.Func, c *Call) value.Value {
	s := m.SummaryOf(fn.Code)
	if m.frame != nil && m.frame.depth >= m.Bounds.Calls {
		const why = "its calls nest too deeply"
		if s.Traits != 0 || m.CodeIn(value.Tuple(c.Args)) != nil {
			m.Lose(c.At, why)
		}
		return m.skip(fn, c, why)
	}
	if outer := m.openRecursion(fn); outer != nil {
		return m.recurse(outer, fn, c)
	}
	if m.Shortcuts != 0 && !m.inIterator() {
		return m.shortcut(fn, s, c)
	}
	return m.enter(fn, c, nil)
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

func (m *Machine) enter(fn *value.Func, c *Call, covering []bool) value.Value {
	m.Spend(8)
	if m.Budget < m.FrugalBelow {
		m.economise()
	}
	caller, stack := m.frame, m.stack
	m.frame, m.stack = m.newFrame(fn, c.Args), &value.Stack{Site: c.At.At, Callee: fn.Code, Caller: stack}
	m.frame.covering = covering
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
	if m.Watcher.Returned != nil {
		m.Watcher.Returned(fn.Code, result)
	}
	m.frame, m.stack = caller, stack
	return result
}

func (m *Machine) newFrame(fn *value.Func, args []value.Value) *frame {
	code := fn.Code
	f := &frame{code: fn, args: args, caller: m.frame, entry: m.Mark(), slots: make([]value.Cell, code.Locals), temps: make([]value.Value, code.Temps)}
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
	for i, slot := range code.Captures {
		if fn.Captures != nil {
			f.slots[slot] = fn.Captures[i]
		} else {
			// Widening has made one closure of several.
			f.slots[slot] = m.anyVariable(fn, nil)
		}
	}
	if code.Defers {
		f.deferred = m.New(nil)
	}
	return f
}
