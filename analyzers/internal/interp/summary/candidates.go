package summary

import (
	"maps"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// candidate is a function that a dynamic call may reach.
type candidate struct {
	*node
	name string
	// signature is that of a function value, and receiver the key of a method's type.
	signature *ir.Type
	receiver  string
}

// Candidate is a function that matters, and that a dynamic call may reach.
type Candidate struct {
	Name string
	// Code is nil for a function that is not followed.
	Code *ir.Func
}

// Callbacks are the methods that external code looks for in a value of any type.
var Callbacks = append([]string{"Unwrap", "Is", "As", "Close", "Flush", "Read", "Write", "WriteString", "WriteTo", "ReadFrom", "Scan", "Value", "RoundTrip"}, Formatting...)

// Functions returns the candidates for a function value.
func (g *Graph) Functions(signature *ir.Type) []Candidate {
	return mattering(g.withSignature(signature))
}

// Methods returns the candidates for one method of an interface that has these methods.
func (g *Graph) Methods(name string, methods []string) []Candidate {
	return mattering(g.implementing(name, methods))
}

// Binders returns the binder of one method of an interface for each type that has all of these, whether or not it matters.
// A type that has the method from an interface which it embeds gives way to the types that this can hold.
// A stand-in for tests that the program never uses is left out.
func (g *Graph) Binders(name string, methods []string) (binders []*ir.Func) {
	seen := map[*ir.Func]bool{}
	for interfaces := [][]string{methods}; len(interfaces) > 0; interfaces = interfaces[1:] {
		for _, c := range g.implementing(name, interfaces[0]) {
			if seen[c.code] || g.isIdleDouble(c.receiver) {
				continue
			}
			seen[c.code] = true
			if embedded := promotedFrom(c.code); embedded != nil {
				interfaces = append(interfaces, embedded.Methods)
			} else {
				binders = append(binders, c.code)
			}
		}
	}
	return binders
}

// promotedFrom returns the interface whose method a binder gives, or nil.
func promotedFrom(binder *ir.Func) (embedded *ir.Type) {
	binder.Body.Walk(func(n *ir.Node) {
		if n.Op == ir.Invoke && len(n.Types) > 0 {
			embedded = &binder.Package().Types[n.Types[0]]
		}
	})
	return embedded
}

func (g *Graph) withSignature(signature *ir.Type) (all []candidate) {
	for _, c := range g.values {
		if c.signature.SameSignature(signature) {
			all = append(all, c)
		}
	}
	return all
}

func (g *Graph) implementing(name string, methods []string) (all []candidate) {
	for _, c := range g.methods[name] {
		if !slices.ContainsFunc(methods, func(method string) bool { return g.funcs[ir.BinderKey(c.receiver, method)] == nil }) {
			all = append(all, c)
		}
	}
	return all
}

func mattering(all []candidate) (some []Candidate) {
	for _, c := range all {
		if c.Matters() {
			some = append(some, Candidate{c.name, c.code})
		}
	}
	return some
}

// Candidates spells out, in order, all that the answers of Functions and Methods depend on, besides which functions there are.
func (g *Graph) Candidates() (all []string) {
	all = slices.Clone(g.boxedDoubles)
	for _, c := range g.values {
		if c.Matters() {
			all = append(all, c.name+" "+c.signature.Name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(g.methods)) {
		for _, c := range g.methods[name] {
			if c.Matters() {
				all = append(all, c.receiver+" "+name)
			}
		}
	}
	return all
}
