package stdlib

import (
	"go/token"
	"path"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// maxUnwrap bounds the chain of errors that is searched.
const maxUnwrap = 8

func errorsAs(c call) value.Value {
	target, ok := c.arg(1).(*value.Interface)
	if !ok || target.Type.Elem == nil {
		return c.Branch(c.IsZero(c.arg(0)), func() value.Value { return nil }, c.external)
	}
	found := c.as(c.arg(0), target.Type.Elem, 0)
	c.either(c.Truth(value.Nth(found, 1)), func() { c.Assign(target.Value, c.Resolve(value.Nth(found, 0)), c.At) })
	return value.Nth(found, 1)
}

// as returns the first error of type t that err is or wraps, and whether there is one.
func (c call) as(err value.Value, t *value.Type, depth int) value.Value {
	return c.Map(err, func(err value.Value) value.Value {
		holds, found := c.HasType(err, t)
		if u, unknown := err.(*value.Unknown); unknown && u.Variable != "" && c.Follows(packageOf(t)) {
			holds = value.Never
		}
		return c.Either(holds, func() value.Value { return value.Tuple{found, c.boolean(true)} }, func() value.Value {
			var result value.Value = value.Tuple{nil, nil}
			causes, known := c.causes(err, "As", depth)
			if !known {
				lost := &value.Unknown{Origin: c.At, Why: "it is a wrapped error", Approximate: true, Labels: value.Possibly(c.Labels(err))}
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

func packageOf(t *value.Type) string {
	if t.Name == "" && t.Elem != nil {
		return t.Elem.Package
	}
	return t.Package
}

// causes returns what an error wraps, unless it has a method of that name by which it answers for itself, or only external code can tell.
func (c call) causes(err value.Value, method string, depth int) (causes []value.Value, known bool) {
	boxed, ok := err.(*value.Interface)
	if !ok {
		return nil, true
	}
	if pointer, ok := boxed.Value.(value.Pointer); ok && depth <= maxUnwrap {
		if content, ok := c.Load(pointer.Address).(*value.Struct); ok {
			if inner, ok := content.Get(errorWraps).(*value.Hidden); ok {
				return inner.Values, true
			}
		}
	}
	switch {
	case depth > maxUnwrap || boxed.Type.Has(method):
		if c.MethodMatters(boxed.Type, method) {
			c.Lose(c.At, "the error's own "+method+" method is not followed from here")
		}
		return nil, false
	case !boxed.Type.Has("Unwrap"):
		return nil, true
	case c.Func(ir.BinderKey(boxed.Type.Named(), "Unwrap")) == nil:
		return nil, false
	}
	inner := c.Apply(c.Method(boxed, ir.NewCallee("", "", "Unwrap"), c.At), 1)
	if list, several := inner.(value.Slice); several {
		return c.operands(list)
	}
	return []value.Value{inner}, true
}

// is returns the decision that errors.Is(err, target).
func (c call) is(err, target value.Value, depth int) value.Decision {
	return c.Decide(err, func(err value.Value) value.Decision {
		u, unknown := err.(*value.Unknown)
		switch {
		case unknown && value.Same(u, target):
			return value.Always
		case unknown && u.Variable != "":
			return c.isSentinel(u, target)
		case unknown:
			return c.Both(c.IsZero(err).Not(), c.Ask(token.CASE, err, target))
		}
		differs := c.Equal(err, target).Not()
		causes, known := c.causes(err, "Is", depth)
		if !known {
			differs = c.Both(differs, c.NewDecision(true))
		}
		for _, cause := range causes {
			differs = c.Both(differs, c.Both(c.IsZero(cause).Not(), c.is(cause, target, depth+1)).Not())
		}
		return differs.Not()
	})
}

// isSentinel compares an error that external code keeps in a variable. One of another package may be the same under another name.
func (c call) isSentinel(u *value.Unknown, target value.Value) value.Decision {
	if other, ok := target.(*value.Unknown); ok && other.Variable != "" {
		if strings.TrimSuffix(u.Variable, path.Ext(u.Variable)) == strings.TrimSuffix(other.Variable, path.Ext(other.Variable)) {
			return value.Never
		}
		return c.NewDecision(true)
	}
	return c.Equal(u, target)
}
