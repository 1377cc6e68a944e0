package interp

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/summary"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// maxImplementers bounds the types whose method one call is tried with, and the functions that one call is.
const maxImplementers = 16

// invokeEach calls a method of a followed interface, of whose content nothing is known, for each followed type that has
// all its methods. It declines if there is none, or too many.
func (m *Machine) invokeEach(u *value.Unknown, method *value.Func, c *Call, external func() value.Value) (result value.Value, done bool) {
	if !m.TriesImplementers || u.May != nil || u.Closed || !m.Follows(method.Callee.Package) {
		return nil, false
	}
	types := m.implementersOf(method.Of, method.Callee.Name)
	all := types.binders
	if len(all) == 0 || len(all) > maxImplementers {
		return nil, false
	}
	// A type that wraps another of the same interface would lead back here for ever. Each is tried within each other, and no deeper.
	binders := slices.DeleteFunc(slices.Clone(all), func(binder *ir.Func) bool { return slices.Contains(m.trying, binder) })
	if len(binders) == 0 || len(all)-len(binders) > 1 {
		return resultsLike(m.standIn(method, c, "it comes from one of several wrappers"), c), true
	}
	if !types.outside {
		external = nil
	}
	if len(all) == 1 {
		return m.invokeAny(u, binders, c, external), true
	}
	if result, finished := m.attempt(method.Callee.Key, trialBudget, func() value.Value { return m.invokeAny(u, binders, c, external) }); finished {
		return result, true
	}
	return m.abandon(method, c), true
}

// trialBudget bounds the work of trying all the types for one call, so that the rest of the handler is still looked at.
const trialBudget = 200_000

// abandon answers for a method whose types took too long to try.
func (m *Machine) abandon(method *value.Func, c *Call) value.Value {
	why := "the types that " + method.Callee.String() + " may be called on take too long to follow"
	m.Lose(c.At, why, m.Summaries.Methods(method.Callee.Name, method.Of.Methods)...)
	like := m.standIn(method, c, why)
	m.Havoc(value.Tuple(c.Args), like)
	results := resultsLike(like, c)
	if all, several := results.(value.Tuple); several && c.Fallible {
		all[len(all)-1] = &value.Unknown{Origin: c.At, Why: why}
	}
	return results
}

func (m *Machine) invokeAny(u *value.Unknown, binders []*ir.Func, c *Call, external func() value.Value) value.Value {
	if len(binders) == 0 {
		return external()
	}
	first := func() value.Value {
		receiver := m.Remembered(u, value.NewText(value.Origin{}, "receiver"), func() value.Value {
			return &value.Unknown{Origin: u.Origin, Why: u.Why, Approximate: u.Approximate, NonZero: true, Labels: u.Labels, Holds: u.Holds}
		})
		m.trying = append(m.trying, binders[0])
		defer func() { m.trying = m.trying[:len(m.trying)-1] }()
		return m.Apply(m.Apply(&value.Func{Code: binders[0]}, []value.Value{receiver}, 1, c.At.At), c.Args, c.Results, c.At.At)
	}
	if len(binders) == 1 && external == nil {
		return first()
	}
	// What only one type's method does may never happen. What the caller goes on to do with any one's results does.
	isFirst := m.NewDecision(true)
	defer m.TakeAsReal(isFirst)
	return m.Branch(isFirst, first, func() value.Value { return m.invokeAny(u, binders[1:], c, external) })
}

// implementers are the types that a method of an interface may be called on.
type implementers struct {
	binders []*ir.Func
	// outside says that there are more, which are not followed.
	outside bool
}

type interfaceMethod struct {
	of   *value.Type
	name string
}

// implementersOf searches the whole program, so it does that once for each method.
func (p *Program) implementersOf(iface *value.Type, name string) implementers {
	known, ok := p.implementers.Load(interfaceMethod{iface, name})
	if !ok {
		known = implementers{p.Summaries.Binders(name, iface.Methods), p.implementedOutside(iface)}
		p.implementers.Store(interfaceMethod{iface, name}, known)
	}
	return known.(implementers)
}

// implementedOutside reports whether the program puts in an interface some type that is not followed, and that has all the methods of iface.
func (p *Program) implementedOutside(iface *value.Type) bool {
	for pkg := range p.plain {
		for i := range pkg.Types {
			t := value.Type{Type: pkg.Types[i]}
			if name := nameOf(pkg, &t.Type); t.Methods != nil && t.Kind != ir.KindInterface && name.pkg != "" && !p.Follows(name.pkg) && t.Implements(iface) {
				return true
			}
		}
	}
	return false
}

// tryCandidates perhaps calls each function that a lost callee may be, knowing nothing of its receiver or its
// variables. It reports whether it could. One that is in progress has led here, and covers its own nested call.
func (m *Machine) tryCandidates(u *value.Unknown, c *Call, candidates []summary.Candidate) bool {
	if !m.TriesImplementers || len(candidates) > maxImplementers || slices.ContainsFunc(candidates, func(c summary.Candidate) bool { return c.Code == nil }) {
		return false
	}
	if slices.ContainsFunc(candidates, func(c summary.Candidate) bool { return slices.Contains(m.trying, c.Code) }) {
		return true
	}
	state := &value.Unknown{Origin: u.Origin, Why: u.Why, Approximate: u.Approximate, Labels: u.Labels}
	for _, candidate := range candidates {
		m.Perhaps(func() {
			m.trying = append(m.trying, candidate.Code)
			defer func() { m.trying = m.trying[:len(m.trying)-1] }()
			m.Apply(m.withUnknownState(candidate.Code, len(c.Args), state, c.At), c.Args, c.Results, c.At.At)
		})
	}
	return true
}

// withUnknownState returns a function that takes so many arguments, whose receiver and variables are like the model.
func (m *Machine) withUnknownState(code *ir.Func, args int, model *value.Unknown, at value.Origin) value.Value {
	if _, _, isBinder := ir.CutBinderKey(code.Key); isBinder {
		return m.Apply(&value.Func{Code: code}, Unknowns(1, model), 1, at.At)
	}
	fn := m.blind(code, model)
	fn.Bound = Unknowns(max(code.Params-args, 0), model)
	return fn
}

// trial is a candidate that has been called with unknown arguments, which had so many labels.
type trial struct {
	code   *ir.Func
	labels int
}

// untried returns the candidates that have not had such a call yet, and takes them to get it now.
func (m *Machine) untried(candidates []summary.Candidate, labels []*value.Label) []summary.Candidate {
	return slices.DeleteFunc(candidates, func(c summary.Candidate) bool {
		t := trial{c.Code, len(labels)}
		if slices.Contains(m.tried, t) {
			return true
		}
		m.tried = append(m.tried, t)
		return false
	})
}

// blindCall returns a call of whose arguments only the labels are left.
func (m *Machine) blindCall(c Call) *Call {
	model := &value.Unknown{Origin: c.At, Why: "it is passed on", Labels: value.Possibly(m.Labels(value.Tuple(c.Args)))}
	c.Args = Unknowns(len(c.Args), model)
	return &c
}
