package interp

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/summary"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// Shortcuts are ways to spend less on the functions that change nothing outside the process.
// They make results approximate, and hide nothing.
type Shortcuts uint8

const (
	// Narrow keeps few alternatives apart within such a function.
	Narrow Shortcuts = 1 << iota
	// Skip leaves one out if no rule has to hear of what it does, or if the rules have heard it all before.
	Skip
)

// narrowAlternatives is how many are kept apart under Narrow.
const narrowAlternatives = 4

func (m *Machine) shortcut(fn *value.Func, s summary.Summary, c *Call) value.Value {
	if m.Shortcuts&Skip != 0 && s.Matters() && m.Watcher.Rehearse != nil {
		return m.unlessRepeated(fn, s, c, func() value.Value { return m.economically(fn, s, c) })
	}
	return m.economically(fn, s, c)
}

func (m *Machine) economically(fn *value.Func, s summary.Summary, c *Call) value.Value {
	switch {
	case !s.Costly || s.Traits&summary.Acts != 0:
		return m.enter(fn, c, nil)
	case slices.ContainsFunc(fn.TypeArgs, m.typeMatters):
		// The summary of a generic function is that of no instance.
		return m.narrowly(fn, c)
	case m.Shortcuts&Skip != 0 && s.Traits == 0 && m.canSkip(fn, c):
		m.Taken |= Skip
		return m.skip(fn, c, "the result of "+fn.Code.Name()+" is not worked out")
	}
	if s.Traits&^(summary.Writes|summary.Panics) != 0 || m.ownCodeIn(givenTo(fn, c)) != nil {
		return m.narrowly(fn, c)
	}
	if result, finished := m.attempt(fn.Code.Key, m.pureBudget(), func() value.Value { return m.narrowly(fn, c) }); finished {
		return result
	}
	m.Taken |= m.Shortcuts
	results := m.skip(fn, c, "the result of "+fn.Code.Name()+" takes too long to work out")
	if s.Traits&summary.Writes != 0 && m.isAllFromOutside(fn, c) {
		return c.mayFailFreely(results)
	}
	return results
}

func (m *Machine) narrowly(fn *value.Func, c *Call) value.Value {
	bounds := m.Bounds
	m.Taken, m.Bounds.Alternatives, m.Bounds.Recursion = m.Taken|Narrow, min(bounds.Alternatives, narrowAlternatives), 1
	result := m.enter(fn, c, nil)
	m.Bounds = bounds
	return result
}

// canSkip is false for a call that is quick because all it is given is known, and for one that is given something to be watched.
func (m *Machine) canSkip(fn *value.Func, c *Call) bool {
	given := givenTo(fn, c)
	return (c.Results == 0 || m.Cause(given) != nil) && len(value.Except(m.Labels(given), value.Parts|value.Steering)) == 0 && m.ownCodeIn(given) == nil
}

// givenTo returns the arguments of a call, and the addresses of the variables that its function has captured.
func givenTo(fn *value.Func, c *Call) value.Tuple {
	given := slices.Clone(c.Args)
	for _, cell := range fn.Captures {
		given = append(given, value.Pointer{Address: value.Address{Cell: cell}})
	}
	return given
}

// standIn returns an unknown like the results of a call that is not entered.
func (m *Machine) standIn(fn *value.Func, c *Call, why string) *value.Unknown {
	return &value.Unknown{Origin: c.At, Why: why, Approximate: true, Labels: value.Possibly(value.Except(m.Labels(givenTo(fn, c)), value.Steering))}
}

// skip answers for a call that is not entered.
func (m *Machine) skip(fn *value.Func, c *Call, why string) value.Value {
	like := m.standIn(fn, c, why)
	if like.Holds = m.CodeIn(givenTo(fn, c)); c.Results > 0 {
		like.Holds = value.Held(like.Holds, m.methodsInReach(fn.Code))
	}
	tell(m.Watcher.Skipped, givenTo(fn, c))
	if m.SummaryOf(fn.Code).Traits&summary.Writes != 0 {
		m.forgetExposed(boundCall(fn, c), like)
	}
	m.forgetRoom(c.Args, like)
	m.mayYield(like)
	m.panicIfItMay(fn, c)
	like.ResultOf = []value.Value{boundCall(fn, c)}
	return resultsLike(like, c)
}

// panicIfItMay lets the deferred calls see a panic in a function that is not entered.
func (m *Machine) panicIfItMay(fn *value.Func, c *Call) {
	if m.SummaryOf(fn.Code).Traits&summary.Panics != 0 && !m.Exact {
		stop := m.LastStop
		m.Perhaps(func() { m.Panic(c.At, "it panics") })
		m.LastStop = stop
	}
}

// resultsLike returns those of a call that is not entered. Each may be one of the references that it was given.
func resultsLike(like *value.Unknown, c *Call) value.Value {
	var references []value.Value
	for _, arg := range c.Args {
		switch arg.(type) {
		case value.Pointer, value.Map:
			references = append(references, arg)
		}
	}
	return Results(c.Results, func() value.Value {
		result := like.Elem()
		result.May, result.Fresh = references, like.Fresh
		return result
	})
}

// isFixedHandle reports whether a field holds what external code made, such as a connection, and no code assigns to a field of its name.
func (m *Machine) isFixedHandle(f value.Field) bool {
	held := m.Resolve(f.Value)
	if boxed, ok := held.(*value.Interface); ok {
		held = boxed.Value
	}
	u, ok := held.(*value.Unknown)
	return ok && u.Source != nil && !m.Summaries.IsAssigned(f.Name)
}

// isAllFromOutside reports whether a function is given nothing but data and handles that external code made, as one that reads a reply is.
func (m *Machine) isAllFromOutside(fn *value.Func, c *Call) bool {
	outside, fixed := false, false
	m.Walk(givenTo(fn, c), func(v value.Value) bool {
		switch v := v.(type) {
		case *value.Unknown:
			outside, fixed = outside || v.Source != nil, fixed || value.Through(v.Labels, value.Steering) != nil
			return false
		case value.Bool, value.Int, *value.Text, *value.Func:
			fixed = true
		}
		return true
	})
	return outside && !fixed
}

// mayFailFreely says that a call with these results can both succeed and fail, whatever was approximate on the way.
func (c *Call) mayFailFreely(results value.Value) value.Value {
	if all, several := results.(value.Tuple); several && c.Fallible {
		err := all[len(all)-1].(*value.Unknown)
		err.Approximate, err.May = false, nil
	}
	return results
}
