package stdlib

import (
	"go/token"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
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
		"errors.As":                      errorsAs,
		"errors.AsType":                  func(c call) value.Value { return c.as(c.arg(0), c.lastTypeArg(), 0) },
		"os.IsNotExist":                  classify,
		"os.IsExist":                     classify,
		"os.IsPermission":                classify,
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

// falseForNil models a question about an error, which is only answered for nil.
func falseForNil(c call, otherwise func() value.Value) value.Value {
	return c.Branch(c.IsZero(c.arg(0)), func() value.Value { return nil }, otherwise)
}

func classify(c call) value.Value { return falseForNil(c, c.remembered) }

func errorsAs(c call) value.Value {
	target, ok := c.arg(1).(*value.Interface)
	// The methods of an interface that is only pointed to are not on record.
	if !ok || target.Type.Elem == nil || target.Type.Elem.Kind == ir.KindInterface {
		return falseForNil(c, c.unread)
	}
	found := c.as(c.arg(0), target.Type.Elem, 0)
	c.either(c.Truth(value.Nth(found, 1)), func() { c.Assign(target.Value, c.Resolve(value.Nth(found, 0)), c.At) })
	return value.Nth(found, 1)
}

// as returns the first error of type t that err is or wraps, and whether there is one.
func (c call) as(err value.Value, t *value.Type, depth int) value.Value {
	return c.Map(err, func(err value.Value) value.Value {
		holds, found := c.HasType(err, t)
		return c.Either(holds, func() value.Value { return value.Tuple{found, c.boolean(true)} }, func() value.Value {
			var result value.Value = value.Tuple{nil, nil}
			causes, known := c.causes(err, depth)
			if !known {
				lost := &value.Unknown{Origin: c.At, Why: "it is a wrapped error", Lossy: true}
				return value.Tuple{lost, lost.Derive()}
			}
			for _, cause := range slices.Backward(causes) {
				inner := c.as(cause, t, depth+1)
				result = c.Choose(c.Truth(value.Nth(inner, 1)), inner, result)
			}
			return result
		})
	})
}

// causes returns what an error wraps, unless only its own methods can tell.
func (c call) causes(err value.Value, depth int) (causes []value.Value, known bool) {
	boxed, ok := err.(*value.Interface)
	if !ok {
		return nil, true
	}
	if depth > maxUnwrap || slices.ContainsFunc(boxed.Type.Methods, func(name string) bool { return name == "Is" || name == "As" || name == "Unwrap" }) {
		return nil, false
	}
	if pointer, ok := boxed.Value.(value.Pointer); ok {
		if inner, ok := c.Field(c.Load(pointer.Address), errorWraps).(*wrapped); ok {
			return inner.Data, true
		}
	}
	return nil, true
}

// is returns the decision that errors.Is(err, target).
func (c call) is(err, target value.Value, depth int) value.Decision {
	return c.Decide(err, func(err value.Value) value.Decision {
		if _, unknown := err.(*value.Unknown); unknown {
			return c.Both(c.IsZero(err).Not(), c.Ask(token.CASE, err, target))
		}
		differs := c.Equal(err, target).Not()
		causes, known := c.causes(err, depth)
		if !known {
			differs = c.Both(differs, c.NewDecision(true))
		}
		for _, cause := range causes {
			differs = c.Both(differs, c.is(cause, target, depth+1).Not())
		}
		return differs.Not()
	})
}
