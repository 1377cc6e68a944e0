package mcp

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// maxClimb bounds the calls that are gone back through from a place that builds a tool.
const maxClimb = 3

// census is what the code says of its tools before any of it is evaluated.
type census struct {
	places []place
	// starts lists the functions that make a server, and then those that register tools.
	starts []*ir.Func
	// mentions holds the uses of each function, by its key.
	mentions map[string][]mention
	// builders holds the sites of the calls and literals that build a tool, within wrappers too, and literals the package of each literal's type.
	builders map[*ir.Site]bool
	literals map[*ir.Site]string
	stdio    bool
	// structs lists the other literals of structs, and templates holds the converter of those that are one.
	structs   []literal
	templates map[*ir.Site]converter
}

type literal struct {
	*ir.Node
	in *ir.Func
}

// place is a call or a literal that builds a tool.
type place struct {
	site *ir.Site
	name *ir.Node
	// in is the declared function or the initialiser around it.
	in *ir.Func
}

// mention is a use of a function. call is nil if it is not called at once.
type mention struct {
	in   *ir.Func
	call *ir.Node
}

func takeCensus(packages []*ir.Package, counts func(*ir.Func) bool) *census {
	c := &census{mentions: map[string][]mention{}, builders: map[*ir.Site]bool{}, literals: map[*ir.Site]string{}, templates: map[*ir.Site]converter{}}
	var makers, registrars []*ir.Func
	for _, pkg := range packages {
		for _, f := range declaredIn(pkg) {
			if sdkpath.RoleOf(pkg.Path) != sdkpath.None || !counts(f) {
				continue
			}
			walk(f, func(n *ir.Node) {
				if c.note(f, n); makesServer(n.Callee) {
					makers = append(makers, f)
				} else if registersOne(n.Callee) || registersList(n.Callee) {
					registrars = append(registrars, f)
				}
			})
		}
	}
	c.starts = slices.Compact(append(makers, registrars...))
	for _, p := range c.places {
		c.builders[p.site] = true
	}
	for range maxClimb {
		c.places = c.atCallers()
	}
	c.places = c.atTemplates()
	return c
}

func declaredIn(pkg *ir.Package) []*ir.Func {
	var funcs []*ir.Func
	for _, step := range pkg.Init {
		funcs = append(funcs, step.Code)
	}
	return append(funcs, pkg.Funcs...)
}

// walk visits the nodes of a function and of its closures.
func walk(f *ir.Func, visit func(*ir.Node)) {
	f.Body.Walk(func(n *ir.Node) {
		if visit(n); n.Func != nil {
			walk(n.Func, visit)
		}
	})
}

func (c *census) note(in *ir.Func, n *ir.Node) {
	switch n.Op {
	case ir.FuncRef:
		c.stdio = c.stdio || servesStdio(n.Callee)
		c.mentions[n.Callee.Key] = append(c.mentions[n.Callee.Key], mention{in: in})
	case ir.Call:
		if fn := n.Kids[0]; fn.Op == ir.FuncRef && buildsTool(fn.Callee) {
			c.places = append(c.places, place{&n.Site, n.Kids[1], in})
		} else if fn.Op == ir.FuncRef {
			c.mentions[fn.Callee.Key] = append(c.mentions[fn.Callee.Key], mention{in, n})
		}
	case ir.Struct:
		t := in.Package().Types[n.Type]
		c.stdio = c.stdio || t.Name == "StdioTransport" || t.Name == "IOTransport"
		if i := slices.IndexFunc(n.Kids, func(field *ir.Node) bool { return field.Text == "Name" }); t.Name == "Tool" && i >= 0 {
			c.places, c.literals[&n.Site] = append(c.places, place{&n.Site, n.Kids[i].Kids[0], in}), t.Package
		} else {
			c.structs = append(c.structs, literal{n, in})
		}
	}
}

// atCallers returns the places, with the calls of a wrapper instead of the place within it that takes the name from them.
func (c *census) atCallers() (places []place) {
	for _, p := range c.places {
		if p.name.Op != ir.Local || int(p.name.Int) >= p.in.Params || !inBody(p.in, p.name) {
			places = append(places, p)
			continue
		}
		for _, m := range c.mentions[p.in.Key] {
			if m.call != nil {
				operands := slices.Concat(m.call.Kids[0].Kids, m.call.Kids[1:])
				places = append(places, place{&m.call.Site, operands[p.name.Int], m.in})
			}
		}
	}
	return places
}

// inBody reports whether a node is the function's own, and not a closure's.
func inBody(f *ir.Func, node *ir.Node) (found bool) {
	f.Body.Walk(func(n *ir.Node) { found = found || n == node })
	return found
}

func (c *census) callersOf(funcs []*ir.Func) (callers []*ir.Func) {
	for _, f := range funcs {
		for _, m := range c.mentions[f.Key] {
			if !slices.Contains(callers, m.in) {
				callers = append(callers, m.in)
			}
		}
	}
	return callers
}
