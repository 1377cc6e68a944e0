package mutation

import (
	"maps"
	"slices"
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

// isScratch reports whether a path is within a temporary file or directory of the handler's own.
func isScratch(path external.Value) bool { return isUnder(external.Scratch, path.Text()) }

func isUnder(place, path string) bool {
	return strings.HasPrefix(path, place) && !slices.Contains(strings.Split(path, "/"), "..")
}

// receiver returns a call's receiver, which is unknown for a function.
func receiver(call external.Call) external.Value {
	if call.Receiver == nil {
		return unknown{}
	}
	return call.Receiver
}

// maxDepth bounds a search of what a value holds or was made from.
const maxDepth = 6

// textsIn returns the texts that a value holds or was made from, such as those of a request's body.
func textsIn(v external.Value, depth int) (texts []string) {
	if text := v.Text(); strings.Trim(text, external.Hole) != "" {
		return []string{text}
	}
	if depth == 0 {
		return nil
	}
	members := v.Members()
	for _, name := range slices.Sorted(maps.Keys(members)) {
		texts = append(texts, textsIn(members[name], depth-1)...)
	}
	if len(members) == 0 && v.Known() {
		for _, elem := range v.Elems() {
			texts = append(texts, textsIn(elem, depth-1)...)
		}
	}
	if from, ok := v.Source(); ok && ir.IsStandard(from.Package) {
		for _, a := range from.Args {
			texts = append(texts, textsIn(a, depth-1)...)
		}
	}
	return texts
}
