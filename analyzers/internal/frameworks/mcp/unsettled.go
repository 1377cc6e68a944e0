package mcp

import (
	"maps"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/summary"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// The work that one callback may take, and all of those that one state has.
const (
	callbackBudget  = 10_000
	callbacksBudget = 100_000
)

// serving is a state in which handlers are called. A real call may find another: set-up goes on beside it, another command
// sets up differently, and hooks run first. A constant that any of these changes must not rule out a part of a handler.
type serving struct {
	*value.World
	// start is nil until the world is frozen.
	start *interp.Checkpoint
	// unsettled holds the places of those constants.
	unsettled map[value.Address]bool
	// rest is nil if set-up was followed to its end.
	rest *remainder
	// callbacks are what the SDK has been given besides tools, and state is where they are called from.
	callbacks []*value.Func
	state     value.State
}

func (e *evaluation) newServing() *serving {
	s := &serving{World: e.Snapshot(), unsettled: map[value.Address]bool{}, callbacks: e.callbacks, state: e.Save()}
	e.servings, e.callbacks = append(e.servings, s), nil
	return s
}

func (s *serving) places() []value.Address { return slices.Collect(maps.Keys(s.unsettled)) }

// mayHold notes that a place may hold v instead.
func (s *serving) mayHold(a value.Address, v value.Value) {
	if a.Within != nil || a.Cell >= s.NextCell() {
		return
	}
	old := s.Raw(a)
	if whole, ok := old.(*value.Struct); ok {
		if other, ok := v.(*value.Struct); ok {
			for _, field := range slices.Concat(whole.Fields, other.Fields) {
				s.mayHold(a.Field(field.Name), other.Get(field.Name))
			}
			return
		}
	}
	if isConstant(old) && !value.Same(old, v) {
		s.unsettled[a] = true
	}
}

func isConstant(v value.Value) bool {
	switch v.(type) {
	case nil, value.Bool, value.Int, value.Float:
		return true
	}
	_, known := value.AsString(v)
	return known
}

func (e *evaluation) stored(a value.Address, v value.Value, _ value.Origin) {
	for _, s := range e.servings {
		s.mayHold(a, v)
	}
}

// keepCallbacks notes the functions that a call gives to the SDK, such as middleware and hooks, if they may write to memory.
func (e *evaluation) keepCallbacks(c *interp.Call) {
	c.Walk(value.Tuple(c.Args), func(v value.Value) bool {
		fn, isFunc := v.(*value.Func)
		if isFunc && fn.Code != nil && c.SummaryOf(fn.Code).Traits&summary.Writes != 0 &&
			!slices.ContainsFunc(e.callbacks, func(other *value.Func) bool { return other.Code == fn.Code }) {
			e.callbacks = append(e.callbacks, fn)
		}
		_, isUnknown := v.(*value.Unknown)
		return !isFunc && !isUnknown
	})
}

// runCallbacks calls each, and the function that it returns, only to see what they store.
func (e *evaluation) runCallbacks(s *serving) {
	const fromSDK = "it comes from the SDK"
	left := callbacksBudget
	for _, fn := range s.callbacks {
		if left <= 0 {
			return
		}
		e.State, left = s.state, left-callbackBudget
		e.Run(callbackBudget, func() {
			if inner, wraps := e.Flatten(e.callWithUnknowns(fn, fromSDK)).(*value.Func); wraps && inner.Code != nil {
				e.callWithUnknowns(inner, fromSDK)
			}
			left += e.Budget
		})
	}
}

func (e *evaluation) callWithUnknowns(fn *value.Func, why string) value.Value {
	given := &value.Unknown{Origin: fn.Origin, Why: why}
	return e.Apply(fn, interp.Unknowns(fn.Code.Params-len(fn.Bound), given), fn.Code.Results, nil)
}
