package interp

import (
	"slices"
	"strconv"

	"github.com/rtakit/rta/analyzers/internal/interp/summary"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// scheduler keeps the goroutines. Each is run where it starts, until it ends or blocks. One that
// receives is run again from its start, at the next place where another waits, once it has been sent more.
type scheduler struct {
	started []*goroutine
	// running holds those that are being run, innermost last.
	running []*goroutine
	// flags holds a struct that says, for each path, which have started and which have been sent more.
	flags   value.Cell
	waiters map[value.Cell][]*goroutine
	// background holds those that were started before the machine's checkpoint,
	// and unprompted the places of the external calls that they then made by themselves, before widening made up any data.
	background []*goroutine
	unprompted map[*ir.Site]bool
	// waits counts the times that one has had to receive.
	waits int
	// signalled says that something was sent on a channel that they may receive from.
	signalled bool
	// unsignalled says that those of the checkpoint are being run although nothing has.
	unsignalled bool
}

// goroutine is all that one go statement starts, when it is reached the same way.
type goroutine struct {
	at    value.Origin
	id    string
	calls []goCall
	// blocked holds the states in which the current run of it has come to wait.
	blocked []value.State
	// saw holds what its variables were when it last ran.
	saw []value.Value
	// repeating counts the loops around the current run of it whose passes are not counted.
	repeating int
	// read holds the cells that it read while the program was set up.
	read map[value.Cell]bool
	// delayed says that a timer starts it, so it waits although its code does not.
	delayed bool
	// serves says that it is how calls arrive, and no part of any.
	serves bool
}

type goCall struct {
	fn   value.Value
	args []value.Value
}

func (m *Machine) goStatement(call *ir.Node) {
	if call.Op != ir.Call {
		m.eval(call)
		return
	}
	if m.Watcher.Called != nil {
		m.Watcher.Called(call)
	}
	operands := m.evalAll(call.Kids)
	m.Go(operands[0], operands[1:], m.origin(call))
}

// Go makes a call in another goroutine, which may never end.
func (m *Machine) Go(fn value.Value, args []value.Value, at value.Origin) {
	m.start(m.goroutineAt(at), goCall{fn, args})
}

// GoLater is Go for a function that a timer calls.
func (m *Machine) GoLater(fn value.Value, at value.Origin) {
	g := m.goroutineAt(at)
	g.delayed = true
	m.start(g, goCall{fn: fn})
}

func (m *Machine) goroutineAt(at value.Origin) *goroutine {
	i := slices.IndexFunc(m.started, func(g *goroutine) bool { return g.at.SameRoute(at) })
	if i < 0 {
		i, m.started = len(m.started), append(m.started, &goroutine{at: at, id: strconv.Itoa(len(m.started)), read: map[value.Cell]bool{}})
	}
	return m.started[i]
}

func (m *Machine) start(g *goroutine, call goCall) {
	g.calls = append(g.calls, call)
	if m.Exact {
		m.NotingReads(g.read, func() { m.Repeat(func() { m.run(g, call) }) })
		return
	}
	m.Store(m.flag(g, "started"), value.Bool{Is: true})
	m.run(g, call)
}

// Serves says that the current goroutine is the one that calls the handlers, and so is not in their background.
func (m *Machine) Serves() {
	if len(m.running) > 0 {
		m.running[len(m.running)-1].serves = true
	}
}

// undoGoroutines returns a function that forgets those that are started from now on.
func (m *Machine) undoGoroutines() func() {
	before := make([]goroutine, len(m.started))
	for i, g := range m.started {
		before[i] = *g
	}
	return func() {
		m.started = m.started[:len(before)]
		for i, g := range m.started {
			*g = before[i]
		}
	}
}

func (m *Machine) flag(g *goroutine, name string) value.Address {
	return value.Address{Cell: m.flags}.Field(name + g.id)
}

// run leaves the memory as the call does where it ends or blocks, and the path as it was.
func (m *Machine) run(g *goroutine, call goCall) {
	before, stack, pending, stops, waiting := m.Save(), m.stack, len(m.exits), m.stops, len(g.blocked)
	m.running, m.stack, g.repeating = append(m.running, g), g.at.Stack, m.repeating
	m.Apply(call.fn, call.args, 0, g.at.At)
	for _, state := range slices.Backward(g.blocked[waiting:]) {
		m.JoinWith(state, nil, nil)
	}
	m.running, m.stack, m.exits, m.stops, g.blocked = m.running[:len(m.running)-1], stack, m.exits[:pending], stops, g.blocked[:waiting]
	if m.Dead {
		m.State = before
	}
	m.Forget(before)
	g.saw = m.variablesOf(call)
}

// block ends a path that waits for ever. What a goroutine has done by then stays done.
func (m *Machine) block(at value.Origin, why string) {
	if len(m.running) > 0 && !m.Dead {
		g := m.running[len(m.running)-1]
		g.blocked = append(g.blocked, m.Save())
	}
	m.drop(at, why)
}

func (m *Machine) waitOn(channel value.Cell) {
	if len(m.running) > 0 {
		m.waits++
		if g := m.running[len(m.running)-1]; !slices.Contains(m.waiters[channel], g) {
			m.waiters[channel] = append(m.waiters[channel], g)
		}
	}
}

func (m *Machine) wake(goroutines []*goroutine) {
	for _, g := range goroutines {
		m.Store(m.flag(g, "woken"), m.Load(m.flag(g, "started")))
	}
}

// Yield runs the goroutines that have been sent more, until they have seen it all.
func (m *Machine) Yield() {
	const exactRounds = 2
	for range exactRounds {
		if !m.runWoken() {
			return
		}
	}
	m.Repeat(func() { m.runWoken() })
}

func (m *Machine) runWoken() (ran bool) {
	for i := 0; i < len(m.started) && !m.Dead && !m.Exact; i++ {
		g := m.started[i]
		if slices.Contains(m.running, g) {
			continue
		}
		m.either(m.Truth(m.Load(m.flag(g, "woken"))), func() {
			ran = true
			m.Store(m.flag(g, "woken"), nil)
			m.runAgain(g)
		}, func() {})
	}
	return ran
}

// runAgain makes each of a goroutine's calls, but only one of several that are given the same.
func (m *Machine) runAgain(g *goroutine) {
	for i, call := range g.calls {
		if i+1 == len(g.calls) || !m.alike(call, g.calls[i+1]) {
			m.run(g, call)
		}
	}
}

func (m *Machine) alike(a, b goCall) bool {
	first, isFunc := a.fn.(*value.Func)
	second, alsoFunc := b.fn.(*value.Func)
	return isFunc && alsoFunc && first.Code == second.Code && slices.EqualFunc(m.variablesOf(a), m.variablesOf(b), value.Same)
}

// variablesOf returns what a call is given, and what that points to.
func (m *Machine) variablesOf(call goCall) []value.Value {
	given := slices.Clone(call.args)
	if fn, ok := call.fn.(*value.Func); ok {
		given = append(given, fn.Bound...)
		for _, cell := range fn.Captures {
			given = append(given, m.Cell(cell))
		}
	}
	for _, v := range given {
		if pointer, ok := v.(value.Pointer); ok {
			given = append(given, m.Raw(pointer.Address))
		}
	}
	return given
}

// Drain lets the goroutines do what they still may once the first has returned. It calls inBackground
// before it runs those of the checkpoint, with a test for the calls that they make whatever this machine did.
func (m *Machine) Drain(inBackground func(unprompted func(*ir.Site) bool)) {
	m.Yield()
	for _, g := range m.started {
		last := g.calls[len(g.calls)-1]
		if m.mayDo(last, summary.Acts) && (g.delayed || m.mayDo(last, summary.Waits)) && (m.signalled || !slices.Equal(g.saw, m.variablesOf(last))) {
			m.either(m.Truth(m.Load(m.flag(g, "started"))), func() { m.Perhaps(func() { m.runAgain(g) }) }, func() {})
		}
	}
	m.unsignalled = !m.signalled
	acts := func(g *goroutine) bool {
		return !g.serves && slices.ContainsFunc(g.calls, func(call goCall) bool { return m.mayDo(call, summary.Acts) })
	}
	for idle := slices.Clone(m.background); slices.ContainsFunc(idle, acts); {
		i := m.firstPrompted(idle)
		if i < 0 {
			return
		}
		inBackground(func(site *ir.Site) bool { return m.unsignalled && m.unprompted[site] })
		m.runInBackground(idle[i])
		idle = slices.Delete(idle, i, i+1)
	}
}

// firstPrompted finds one that may have been sent something, or that read what has been written, if only by another of them.
func (m *Machine) firstPrompted(background []*goroutine) int {
	written := m.Written()
	return slices.IndexFunc(background, func(g *goroutine) bool {
		return !g.serves && (m.signalled || slices.ContainsFunc(written, func(a value.Address) bool { return g.read[a.Cell] }))
	})
}

func (m *Machine) runInBackground(g *goroutine) {
	for _, call := range g.calls {
		if m.mayDo(call, summary.Acts) || m.mayDo(call, summary.Writes) {
			own := &value.Func{Bound: append([]value.Value{call.fn}, call.args...)}
			given := m.Adopt(own).(*value.Func).Bound
			m.Perhaps(func() { m.run(&goroutine{at: g.at}, goCall{given[0], given[1:]}) })
		}
	}
}

func (m *Machine) mayDo(call goCall, all summary.Traits) bool {
	fn, ok := call.fn.(*value.Func)
	return !ok || fn.Code == nil || m.SummaryOf(fn.Code).Traits&all == all
}
