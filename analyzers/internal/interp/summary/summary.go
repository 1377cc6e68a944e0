// Package summary says of each function, without interpreting it, what it may do.
//
// A summary covers everything that the function can reach in the call graph. A function value may be
// any function of its signature that is used as a value, and a method of an interface that of any type
// which has all the interface's methods. A function is also taken to run the code that it only mentions,
// since external code may be handed that. So a summary may claim too much, and never too little.
//
// The interpreter asks for summaries to leave out what cannot matter, and to tell whether a callee that it lost could.
package summary

import (
	"go/token"
	"maps"
	"slices"
	"sync"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Traits is a set of things that a function may do.
type Traits uint8

const (
	// Acts is an external call that may change something, or whose arguments a rule looks at.
	Acts Traits = 1 << iota
	// Observed is anything else that a rule has to hear of, such as the read of an input.
	Observed
	// Writes is a store to memory that the function did not make.
	Writes
	// Waits is a use of goroutines, channels or locks.
	Waits
	// Panics is a call of panic or recover.
	Panics
)

// Summary is what one function may do.
type Summary struct {
	Traits Traits
	// Costly says that a call goes through enough branches and loops to be worth a shortcut.
	Costly bool
}

// Matters reports whether a rule could have something to say about a call.
func (s Summary) Matters() bool { return s.Traits&(Acts|Observed) != 0 }

// Classifier knows the code that is not followed, and what the rules watch for.
type Classifier interface {
	// Call returns what a call does. The body of a function that is modelled does not count.
	Call(callee *ir.Callee, followed bool) (call Call, modelled bool)
	// Field returns the traits of using a struct field of that name.
	Field(name string) Traits
	// Variable returns the traits of using a package variable.
	Variable(key string) Traits
}

// Call is what a function that is not followed does.
type Call struct {
	Traits Traits
	// Written has a bit for each argument that it may write through, the receiver first.
	Written uint64
	// ToWriter says that all it does is write to its first argument.
	ToWriter bool
}

// Graph holds the summaries of a program. It is safe for concurrent use.
type Graph struct {
	classifier Classifier
	funcs      map[string]*ir.Func
	nodes      map[*ir.Func]*node
	all        []*node
	// values lists the functions that are used as values, and methods the binders of each method, by its name.
	values  []candidate
	methods map[string][]candidate
	// dynamic holds a node for each signature and interface method that is called.
	dynamic map[string]*node
	// reaches holds the answers of Reach.
	reaches sync.Map
	// assigned holds the names of the unexported fields whose address is taken for more than to read them.
	assigned map[string]bool
	// boxedDoubles lists the stand-ins for tests that the program itself puts in an interface.
	boxedDoubles []string
	// tested holds the answers of IsTested.
	tested map[*ir.Node]bool
}

// node is a function, or the set of those that one dynamic call may reach.
type node struct {
	Summary
	code *ir.Func
	// cost grows with the branches and loops that a call goes through.
	cost int
	// callees are all that it may lead to, and direct those that it calls by name.
	callees, direct []*node
	variables       []string
	costed          bool
	// anyValue marks the node of a function value that may be any of its signature.
	anyValue bool
	// replaces is that of Reach, for its own code.
	replaces bool
}

// New summarises every function of the packages. funcs holds the declared ones by key.
func New(packages []*ir.Package, funcs map[string]*ir.Func, classifier Classifier) *Graph {
	g := &Graph{
		classifier: classifier, funcs: funcs, nodes: map[*ir.Func]*node{}, methods: map[string][]candidate{},
		dynamic: map[string]*node{}, assigned: map[string]bool{}, tested: map[*ir.Node]bool{},
	}
	b := &builder{Graph: g, followed: map[string]bool{}, structs: declaredStructs(packages), parts: map[*ir.Type]*node{}, calls: map[*ir.Callee]*target{}}
	for _, pkg := range packages {
		b.followed[pkg.Path] = true
	}
	for _, pkg := range packages {
		b.addPackage(pkg)
	}
	b.resolveDynamic()
	propagate(g.all)
	for _, n := range g.all {
		n.addCosts()
	}
	return g
}

// Of returns the summary of a function.
func (g *Graph) Of(code *ir.Func) Summary { return g.nodes[code].Summary }

// IsAssigned reports whether any code may change a field of that name, once its struct is made. External code can change any that is exported.
func (g *Graph) IsAssigned(field string) bool { return token.IsExported(field) || g.assigned[field] }

// Assigned returns, in order, the fields of which that is so.
func (g *Graph) Assigned() []string { return slices.Sorted(maps.Keys(g.assigned)) }

// OfExternal returns the summary of a function that is not followed.
func (g *Graph) OfExternal(callee *ir.Callee) Summary {
	call, _ := g.classifier.Call(callee, false)
	return Summary{Traits: call.Traits}
}

func propagate(all []*node) {
	callers := map[*node][]*node{}
	for _, n := range all {
		for _, callee := range n.callees {
			callers[callee] = append(callers[callee], n)
		}
	}
	for queue := slices.Clone(all); len(queue) > 0; queue = queue[1:] {
		for _, caller := range callers[queue[0]] {
			if traits := caller.Traits | queue[0].Traits; traits != caller.Traits {
				caller.Traits, queue = traits, append(queue, caller)
			}
		}
	}
}

// minCost is that of the cheapest function that is Costly, and maxCost that of a recursive one.
const minCost, maxCost = 8, 1 << 20

func (n *node) addCosts() {
	if n.costed {
		return
	}
	cost := n.cost
	n.cost, n.costed = maxCost, true
	for _, callee := range n.direct {
		callee.addCosts()
		cost = min(cost+callee.cost, maxCost)
	}
	n.cost, n.Costly = cost, cost >= minCost
}

// Needed returns the steps of initialisation that can make a difference to root: those that do
// more than set their variables, and those whose variables some code that can run mentions.
func (g *Graph) Needed(root *ir.Package, packages []*ir.Package) map[*ir.Func]bool {
	var queue []*node
	setters := map[string]*node{}
	for _, pkg := range packages {
		for _, step := range pkg.Init {
			for _, key := range step.Sets {
				setters[key] = g.nodes[step.Code]
			}
			if step.Sets == nil || g.Of(step.Code).Traits != 0 {
				queue = append(queue, g.nodes[step.Code])
			}
		}
	}
	for _, code := range root.Funcs {
		queue = append(queue, g.nodes[code])
	}
	needed, seen := map[*ir.Func]bool{}, map[*node]bool{nil: true}
	for ; len(queue) > 0; queue = queue[1:] {
		if n := queue[0]; !seen[n] {
			seen[n], needed[n.code], queue = true, true, append(queue, n.callees...)
			for _, key := range n.variables {
				queue = append(queue, setters[key])
			}
		}
	}
	return needed
}
