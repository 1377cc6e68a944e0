package stdlib

import (
	"go/token"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// Unread implements interp.Library. It assumes the least of a call: that it may
// write through its arguments and call the functions among them.
func (l *Library) Unread(unread *interp.Call) value.Value {
	c := call{unread, l}
	if c.Callee != nil && NeverReturns(c.Callee) {
		return c.Stop(c.At, "it ends the process")
	}
	result := c.result()
	for _, arg := range c.Args {
		result.Labels = value.Union(result.Labels, value.Sticky(c.Labels(arg)))
		result.Lossy = result.Lossy || value.IsLossy(arg) && c.Callee != nil && modelOf(c.Callee) != nil
	}
	result.Lossy = result.Lossy || value.Find(result.Labels, value.DryRun) != nil
	if c.decode(result) {
		return result
	}
	first := result.Derive()
	first.Labels = value.Union(first.Labels, c.carried())
	written := c.writeThrough(first)
	if writesOf(c.Callee) == writesFirst {
		// The text went into what was written, and the result is a count, an error or a new writer.
		first = result.Derive()
		first.Feeds = written
	}
	c.callBack(result)
	count := 0
	return interp.Results(c.Results, func() value.Value {
		if count++; count == 1 {
			return first
		}
		return result.Derive()
	})
}

// result returns a new unknown that the call gives.
func (c call) result() *value.Unknown {
	if c.Callee == nil {
		return c.Opaque(c.arg(0)).Derive()
	}
	u := &value.Unknown{Origin: c.At, Source: &value.Source{Callee: c.Callee, Args: c.Args}}
	u.Why = "it comes from " + Name(c.Callee) + ", which is not evaluated"
	// Neither a method of an interface that holds an unknown, nor a function that would have been evaluated, is to blame.
	if receiver, ok := c.arg(0).(*value.Unknown); ok && c.Callee.Type != "" && c.Follows(c.Callee.Package) && receiver.Why != "" {
		u.Origin, u.Why, u.Lossy = receiver.Origin, receiver.Why, receiver.Lossy
	}
	if modelOf(c.Callee) != nil {
		for _, arg := range c.Args {
			if cause := c.Cause(arg); cause != nil && cause.Why != "" {
				u.Origin, u.Why = cause.Origin, cause.Why
				break
			}
		}
	}
	return u
}

// carried returns the labels of the text that the call passes on.
func (c call) carried() []*value.Label {
	if c.Callee != nil && c.Callee.Package == "strings" && startsWithAny(c.Callee.Name, "Trim") && !carriesText(c.Callee) {
		// A part of an input is still the request's, though a part of a secret is no secret.
		return value.OfKind(c.Labels(c.arg(0)), value.Input)
	}
	if c.Callee == nil || !carriesText(c.Callee) {
		return nil
	}
	var labels []*value.Label
	for _, arg := range c.Args {
		if isStructuredEncoding(c.Callee) {
			labels = value.Union(labels, c.encoded(arg))
		} else {
			labels = value.Union(labels, c.Labels(arg))
		}
	}
	return labels
}

// encoded returns the labels of the parts of v that an encoding such as JSON writes.
// A struct does not know its type, so a field goes by its name unless the type around it hides none.
func (c call) encoded(v value.Value) (labels []*value.Label) {
	entered := map[value.Value]bool{}
	var walk func(v value.Value, everyField bool)
	walk = func(v value.Value, everyField bool) {
		c.Walk(v, func(v value.Value) bool {
			switch v := v.(type) {
			case *value.Unknown:
				labels = value.Union(labels, v.Labels)
			case *value.Interface:
				if !entered[v] && !slices.Contains(v.Type.Methods, "MarshalJSON") && !slices.Contains(v.Type.Methods, "MarshalText") {
					entered[v] = true
					walk(v.Value, v.Type.Encodes)
				}
			case *value.Struct:
				if entered[v] {
					break
				}
				entered[v] = true
				for _, f := range v.Fields {
					if token.IsExported(f.Name) && (everyField || !c.Unencoded(f.Name)) {
						walk(f.Value, everyField)
					}
				}
			default:
				return true
			}
			return false
		})
	}
	walk(v, false)
	return labels
}

// callBack calls each function among the arguments, any number of times.
func (c call) callBack(like *value.Unknown) {
	for _, arg := range c.Args {
		candidates := []value.Value{arg}
		if s, variadic := arg.(value.Slice); variadic {
			candidates = c.Elems(s)
		}
		for _, candidate := range candidates {
			fn, ok := unboxed(candidate).(*value.Func)
			if !ok || fn.Code == nil {
				continue
			}
			c.Repeat(func() {
				// While a plugin is declared, a function that is handed over may be a handler, for later.
				// A callee that is also handed the dry-run flag may not call it in a dry run.
				c.Assume(c.NewDecision(c.Exact || value.Find(like.Labels, value.DryRun) != nil))
				c.Apply(fn, fn.Code.Results, interp.Unknowns(fn.Code.Params-len(fn.Bound), like)...)
			})
		}
	}
}
