package lower

import (
	"fmt"
	"go/types"
	"iter"
	"strings"
)

// spell returns a text that is the same for identical types in every package. Type.String would
// keep aliases and the names of parameters, and so tell any from interface{}.
func (p *pkg) spell(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return types.Typ[t.Kind()].Name()
	case *types.TypeParam:
		return "$"
	case *types.Named:
		name := packagePath(t.Obj()) + "." + p.typeName(t.Obj())
		if t.TypeArgs().Len() == 0 {
			return name
		}
		return name + "[" + joined(t.TypeArgs().Types(), p.spell) + "]"
	case *types.Pointer:
		return "*" + p.spell(t.Elem())
	case *types.Slice:
		return "[]" + p.spell(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), p.spell(t.Elem()))
	case *types.Chan:
		return "chan " + p.spell(t.Elem())
	case *types.Map:
		return "map[" + p.spell(t.Key()) + "]" + p.spell(t.Elem())
	case *types.Signature:
		typeOf := func(v *types.Var) string { return p.spell(v.Type()) }
		return "func(" + joined(t.Params().Variables(), typeOf) + ")(" + joined(t.Results().Variables(), typeOf) + ")"
	case *types.Struct:
		return "struct{" + joined(t.Fields(), func(v *types.Var) string { return v.Name() + " " + p.spell(v.Type()) }) + "}"
	case *types.Interface:
		// A method may mention the interface itself, so its signature is left out.
		return "interface{" + joined(t.Methods(), (*types.Func).Name) + "}"
	}
	return "?"
}

func joined[T any](items iter.Seq[T], spell func(T) string) string {
	var texts []string
	for item := range items {
		texts = append(texts, spell(item))
	}
	return strings.Join(texts, ",")
}
