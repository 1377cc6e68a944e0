package mcp

import (
	"maps"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/frameworks/mcp/arguments"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// pairsIn registers each tool that v holds beside a handler: in one struct, or among the results of one call.
func (e *evaluation) pairsIn(v value.Value) {
	var groups [][]value.Value
	var templates []*value.Struct
	if results, several := v.(value.Tuple); several {
		groups = append(groups, results)
	}
	e.Walk(v, func(v value.Value) bool {
		s, isStruct := v.(*value.Struct)
		if isStruct && e.templates[s.At].code != nil {
			templates = append(templates, s)
			return false
		}
		if isStruct && !e.isTool(s) {
			var fields []value.Value
			for _, field := range s.Fields {
				fields = append(fields, e.Resolve(field.Value))
			}
			groups = append(groups, fields)
		}
		return !isStruct || !e.isTool(s)
	})
	for _, group := range groups {
		e.pair(group)
	}
	for _, template := range templates {
		e.convert(template)
	}
}

// pairsInVariables also calls the functions in them that build a missing tool, as those of a registry do.
func (e *evaluation) pairsInVariables() {
	for _, cell := range slices.Sorted(maps.Values(e.Globals())) {
		e.pairsIn(e.Cell(cell))
		var makers []*value.Func
		e.Walk(e.Cell(cell), func(v value.Value) bool {
			if fn, isFunc := v.(*value.Func); isFunc && fn.Code != nil && e.buildsMissing(fn.Code) {
				makers = append(makers, fn)
			}
			return true
		})
		for _, fn := range makers {
			made, _ := e.Try(func() value.Value { return e.callWithUnknowns(fn, decl.UpToTheCaller) })
			e.pairsIn(made)
		}
	}
}

func (e *evaluation) buildsMissing(code *ir.Func) (found bool) {
	code.Body.Walk(func(n *ir.Node) {
		found = found || slices.ContainsFunc(e.places, func(p place) bool { return p.site == &n.Site && e.isMissing(p) })
	})
	return found
}

func (e *evaluation) isTool(v value.Value) bool {
	s, ok := v.(*value.Struct)
	return ok && s.Get("Name") != nil && e.builders[(&tool{Origin: s.Origin}).written()] &&
		(!sdkpath.IsMCP(s.At.Package()) || s.Get("InputSchema") != nil || s.Get("RawInputSchema") != nil)
}

func (e *evaluation) pair(group []value.Value) {
	i := slices.IndexFunc(group, func(v value.Value) bool { return e.isTool(e.Open(v)) })
	if i < 0 {
		return
	}
	call := arguments.Tool{Signature: arguments.ByValue}
	if e.literals[e.Open(group[i]).From().At] == sdkpath.GoSDK+"mcp" {
		call.Signature = arguments.ByPointer
	}
	for _, member := range group {
		if handler := e.handlerFrom(member); handler != nil {
			e.register(group[i], handler, call)
			return
		}
	}
}

// handlerFrom returns v if it can be a handler, or what v makes if it takes the handler's dependencies.
func (e *evaluation) handlerFrom(v value.Value) value.Value {
	fn, ok := e.Flatten(v).(*value.Func)
	if ok && fn.Code != nil && fn.Code.Results == 1 {
		made, _ := e.Try(func() value.Value { return e.callWithUnknowns(fn, decl.UpToTheCaller) })
		fn, ok = e.Flatten(made).(*value.Func)
	}
	if ok && fn.Code != nil && fn.Code.Params-len(fn.Bound) == 2 && fn.Code.Results == 2 {
		return fn
	}
	return nil
}
