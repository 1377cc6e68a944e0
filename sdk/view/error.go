package view

import (
	"errors"
	"fmt"
)

// CodeFailed is the code given to an error that carries none of its own.
const CodeFailed = "plugin.error"

// Error is a failure that a program can tell by its code and a reader can act on.
type Error struct {
	// Code is stable and dotted, such as "hive.notfound".
	Code    string
	Message string
	// Hint says what to do next.
	Hint string
	// Refusal marks a call that policy declined, as opposed to one that went wrong.
	Refusal bool
}

// Errorf returns a failure with a formatted message.
func Errorf(code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Errorf(format, args...).Error()}
}

// Refusef returns a policy refusal with a formatted message. The host records it as refused.
func Refusef(code, format string, args ...any) *Error {
	e := Errorf(code, format, args...)
	e.Refusal = true
	return e
}

// Error returns the message.
func (e *Error) Error() string {
	if e == nil {
		return "<nil>"
	}
	return e.Message
}

// WithHint returns a copy of e that carries the hint. A nil e stays nil.
func (e *Error) WithHint(hint string) *Error {
	if e == nil {
		return nil
	}
	hinted := *e
	hinted.Hint = hint
	return &hinted
}

// AsError returns err as an [*Error], keeping the code and hint of one that it
// wraps. It returns nil for nil, and for a nil *Error stored in an error.
func AsError(err error) *Error {
	if e, ok := err.(*Error); err == nil || ok && e == nil { //nolint:errorlint // a wrapped nil is still a failure
		return nil
	}
	result := Error{Code: CodeFailed}
	if wrapped, ok := errors.AsType[*Error](err); ok && wrapped != nil {
		result = *wrapped
	}
	result.Message = err.Error()
	return &result
}
