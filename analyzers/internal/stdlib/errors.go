package stdlib

import (
	"go/token"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/ir"
	"github.com/rtakit/rta/analyzers/internal/value"
)

// maxUnwrap bounds the chain of errors that is searched.
const maxUnwrap = 8

// An error of the standard library points to a struct with these fields.
const (
	errorType    = "errorString"
	errorMessage = "message"
	errorWraps   = "wraps"
)

func errorModels() map[string]model {
	return map[string]model{
		"errors.New":                     func(c call) value.Value { return c.newError(c.arg(0), nil) },
		"fmt.Errorf":                     errorf,
		"errors.Join":                    joinErrors,
		"errors." + errorType + ".Error": func(c call) value.Value { return c.Field(c.Deref(c.arg(0), c.At), errorMessage) },
		"errors.Is":                      func(c call) value.Value { return value.Condition(c.is(c.arg(0), c.arg(1), 0)) },
		"errors.As":                      unlessNil(nil),
		"errors.AsType":                  unlessNil(value.Tuple{nil, nil}),
		"os.IsNotExist":                  unlessNil(nil),
		"os.IsExist":                     unlessNil(nil),
	}
}

func (c call) newError(message value.Value, wraps []value.Value) value.Value {
	t := c.Intern(&value.Type{Type: ir.Type{Kind: ir.KindPointer, Package: "errors", Name: errorType, Methods: []string{"Error"}}})
	content := &value.Struct{Origin: c.At, Fields: []value.Field{{Name: errorMessage, Value: message}}}
	if len(wraps) > 0 {
		// What it wraps is no part of its text, so it is kept where no search for labels goes.
		content = content.With(errorWraps, &wrapped{Data: wraps})
	}
	return &value.Interface{Origin: c.At, Type: t, Value: c.NewPointer(content, c.At)}
}

type wrapped = value.Opaque[[]value.Value]

func errorf(c call) value.Value {
	var wraps []value.Value
	if strings.Contains(value.Spell(value.PiecesOf(c.Flatten(c.arg(0)))), "%w") {
		wraps, _ = c.operands(c.arg(1))
	}
	return c.newError(c.sprintf(c.arg(0), c.arg(1)), wraps)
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
		return c.newError(c.mixture(c.sprint(c.arg(0), true)), errs)
	})
}

// unlessNil models a question about an error, which is only answered for nil.
func unlessNil(answer value.Value) model {
	return func(c call) value.Value {
		return c.Branch(c.IsZero(c.arg(0)), func() value.Value { return answer }, c.unread)
	}
}

// is returns the decision that errors.Is(err, target).
func (c call) is(err, target value.Value, depth int) value.Decision {
	return c.Decide(err, func(err value.Value) value.Decision {
		boxed, known := err.(*value.Interface)
		if err == nil {
			return c.IsZero(target)
		}
		if !known || depth > maxUnwrap || slices.Contains(boxed.Type.Methods, "Is") || slices.Contains(boxed.Type.Methods, "Unwrap") {
			if known {
				return c.NewDecision(true)
			}
			return c.Both(c.IsZero(err).Not(), c.Ask(token.CASE, err, target))
		}
		differs := c.Equal(err, target).Not()
		if pointer, ok := boxed.Value.(value.Pointer); ok {
			if inner, ok := c.Field(c.Load(pointer.Address), errorWraps).(*wrapped); ok {
				for _, cause := range inner.Data {
					differs = c.Both(differs, c.is(cause, target, depth+1).Not())
				}
			}
		}
		return differs.Not()
	})
}
