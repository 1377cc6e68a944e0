package ir

// TypeID indexes a package's Types. The zero ID is a type of kind Other.
type TypeID int32

// Kind classifies an underlying type.
type Kind uint8

// The kinds. Param is a type parameter.
const (
	KindOther Kind = iota
	KindBool
	KindInt
	KindUint
	KindFloat
	KindString
	KindSlice
	KindArray
	KindMap
	KindPointer
	KindStruct
	KindFunc
	KindInterface
	KindChan
	KindParam
)

// Type is as much of a Go type as evaluation needs. Struct fields are left
// out: values carry their own, and a zero value has no type.
type Type struct {
	Kind Kind
	// Package and Name identify a named type. A basic type has only a Name, and so
	// has an unnamed struct, function or interface, which is spelled out in it.
	Package, Name string
	// Args are a named type's type arguments.
	Args []TypeID
	// Key and Elem are those of the underlying type.
	Key, Elem TypeID
	// Len is an array's length or a type parameter's index.
	Len int64
	// Size is in bytes, and negative when it depends on a type parameter.
	Size     int64
	Pointers bool
	// Encodes says that encoding a value writes every exported field in it, at any depth.
	Encodes bool
	// Methods names the method set, of types that meet an interface.
	Methods []string
}
