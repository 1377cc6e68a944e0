package decl

import (
	"encoding/json"
	"reflect"
	"time"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// maxTypeDepth bounds the nesting of a type that a default or an example's value can have.
const maxTypeDepth = 3

// goType returns a real type that the rules treat as they would t, or nil.
// They go by a value's kind, so a named type can stand as what underlies it.
func goType(t *value.Type, depth int) reflect.Type {
	switch {
	case t.ID == "time.Duration":
		return reflect.TypeFor[time.Duration]()
	case t.ID == "encoding/json.Number":
		return reflect.TypeFor[json.Number]()
	case depth > maxTypeDepth:
		return nil
	}
	switch t.Kind {
	case ir.KindBool:
		return reflect.TypeFor[bool]()
	case ir.KindString:
		return reflect.TypeFor[string]()
	case ir.KindInterface:
		return reflect.TypeFor[any]()
	case ir.KindInt, ir.KindUint, ir.KindFloat:
		return numberType(t)
	case ir.KindSlice:
		if elem := goType(t.Elem, depth+1); elem != nil {
			return reflect.SliceOf(elem)
		}
	case ir.KindMap:
		if elem := goType(t.Elem, depth+1); elem != nil && t.Key.Kind == ir.KindString {
			return reflect.MapOf(reflect.TypeFor[string](), elem)
		}
	}
	return nil
}

func numberType(t *value.Type) reflect.Type {
	candidates := map[ir.Kind][]any{
		ir.KindInt:   {0, int8(0), int16(0), int32(0), int64(0)},
		ir.KindUint:  {uint(0), uint8(0), uint16(0), uint32(0), uint64(0)},
		ir.KindFloat: {0.0, float32(0)},
	}[t.Kind]
	for _, zero := range candidates {
		if candidate := reflect.TypeOf(zero); candidate.Name() == t.ID {
			return candidate
		}
	}
	return reflect.TypeOf(candidates[0])
}
