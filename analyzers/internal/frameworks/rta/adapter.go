package rta

import (
	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// adapter is the SDK's part in one run of a handler.
type adapter struct {
	*effects.Run
	// handler is nil for a call that no handler makes.
	handler *decl.Handler
	// inputNames holds the name of every capability's inputs.
	inputNames map[string]bool
	inputs     map[string]value.Value
	// undecoded holds the maps that Values gave, and the request of each, until one is decoded into a struct.
	undecoded map[value.Cell]value.Value
}

// Call implements effects.Adapter.
func (r *adapter) Call(handler value.Value) {
	ctx := &value.Unknown{Origin: r.At(), Why: "it is the call's context", NonZero: true, Closed: true}
	results := r.Apply(handler, []value.Value{ctx, r.request()}, 2, r.At().At)
	if answered, ok := results.(value.Tuple); ok && !r.Dead {
		r.judgeResults(answered[0], answered[1])
	}
	r.concludeReads()
}

// Model implements effects.Adapter.
func (r *adapter) Model(c *interp.Call) (value.Value, bool) {
	switch role := sdkpath.RoleOf(c.Callee.Package); {
	case isRequestMethod(c.Callee):
		return r.requestMethod(c), true
	case r.undecoded != nil && tagKeyOf(c.Callee) != "":
		return r.decodeValues(c)
	case isNamingHelper(c.Callee):
		return r.namingHelper(c)
	case role == sdkpath.View && c.Results == 1:
		r.MakesError(c)
	case asksOperator(c.Callee):
		r.Unshown(value.Tuple(c.Args))
	}
	return nil, false
}

func asksOperator(callee *ir.Callee) bool {
	return callee.Name == "AskOperator" && sdkpath.RoleOf(callee.Package) == sdkpath.Plugin
}
