package stdlib

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// writeThrough forgets the memory that the call may write, and returns what stands in for it.
func (c call) writeThrough(like *value.Unknown) (written []*value.Unknown) {
	for _, arg := range c.writable() {
		if u, ok := unboxed(arg).(*value.Unknown); ok {
			c.Edit(u).Spelled = nil
			written = append(append(written, u), u.Feeds...)
		}
		for _, target := range c.targets(arg) {
			written = append(written, c.Havoc(target, like)...)
		}
	}
	for _, u := range written {
		if c.Callee != nil && strings.HasPrefix(c.Callee.Package, "container/") {
			// What is taken out again may be the dry-run flag.
			c.Edit(u).Labels = value.Union(u.Labels, value.OfKind(like.Labels, value.DryRun))
		}
		if labels := value.Union(u.Labels, like.Labels); c.Callee != nil && carriesText(c.Callee) {
			c.Edit(u).Labels = slices.DeleteFunc(slices.Clone(labels), func(l *value.Label) bool {
				return l.Kind >= value.Home && !slices.Contains(u.Labels, l)
			})
		}
	}
	return written
}

// writable returns the arguments that the call may write through.
func (c call) writable() []value.Value {
	switch writes := writesOf(c.Callee); {
	case writes == writesAny:
		return c.Args
	case writes == writesFirst && len(c.Args) > 0:
		return c.Args[:1]
	case writes == writesSecond && len(c.Args) > 1:
		return c.Args[1:2]
	case writes == writesOutput:
		command := c.Deref(c.arg(0), c.At)
		return []value.Value{c.Field(command, "Stdout"), c.Field(command, "Stderr")}
	}
	return nil
}

// targets spares, in a handler, the elements of a list of words or options, which are for the callee to read.
func (c call) targets(arg value.Value) []value.Value {
	if s, isSlice := arg.(value.Slice); isSlice && !c.Exact {
		elems := c.Elems(s)
		if slices.ContainsFunc(elems, func(v value.Value) bool { _, isNumber := value.AsInt(v); return !isNumber }) {
			return elems
		}
	}
	return []value.Value{arg}
}

func unboxed(v value.Value) value.Value {
	if boxed, ok := v.(*value.Interface); ok {
		return boxed.Value
	}
	return v
}
