package mutation

import (
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// maxSources bounds a walk from a value to the calls it came from.
const maxSources = 16

// arg returns an argument. Another major version of a client may take fewer, so a missing one is unknown.
func arg(call external.Call, i int) external.Value {
	if i >= len(call.Args) {
		return unknown{}
	}
	return call.Args[i]
}

func hasHole(text string) bool { return strings.Contains(text, external.Hole) }

// chain returns the method calls that built a value, last first: Then, If and Txn for c.Txn(ctx).If(a).Then(b).
func chain(v external.Value) (calls []external.Call) {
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

func (unknown) Known() bool                        { return false }
func (unknown) IsZero() bool                       { return false }
func (unknown) Text() string                       { return external.Hole }
func (unknown) Int() (int64, bool)                 { return 0, false }
func (unknown) Bool() (bool, bool)                 { return false, false }
func (unknown) Elems() []external.Value            { return []external.Value{unknown{}} }
func (unknown) Field(string) external.Value        { return unknown{} }
func (unknown) Source() (external.Call, bool)      { return external.Call{}, false }
func (unknown) Members() map[string]external.Value { return nil }
func (unknown) Variable() string                   { return "" }
func (unknown) Dynamic() string                    { return "" }
func (unknown) Func() *ir.Callee                   { return nil }

func isScratch(path external.Value) bool {
	return strings.HasPrefix(path.Text(), external.Scratch) || strings.HasPrefix(path.Text(), external.TempDir)
}
