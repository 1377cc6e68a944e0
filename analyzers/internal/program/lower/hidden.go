package lower

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

// addHiddenFields records the fields whose content does not show when their struct is encoded or printed.
func (p *pkg) addHiddenFields(declared *ast.StructType) {
	fields, ok := p.info.TypeOf(declared).(*types.Struct)
	for i := 0; ok && i < fields.NumFields(); i++ {
		field := fields.Field(i)
		if isUnencoded(fields, i) {
			p.out.Unencoded = append(p.out.Unencoded, field.Name())
		}
		if field.Exported() && holdsMethod(field.Type(), "String", "Error", "Format") {
			p.out.Unprinted = append(p.out.Unprinted, field.Name())
		}
	}
}

func isUnencoded(fields *types.Struct, i int) bool {
	field := fields.Field(i)
	return strings.Contains(fields.Tag(i), `:"-"`) || field.Exported() && holdsMethod(field.Type(), "MarshalJSON", "MarshalText")
}

// maxTypeDepth ends the search in a type that holds itself.
const maxTypeDepth = 4

// encodesAll reports whether no struct within t has an unencoded field. Past the depth it assumes that one has.
func encodesAll(t types.Type, depth int) bool {
	if depth < 0 || isTypeParam(t) {
		return false
	}
	switch t := t.Underlying().(type) {
	case *types.Struct:
		for i := range t.NumFields() {
			if isUnencoded(t, i) || t.Field(i).Exported() && !encodesAll(t.Field(i).Type(), depth-1) {
				return false
			}
		}
	case container:
		return encodesAll(t.Elem(), depth-1)
	}
	return true
}

type container interface{ Elem() types.Type }

// holdsMethod reports whether t, or the elements of a list or map, have one of the methods.
func holdsMethod(t types.Type, names ...string) bool {
	if outer, ok := types.Unalias(t).(container); ok {
		return holdsMethod(outer.Elem(), names...)
	}
	return !types.IsInterface(t) && slices.ContainsFunc(names, func(name string) bool {
		method, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
		return method != nil
	})
}
