// Package foreign describes a call into code that the analyzers do not read,
// so that tables of data can judge it without knowing the evaluator.
package foreign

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
}

// Value is what is known of a value when the call is made. Its methods look
// through pointers and interfaces, and never return nil.
type Value interface {
	// Known reports whether the value itself is known, whatever it holds.
	Known() bool
	// IsZero reports whether it is certainly nil, empty or zero.
	IsZero() bool
	// Text returns a string or bytes, with Hole for each unknown part.
	Text() string
	Int() (n int64, known bool)
	Bool() (b, known bool)
	// Elems returns a list's elements. An unknown run of them stands as one unknown value.
	Elems() []Value
	// Field returns a struct's field.
	Field(name string) Value
	// Source returns the unread call that gave this unknown value, or what it is a part of.
	Source() (Call, bool)
	// Scratch reports whether it is a path under, or a file in, a temporary or the user's cache directory.
	Scratch() bool
}

// Hole stands for unknown text.
const Hole = "\uFFFC"
