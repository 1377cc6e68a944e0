package interp

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// maxRemembered bounds the lists of arguments that are remembered for one function.
const maxRemembered = 8

// earlierCall is a call of a function that changes nothing and returns a text. A hint that is built from the request at every failure is one.
type earlierCall struct {
	fn   *value.Func
	args []value.Value
	// footprint is set once the call has been made for all paths together, and labels are those that its result had then.
	footprint *value.Footprint
	labels    []*value.Label
	// always says that the call has to be made each time.
	always bool
}

// once makes a call where it is first met. When it is met again with the same arguments, it is made for all paths
// together, after which no rule can learn more from it. From then on its result is an approximation.
func (m *Machine) once(fn *value.Func, c *Call) value.Value {
	calls := m.earlier[fn.Code]
	i := slices.IndexFunc(calls, func(e *earlierCall) bool {
		return value.Same(e.fn, fn) && slices.EqualFunc(e.args, c.Args, isIdentical)
	})
	if i < 0 {
		result, plain := m.plainText(fn, c)
		m.earlier[fn.Code] = append(calls[max(len(calls)+1-maxRemembered, 0):], &earlierCall{fn: fn, args: c.Args, always: !plain})
		return result
	}
	e := calls[i]
	if !e.always && e.footprint == nil {
		m.coverAllPaths(e, fn, c)
	}
	if e.always || !m.Unchanged(e.footprint) {
		return m.narrowly(fn, c)
	}
	m.Taken |= Skip
	text := m.standIn(fn, c, "the result of "+fn.Code.Name()+" is not worked out again")
	text.Labels = value.Union(text.Labels, value.Possibly(e.labels))
	return text
}

func (m *Machine) coverAllPaths(e *earlierCall, fn *value.Func, c *Call) {
	pending, stops, lastStop := len(m.exits), m.stops, m.LastStop
	m.Taken |= Skip
	e.footprint = m.Anywhere(func() {
		result, plain := m.plainText(fn, c)
		e.labels, e.always = m.Labels(result), !plain
	})
	m.exits, m.stops, m.LastStop = m.exits[:pending], stops, lastStop
}

// plainText makes a call, and reports whether it gave a text with nothing confidential in it, and no rule had anything to say.
// A rule asks whether the path is feasible before it says anything.
func (m *Machine) plainText(fn *value.Func, c *Call) (result value.Value, plain bool) {
	inquiries := m.Inquiries
	result = m.narrowly(fn, c)
	return result, !m.Dead && m.Inquiries == inquiries && !m.Confidential(result)
}

// isIdentical is stricter than value.Same: a finding about a constant is placed where that is written.
func isIdentical(a, b value.Value) bool {
	return value.Same(a, b) && value.OriginOf(a).At == value.OriginOf(b).At
}
