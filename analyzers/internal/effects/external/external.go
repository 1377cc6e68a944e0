// Package external describes a call into code that the interpreter does not enter, and
// what such a call is judged to do. Those who judge need not know the interpreter.
package external

import "github.com/rtakit/rta/analyzers/internal/program/ir"

// Call is one such call, on one path through a handler.
type Call struct {
	// Package declares the function or method. For a promoted method, that is the embedded type's package.
	Package string
	// Type is the named type or interface that declares the method, or "" for a function.
	Type string
	Name string
	// Receiver is nil for a function.
	Receiver Value
	// Args has one value for each parameter. A variadic parameter is one list.
	Args []Value
	// Recalls reports whether an earlier call on this path had key among its verdict's Remember.
	// It is nil for the Source of a value.
	Recalls func(key string) bool
}

// FuncValue is the Name of a call of a function value whose Type is a named function type. The Receiver is the value.
const FuncValue = ir.FuncValue

// Value is what is known of a value when the call is made. Its methods look
// through pointers and interfaces, and never return nil.
type Value interface {
	// Known reports whether the value itself is known, whatever it holds.
	Known() bool
	// IsZero reports whether it is certainly nil, empty or zero.
	IsZero() bool
	// Text returns a string or bytes, with Hole for each unknown part. A path
	// under a directory that the system provides starts with one of the places below.
	Text() string
	Int() (n int64, known bool)
	Bool() (b, known bool)
	// Elems returns a list's elements. An unknown run of them stands as one unknown value.
	Elems() []Value
	// Field returns a struct's field.
	Field(name string) Value
	// Members returns the fields of a struct that have been set, or the entries of a map whose keys are known texts.
	Members() map[string]Value
	// Source returns the external call that gave this unknown value, or what it is a part of.
	Source() (Call, bool)
	// Variable returns the import path, a dot and the name of the external package variable that it was read from, or "".
	Variable() string
	// Dynamic returns the import path, a dot and the name of the type in an interface, or "" if that is not known.
	Dynamic() string
	// Func returns the declared function that it is, or nil.
	Func() *ir.Callee
}

// Hole stands for unknown text.
const Hole = ir.Hole

// The places that a path can start with. Each is one private-use character, which no flag or keyword holds.
const (
	// Scratch is a file or directory that the handler made with os.MkdirTemp or os.CreateTemp, or that the user's cache directory stands for.
	Scratch = "\uE000"
	// TempDir is the directory that all programs keep their temporary files in.
	TempDir = "\uE001"
	// Home is the user's home directory.
	Home = "\uE002"
)
