package interp

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// maxImplementers bounds the types whose method one call is tried with.
const maxImplementers = 8

// invokeEach calls a method of a followed interface, of whose content nothing is known, for each followed type that has
// all its methods. It declines if there is none, or too many.
func (m *Machine) invokeEach(u *value.Unknown, method *value.Func, c *Call, external func() value.Value) (result value.Value, done bool) {
	if !m.TriesImplementers || u.May != nil || u.Closed || !m.Follows(method.Callee.Package) {
		return nil, false
	}
	// A type that wraps another of the same interface would lead back here for ever.
	binders := slices.DeleteFunc(m.Summaries.Binders(method.Callee.Name, method.Of.Methods), func(binder *ir.Func) bool { return slices.Contains(m.trying, binder) })
	if len(binders) == 0 || len(binders) > maxImplementers {
		return nil, false
	}
	if !m.implementedOutside(method.Of) {
		external = nil
	}
	return m.invokeAny(u, binders, c, external), true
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
	return m.Branch(m.NewDecision(true), first, func() value.Value { return m.invokeAny(u, binders[1:], c, external) })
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
