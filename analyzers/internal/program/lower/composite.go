package lower

import (
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
	"strconv"

	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// maxSparseIndex bounds the elements that one keyed element of a slice literal can imply.
const maxSparseIndex = 1 << 12

func (f *function) composite(e *ast.CompositeLit) *ir.Node {
	t, isPointer := pointee(f.info.TypeOf(e))
	var n *ir.Node
	switch under := core(t).(type) {
	case *types.Struct:
		n = f.structLiteral(e, t, under)
	case *types.Array:
		n = f.node(ir.Struct, e)
		f.eachElement(e, under.Elem(), func(i int, value *ir.Node) { n.Kids = append(n.Kids, keyed(strconv.Itoa(i), value)) })
	case *types.Slice:
		n = f.sliceLiteral(e, under)
	case *types.Map:
		n = f.mapLiteral(e, under)
	default:
		return f.broken(e)
	}
	if isPointer {
		return f.node(ir.New, e, n)
	}
	return n
}

func keyed(name string, value *ir.Node) *ir.Node {
	return &ir.Node{Op: ir.Keyed, Text: name, Kids: []*ir.Node{value}}
}

func (f *function) structLiteral(e *ast.CompositeLit, t types.Type, fields *types.Struct) *ir.Node {
	n := f.node(ir.Struct, e)
	if sdkpath.TypeName(t, sdkpath.MCPTypes) != "" || sdkpath.TypeName(t, sdkpath.MCP) != "" {
		n.Type = f.typeID(t)
	}
	for i, elt := range e.Elts {
		path := []int{i}
		if pair, ok := elt.(*ast.KeyValueExpr); ok {
			path, elt = f.keyPath(t, pair.Key), pair.Value
		}
		if len(path) == 0 || path[0] >= fields.NumFields() {
			return f.broken(e)
		}
		f.setField(n, t, path, elt)
	}
	return n
}

// keyPath has several steps for a promoted field, which Go 1.27 allows as a key.
func (f *function) keyPath(t types.Type, key ast.Expr) []int {
	name, ok := key.(*ast.Ident)
	if !ok {
		return nil
	}
	obj, path, _ := types.LookupFieldOrMethod(core(t), true, f.pass.Pkg, name.Name)
	if _, isField := obj.(*types.Var); !isField {
		return nil
	}
	return path
}

func (f *function) setField(literal *ir.Node, t types.Type, path []int, value ast.Expr) {
	fields, ok := core(t).(*types.Struct)
	if !ok {
		return
	}
	field := fields.Field(path[0])
	if len(path) == 1 {
		literal.Kids = append(literal.Kids, keyed(field.Name(), declaredIf(isDeclaredText(field), f.exprAs(value, field.Type()))))
		return
	}
	i := slices.IndexFunc(literal.Kids, func(kid *ir.Node) bool { return kid.Text == field.Name() })
	if i < 0 {
		i = len(literal.Kids)
		literal.Kids = append(literal.Kids, keyed(field.Name(), &ir.Node{Op: ir.Struct, Site: literal.Site}))
	}
	f.setField(literal.Kids[i].Kids[0], field.Type(), path[1:], value)
}

// isDeclaredText reports whether the field holds no sentence: the spelling rule reads it, or it is a value of an input.
func isDeclaredText(field *types.Var) bool {
	switch field.Name() {
	case "Summary", "Description", "Agent", "Help", "Label", "Default", "Options":
		return sdkpath.RoleOf(packagePath(field)) == sdkpath.Plugin
	case "Inputs":
		_, ofExample := field.Type().(*types.Map)
		return ofExample && sdkpath.RoleOf(packagePath(field)) == sdkpath.Plugin
	}
	return false
}

func declaredIf(declared bool, n *ir.Node) *ir.Node {
	if declared {
		return &ir.Node{Op: ir.Declared, Site: n.Site, Kids: []*ir.Node{n}}
	}
	return n
}

func (f *function) eachElement(e *ast.CompositeLit, elem types.Type, visit func(int, *ir.Node)) {
	next := 0
	for _, elt := range e.Elts {
		if pair, ok := elt.(*ast.KeyValueExpr); ok {
			if key := f.info.Types[pair.Key].Value; key != nil && constant.ToInt(key).Kind() == constant.Int {
				next = max(0, int(integerBits(constant.ToInt(key))))
			}
			elt = pair.Value
		}
		visit(next, f.exprAs(elt, elem))
		next++
	}
}

func (f *function) sliceLiteral(e *ast.CompositeLit, t *types.Slice) *ir.Node {
	n, tooSparse := f.node(ir.List, e), false
	f.eachElement(e, t.Elem(), func(i int, value *ir.Node) {
		if i > len(n.Kids)+maxSparseIndex {
			tooSparse = true
			return
		}
		for len(n.Kids) <= i {
			n.Kids = append(n.Kids, &ir.Node{Op: ir.Zero})
		}
		n.Kids[i] = value
	})
	if tooSparse {
		return f.opaque(e, "the slice is too long")
	}
	return n
}

func (f *function) mapLiteral(e *ast.CompositeLit, t *types.Map) *ir.Node {
	n := f.node(ir.Map, e)
	for _, elt := range e.Elts {
		pair, ok := elt.(*ast.KeyValueExpr)
		if !ok {
			return f.broken(e)
		}
		n.Kids = append(n.Kids, f.exprAs(pair.Key, t.Key()), f.exprAs(pair.Value, t.Elem()))
	}
	return n
}
