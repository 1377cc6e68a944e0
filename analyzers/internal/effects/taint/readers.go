package taint

import (
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// sourceOf returns an argument, or the text that it reads if it is a reader, a scanner or a decoder.
func (c call) sourceOf(i int) value.Value {
	source := c.arg(i)
	for {
		if boxed, ok := source.(*value.Interface); ok {
			source = boxed.Value
		}
		u, ok := source.(*value.Unknown)
		if !ok || c.Holds(u) || u.Source == nil || len(u.Source.Args) == 0 || !readsFirst(u.Source.Callee.Name) {
			return source
		}
		source = c.Resolve(u.Source.Args[0])
	}
}

func readsFirst(constructor string) bool {
	return strings.HasPrefix(constructor, "NewReader") || constructor == "NewScanner" || constructor == "NewDecoder"
}

// filled returns the unknowns that the call has left where an argument points.
func (c call) filled(i int) (unknowns []*value.Unknown) {
	c.Walk(c.arg(i), func(v value.Value) bool {
		if u, ok := v.(*value.Unknown); ok && u.Source != nil && u.Source.Callee == c.callee {
			unknowns = append(unknowns, u)
		}
		return true
	})
	return unknowns
}

// fills labels what the call writes through an argument.
func (c call) fills(i int, labels []*value.Label) {
	if i < 1 || labels == nil {
		return
	}
	for _, u := range c.filled(i) {
		u.Labels = value.Union(u.Labels, labels)
	}
}

// looksUp is for the row of a query. If that was given an agent's text as a parameter, it may be asking whether the text is a known name.
func (c call) looksUp() {
	row, ok := c.arg(0).(*value.Unknown)
	if !ok || row.Source == nil || len(row.Source.Args) == 0 {
		return
	}
	parameters := row.Source.Args[len(row.Source.Args)-1]
	c.unjudged(parameters)
	for _, u := range c.filled(1) {
		c.verdicts[u] = c.strandsIn(parameters)
	}
}
