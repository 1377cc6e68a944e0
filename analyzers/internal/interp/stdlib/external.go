package stdlib

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// External implements interp.Library. It assumes the least of a call: that it may
// write through its arguments, and call or keep the code among them.
func (l *Library) External(external *interp.Call) value.Value {
	c := call{external, l}
	if c.Callee != nil && NeverReturns(c.Callee) {
		return c.Stop(c.At, "it ends the process")
	}
	result := c.resultOfArguments()
	if c.Callee != nil && l.ReadsOnly != nil && l.ReadsOnly(c.Callee.Package) {
		return interp.Results(c.Results, func() value.Value { return result.Derive() })
	}
	c.runHeld(result)
	if c.decode(result) {
		return result
	}
	if c.parsesFlags() {
		if c.setFlags(result); c.definesFlag() {
			return c.newFlag(result)
		}
	}
	first := result.Derive()
	first.Labels = value.Union(first.Labels, c.carried())
	if written := c.writeThrough(first); writtenBy(c.Callee) == writesFirst || slices.ContainsFunc(c.Args, isBuffer) {
		// The text went into what was written, and the result is a count, an error or a new writer.
		first = result.Derive()
		first.Feeds = written
	}
	c.callBack(result)
	count := 0
	return interp.Results(c.Results, func() value.Value {
		next := first
		if count++; count > 1 {
			next = result.Derive()
		}
		if count == c.Results && c.Fallible && c.Callee != nil && !ir.IsStandard(c.Callee.Package) && !c.Follows(c.Callee.Package) && next.Source != nil {
			// Whatever a library is told, its call can succeed and can fail.
			next.Approximate = false
		}
		return next
	})
}

// resultOfArguments is result, with what any result takes on from the arguments.
func (c call) resultOfArguments() *value.Unknown {
	result, all := c.result(), value.Tuple(c.Args)
	result.Labels, result.Holds = value.Through(c.Labels(all), value.Anything), c.CodeIn(all)
	if c.Callee != nil && readsContent(c.Callee) {
		result.Labels = value.Except(result.Labels, value.Paths)
	}
	// What a function that would have been evaluated makes of an approximation is one too, and so is all that reflection gives.
	result.Approximate = result.Approximate || value.Through(result.Labels, value.Steering) != nil ||
		c.Callee != nil && (c.Callee.Package == "reflect" || modelOf(c.Callee) != nil && slices.ContainsFunc(c.Args, value.IsApproximate))
	return result
}

// result returns a new unknown that the call gives.
func (c call) result() *value.Unknown {
	if c.Callee == nil {
		return c.Opaque(c.arg(0)).Derive()
	}
	u := &value.Unknown{Origin: c.At, Source: &value.Source{Callee: c.Callee, Args: c.Args}}
	u.Why = "it comes from " + c.Callee.String() + ", which is not evaluated"
	// Neither a method of an interface that holds an unknown, nor a function that would have been evaluated, is to blame.
	if receiver, ok := c.arg(0).(*value.Unknown); ok && c.Callee.Type != "" && (c.Follows(c.Callee.Package) || receiver.Approximate && receiver.Source == nil) && receiver.Why != "" {
		u.Origin, u.Why, u.Approximate = receiver.Origin, receiver.Why, receiver.Approximate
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
	if c.Callee == nil {
		return nil
	} else if !carriesText(c.Callee) {
		return c.reshaped()
	}
	var labels []*value.Label
	for _, arg := range c.Args {
		if isStructuredEncoding(c.Callee) {
			labels = value.Union(labels, c.shown(arg, nil, encoding))
		} else {
			labels = value.Union(labels, c.Labels(arg))
		}
	}
	return labels
}

// reshaped returns the labels that are left on a text when the call has trimmed, cut or rendered it.
func (c call) reshaped() []*value.Label {
	switch name, onText := c.Callee.Name, c.Callee.Type == "" && (c.Callee.Package == "strings" || c.Callee.Package == "bytes"); {
	case onText && startsWithAny(name, "Trim") && c.Confidential(c.arg(1)):
		return value.Through(c.Labels(c.arg(0)), value.Parts)
	case onText && startsWithAny(name, "Trim"):
		return value.Through(c.Labels(c.arg(0)), value.Parts|value.Confidential)
	case onText && startsWithAny(name, "To"):
		return value.Through(c.Labels(c.arg(0)), value.Confidential)
	case onText && startsWithAny(name, "Cut", "Split", "Fields", "Lines"):
		return c.SecretsWithin(c.arg(0))
	case onText && name == "Map":
		return c.SecretsWithin(c.arg(1))
	case executesTemplate(c.Callee), c.Callee.Type == "" && startsWithAny(name, "Marshal") && len(c.Args) == 1:
		// A template's text, or the tags of a library's format, may leave a field out.
		return value.Possibly(value.Through(c.Labels(c.Args[len(c.Args)-1]), value.Confidential))
	}
	return nil
}
