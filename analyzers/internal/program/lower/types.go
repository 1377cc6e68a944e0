package lower

import (
	"fmt"
	"go/ast"
	"go/types"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// typeID returns the entry of t in the package's type table.
func (p *pkg) typeID(t types.Type) ir.TypeID {
	if t == nil {
		return 0
	}
	t = types.Unalias(types.Default(t))
	if id, ok := p.typeIDs.At(t).(ir.TypeID); ok {
		return id
	}
	// The ID is taken first, since a type may hold itself.
	id := ir.TypeID(len(p.out.Types))
	p.typeIDs.Set(t, id)
	p.out.Types = append(p.out.Types, ir.Type{})
	described := p.describe(t)
	p.out.Types[id] = described
	return id
}

// dynamicTypeID is typeID for a type whose methods may be asked for at run time.
func (p *pkg) dynamicTypeID(t types.Type) ir.TypeID {
	id := p.typeID(t)
	if id == 0 || p.withMethods[id] || isInterface(t) {
		return id
	}
	p.withMethods[id] = true
	for method := range types.NewMethodSet(t).Methods() {
		p.out.Types[id].Methods = append(p.out.Types[id].Methods, method.Obj().Name())
	}
	// fmt asks the elements of a list or map for theirs.
	switch t := t.Underlying().(type) {
	case *types.Slice:
		p.dynamicTypeID(t.Elem())
	case *types.Map:
		p.dynamicTypeID(t.Key())
		p.dynamicTypeID(t.Elem())
	}
	return id
}

func (p *pkg) typeArgs(list *types.TypeList) []ir.TypeID {
	var ids []ir.TypeID
	for t := range list.Types() {
		ids = append(ids, p.dynamicTypeID(t))
	}
	return ids
}

func (p *pkg) describe(t types.Type) ir.Type {
	if param, ok := t.(*types.TypeParam); ok {
		return ir.Type{Kind: ir.KindParam, Len: int64(param.Index())}
	}
	d := p.describeUnderlying(t.Underlying())
	if named, ok := t.(*types.Named); ok {
		d.Package, d.Name = packagePath(named.Obj()), p.typeName(named.Obj())
		d.Args = p.typeArgs(named.TypeArgs())
		if named.Obj().Pkg() == p.pass.Pkg && named.Origin() == named {
			d.Fields = p.fields(t)
		}
	} else if d.Kind == ir.KindStruct || d.Kind == ir.KindFunc || d.Kind == ir.KindInterface {
		d.Name, d.Fields = p.spell(t), p.fields(t)
	}
	d.Size = -1
	if pointers, sized := layout(t); sized {
		d.Size, d.Pointers = p.pass.TypesSizes.Sizeof(t), pointers
	}
	return d
}

func (p *pkg) describeUnderlying(t types.Type) ir.Type {
	switch t := t.(type) {
	case *types.Basic:
		return ir.Type{Kind: basicKind(t), Name: types.Typ[t.Kind()].Name()}
	case *types.Slice:
		return ir.Type{Kind: ir.KindSlice, Elem: p.typeID(t.Elem())}
	case *types.Array:
		return ir.Type{Kind: ir.KindArray, Elem: p.typeID(t.Elem()), Len: t.Len()}
	case *types.Map:
		return ir.Type{Kind: ir.KindMap, Key: p.typeID(t.Key()), Elem: p.typeID(t.Elem())}
	case *types.Pointer:
		return ir.Type{Kind: ir.KindPointer, Elem: p.typeID(t.Elem())}
	case *types.Chan:
		return ir.Type{Kind: ir.KindChan, Elem: p.typeID(t.Elem())}
	case *types.Struct:
		return ir.Type{Kind: ir.KindStruct}
	case *types.Signature:
		return ir.Type{Kind: ir.KindFunc, Len: int64(t.Params().Len())}
	case *types.Interface:
		d := ir.Type{Kind: ir.KindInterface}
		for method := range t.Methods() {
			d.Methods = append(d.Methods, method.Name())
		}
		return d
	}
	return ir.Type{}
}

func (p *pkg) fields(t types.Type) (fields []ir.StructField) {
	s, ok := t.Underlying().(*types.Struct)
	for i := 0; ok && i < s.NumFields(); i++ {
		field := s.Field(i)
		described := ir.StructField{Name: field.Name(), Tag: s.Tag(i), TypeID: p.typeID(field.Type()), Embedded: field.Embedded()}
		if described.Tag != "" {
			described.Site = p.site(&ast.Ident{NamePos: field.Pos(), Name: field.Name()})
		}
		if field.Exported() {
			// Package fmt and the encodings ask an exported field for its methods.
			p.dynamicTypeID(field.Type())
		}
		fields = append(fields, described)
	}
	return fields
}

func basicKind(t *types.Basic) ir.Kind {
	switch info := t.Info(); {
	case info&types.IsBoolean != 0:
		return ir.KindBool
	case info&types.IsUnsigned != 0:
		return ir.KindUint
	case info&types.IsInteger != 0:
		return ir.KindInt
	case info&types.IsFloat != 0:
		return ir.KindFloat
	case info&types.IsString != 0:
		return ir.KindString
	}
	return ir.KindOther
}

// layout reports whether a value of type t holds pointers, and whether it has a size at all.
func layout(t types.Type) (pointers, sized bool) {
	if isTypeParam(t) {
		return false, false
	}
	switch t := t.Underlying().(type) {
	case *types.Basic:
		return t.Info()&types.IsString != 0, t.Kind() != types.Invalid && t.Info()&types.IsUntyped == 0
	case *types.Array:
		return layout(t.Elem())
	case *types.Struct:
		for field := range t.Fields() {
			has, ok := layout(field.Type())
			if !ok {
				return false, false
			}
			pointers = pointers || has
		}
		return pointers, true
	case *types.Tuple:
		return false, false
	}
	return true, true
}

// typeName tells apart local types that share a name.
func (p *pkg) typeName(obj *types.TypeName) string {
	if obj.Pkg() != p.pass.Pkg || obj.Parent() == obj.Pkg().Scope() {
		return obj.Name()
	}
	return fmt.Sprintf("%s·%d", obj.Name(), p.pass.Fset.File(obj.Pos()).Offset(obj.Pos()))
}

func packagePath(obj types.Object) string {
	if obj.Pkg() == nil {
		return ""
	}
	return obj.Pkg().Path()
}

func isTypeParam(t types.Type) bool {
	_, ok := types.Unalias(t).(*types.TypeParam)
	return ok
}

func isInterface(t types.Type) bool { return t != nil && types.IsInterface(t) && !isTypeParam(t) }

// core returns the underlying type of t, or of the first type that a type parameter allows.
func core(t types.Type) types.Type {
	if t == nil {
		return types.Typ[types.Invalid]
	}
	if isTypeParam(t) {
		if term := firstTerm(t.Underlying()); term != nil {
			return term
		}
	}
	return t.Underlying()
}

func firstTerm(t types.Type) types.Type {
	switch t := t.Underlying().(type) {
	case *types.Union:
		return firstTerm(t.Term(0).Type())
	case *types.Interface:
		for embedded := range t.EmbeddedTypes() {
			if term := firstTerm(embedded); term != nil {
				return term
			}
		}
		return nil
	default:
		return t
	}
}

// pointee returns what t points to, and t itself if it is no pointer.
func pointee(t types.Type) (elem types.Type, isPointer bool) {
	if pointer, ok := core(t).(*types.Pointer); ok {
		return pointer.Elem(), true
	}
	return t, false
}
