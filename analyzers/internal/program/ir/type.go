package ir

import "strings"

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

// Type is as much of a Go type as the interpreter needs.
type Type struct {
	Kind Kind
	// Package and Name identify a named type. A basic type has only a Name, and so has an unnamed
	// struct, function or interface, which is spelled out in it without aliases, and with "$" for a type parameter.
	Package, Name string
	// Args are a named type's type arguments.
	Args []TypeID
	// Key and Elem are those of the underlying type.
	Key, Elem TypeID
	// Len is an array's length, a type parameter's index or the number of a function's parameters.
	Len int64
	// Size is in bytes, and negative when it depends on a type parameter.
	Size     int64
	Pointers bool
	// Methods names the method set, of interfaces and of the types that meet one.
	Methods []string
	// Fields are a struct's. Those of a named one are described by its own package only.
	Fields []StructField
}

// StructField is one field of a struct type.
type StructField struct {
	Name, Tag string
	TypeID    TypeID
	Embedded  bool
	// Site is the name of a field that has a tag.
	Site Site
}

// SameSignature reports whether a function of one type can be called as the other.
func (t *Type) SameSignature(other *Type) bool {
	return t.Name == other.Name || t.Len == other.Len && strings.Contains(t.Name+other.Name, "$")
}
