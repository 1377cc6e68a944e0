package summary

import (
	"regexp"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// double matches the key of a type that is named as a stand-in for tests.
var double = regexp.MustCompile(`(\.([Mm]ock|[Ff]ake|[Ss]tub)([A-Z]\w*)?|(Mock|Fake|Stub))$`)

// isIdleDouble reports whether a type is such a stand-in, and no code puts it in an interface.
func (g *Graph) isIdleDouble(receiver string) bool {
	return double.MatchString(receiver) && !slices.Contains(g.boxedDoubles, receiver)
}

func (s *scan) noteDouble(t *ir.Type) {
	if key := t.Package + "." + t.Name; !s.onlyAsserts && double.MatchString(key) {
		s.boxedDoubles = append(s.boxedDoubles, key)
	}
}

func hasCall(code *ir.Func) (found bool) {
	code.Body.Walk(func(n *ir.Node) { found = found || n.Op == ir.Call })
	return found
}
