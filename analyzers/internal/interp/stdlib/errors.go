package stdlib

import (
	"errors"
	"strconv"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// An error of the standard library points to a struct with these fields.
const (
	errorType    = "errorString"
	errorMessage = "message"
	errorWraps   = "wraps"
)

func errorModels() map[string]model {
	message := func(c call) value.Value { return c.Field(c.Deref(c.arg(0), c.At), errorMessage) }
	return map[string]model{
		"errors.New":                     func(c call) value.Value { return c.newError(c.arg(0), nil) },
		"fmt.Errorf":                     errorf,
		"errors.Join":                    onFirst(joinErrors),
		"errors." + errorType + ".Error": message,
		"strconv.NumError.Error":         message,
		"errors.Is":                      func(c call) value.Value { return value.Condition(c.is(c.arg(0), c.arg(1), 0)) },
		"errors.As":                      errorsAs,
		"errors.AsType":                  func(c call) value.Value { return c.as(c.arg(0), c.lastTypeArg(), 0) },
		"os.IsNotExist":                  classify,
		"os.IsExist":                     classify,
		"os.IsPermission":                classify,
	}
}

func (c call) newError(message value.Value, wraps []value.Value) value.Value {
	t := c.Intern(&value.Type{Type: ir.Type{Kind: ir.KindPointer, Package: "errors", Name: errorType, Methods: []string{"Error"}}})
	return &value.Interface{Origin: c.At, Type: t, Value: c.NewPointer(c.errorContent(message, wraps), c.At)}
}

func (c call) errorContent(message value.Value, wraps []value.Value) *value.Struct {
	content := &value.Struct{Origin: c.At, Fields: []value.Field{{Name: errorMessage, Value: message}}}
	if len(wraps) == 0 {
		return content
	}
	// What it wraps is no part of its text.
	return content.With(errorWraps, &value.Hidden{Origin: c.At, Values: wraps})
}

// errorLike returns the error that a function which was really called has returned.
func (c call) errorLike(err error) value.Value {
	number, ok := errors.AsType[*strconv.NumError](err)
	if !ok {
		return c.newError(c.text(err.Error()), nil)
	}
	cause := c.newError(c.text(number.Err.Error()), nil)
	if name := map[error]string{strconv.ErrSyntax: "ErrSyntax", strconv.ErrRange: "ErrRange"}[number.Err]; name != "" {
		cause = c.ExternalVariable("strconv."+name, c.At)
	}
	content := c.errorContent(c.text(err.Error()), []value.Value{cause}).With("Func", c.text(number.Func)).With("Num", c.text(number.Num)).With("Err", cause)
	named := c.Intern(&value.Type{Type: ir.Type{Kind: ir.KindStruct, Package: "strconv", Name: "NumError"}})
	pointer := c.Intern(&value.Type{Type: ir.Type{Kind: ir.KindPointer, Methods: []string{"Error", "Unwrap"}}, Elem: named})
	return &value.Interface{Origin: c.At, Type: pointer, Value: c.NewPointer(content, c.At)}
}

func errorf(c call) value.Value {
	return c.Split(c.arg(0), func(format value.Value) value.Value {
		var wraps []value.Value
		text := c.sprintfWith(format, c.arg(1), func(operand value.Value) { wraps = append(wraps, operand) })
		return c.newError(text, wraps)
	})
}

func joinErrors(c call) value.Value {
	errs, ok := c.operands(c.arg(0))
	if !ok {
		return c.mixture(c.arg(0))
	}
	allNil := value.Always
	for _, err := range errs {
		allNil = c.Both(allNil, c.IsZero(err))
	}
	return c.Branch(allNil, func() value.Value { return nil }, func() value.Value {
		message := c.mixture(c.sprint(c.arg(0), true))
		message.Approximate = true
		return c.newError(message, errs)
	})
}

// classify models a question about an error, which is only answered for nil.
func classify(c call) value.Value {
	return c.Branch(c.IsZero(c.arg(0)), func() value.Value { return nil }, c.remembered)
}
