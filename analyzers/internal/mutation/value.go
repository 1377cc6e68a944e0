package mutation

import (
	"strings"

	"github.com/rtakit/rta/analyzers/internal/foreign"
)

// maxSources bounds a walk from a value to the calls it came from.
const maxSources = 16

// arg returns an argument. Another major version of a client may take fewer, so a missing one is unknown.
func arg(call foreign.Call, i int) foreign.Value {
	if i >= len(call.Args) {
		return unknown{}
	}
	return call.Args[i]
}

func hasHole(text string) bool { return strings.Contains(text, foreign.Hole) }

// chain returns the method calls that built a value, last first: Then, If and Txn for c.Txn(ctx).If(a).Then(b).
func chain(v foreign.Value) (calls []foreign.Call) {
	for v != nil && len(calls) < maxSources {
		call, ok := v.Source()
		if !ok {
			break
		}
		calls, v = append(calls, call), call.Receiver
	}
	return calls
}

type unknown struct{}

func (unknown) Known() bool                  { return false }
func (unknown) IsZero() bool                 { return false }
func (unknown) Text() string                 { return foreign.Hole }
func (unknown) Int() (int64, bool)           { return 0, false }
func (unknown) Bool() (bool, bool)           { return false, false }
func (unknown) Elems() []foreign.Value       { return []foreign.Value{unknown{}} }
func (unknown) Field(string) foreign.Value   { return unknown{} }
func (unknown) Source() (foreign.Call, bool) { return foreign.Call{}, false }
func (unknown) Scratch() bool                { return false }
