package mcp

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/frameworks/mcp/schema"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// encodedSchema is a schema that the server turned into JSON. It is read at once, since the server may go on to edit it.
type encodedSchema struct {
	parameters []schema.Parameter
	rest       *value.Unknown
}

// noteEncoding leaves out a struct of the server's own, whose fields need not be named as its keywords are.
func (e *evaluation) noteEncoding(c *interp.Call, results value.Value) {
	if c.Callee.Package != "encoding/json" || !strings.HasPrefix(c.Callee.Name, "Marshal") || len(c.Args) == 0 {
		return
	}
	text, isUnknown := value.Nth(results, 0).(*value.Unknown)
	boxed, known := e.Resolve(c.Args[0]).(*value.Interface)
	if !isUnknown || !known {
		return
	}
	t := schema.Pointee(boxed.Type)
	isSchema := strings.HasSuffix(t.Named(), "/jsonschema.Schema") || slices.Contains([]string{"ToolInputSchema", "ToolArgumentsSchema"}, t.Name)
	if isSchema || t.Kind == ir.KindMap && !t.Has("MarshalJSON") {
		parameters, rest := e.Parameters(boxed)
		e.encoded[text] = encodedSchema{parameters, rest}
	}
}

// parametersOf is Parameters, for the JSON of a schema too.
func (e *evaluation) parametersOf(input value.Value) ([]schema.Parameter, *value.Unknown) {
	text, _ := e.Open(input).(*value.Unknown)
	if s, isEncoded := e.encoded[text]; isEncoded {
		return slices.Clone(s.parameters), s.rest
	}
	return e.Parameters(input)
}
