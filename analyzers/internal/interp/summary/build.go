package summary

import (
	"go/token"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// What a loop adds to a function's cost, where a branch adds 1.
const loopCost = 4

type builder struct {
	followed map[string]bool
	structs  map[string]declaredStruct
	parts    map[*ir.Type]*node
	*Graph
	calls map[*ir.Callee]*target
	// pending holds, for each dynamic node, what finds its candidates once all are known.
	pending []func()
}

// target is what a callee's name stands for: followed code, or a call that is classified.
type target struct {
	code *ir.Func
	Call
}

func (b *builder) newNode(code *ir.Func) *node {
	b.all = append(b.all, &node{code: code})
	return b.all[len(b.all)-1]
}

func (b *builder) nodeOf(code *ir.Func) *node {
	if b.nodes[code] == nil {
		b.nodes[code] = b.newNode(code)
	}
	return b.nodes[code]
}

func (b *builder) targetOf(callee *ir.Callee) *target {
	if b.calls[callee] == nil {
		t, modelled := &target{code: b.funcs[callee.Key]}, false
		if t.Call, modelled = b.classifier.Call(callee, t.code != nil); modelled {
			t.code = nil
		}
		b.calls[callee] = t
	}
	return b.calls[callee]
}

func (b *builder) addPackage(pkg *ir.Package) {
	for _, step := range pkg.Init {
		s := b.scanOf(step.Code, step.Sets)
		s.onlyAsserts = slices.Equal(step.Sets, []string{pkg.Path + "._"}) && !hasCall(step.Code)
		s.visit(step.Code.Body)
	}
	for _, code := range pkg.Funcs {
		b.scanOf(code, nil).visit(code.Body)
		if receiver, method, isBinder := ir.CutBinderKey(code.Key); isBinder {
			name := strings.TrimPrefix(receiver, pkg.Path+".") + "." + method
			b.methods[method] = append(b.methods[method], candidate{node: b.nodeOf(code), name: name, receiver: receiver})
		}
	}
}

func (b *builder) scanOf(code *ir.Func, sets []string) *scan {
	return &scan{builder: b, node: b.nodeOf(code), types: code.Package().Types, memory: ownMemoryOf(code, sets)}
}

func (b *builder) dynamicNode(key string, candidates func() []candidate) *node {
	if b.dynamic[key] == nil {
		n := b.newNode(nil)
		b.dynamic[key], b.pending = n, append(b.pending, func() {
			for _, c := range candidates() {
				n.callees = append(n.callees, c.node)
			}
		})
	}
	return b.dynamic[key]
}

func (b *builder) resolveDynamic() {
	for _, resolve := range b.pending {
		resolve()
	}
}

// scan reads the body of one function into its node.
type scan struct {
	*builder
	*node
	types  []ir.Type
	memory *ownMemory
	// outer is that of the function around a closure, and made the expression there that makes it.
	outer *scan
	made  *ir.Node
	// onlyAsserts says that the code is a declaration such as var _ Store = (*Mock)(nil).
	onlyAsserts bool
}

func (s *scan) visit(n *ir.Node) {
	kids := n.Kids
	switch n.Op {
	case ir.If, ir.Logical, ir.Clause:
		s.cost++
	case ir.Loop, ir.Range:
		s.addLoop(n)
	case ir.Binary:
		s.noteTest(n)
	case ir.Call:
		s.noteTest(n)
		kids = s.addCall(n)
	case ir.FuncRef, ir.Invoke, ir.Closure:
		s.addFunction(n, nil)
	case ir.Box:
		s.addCallbacks(n)
	case ir.Load:
		for kids[0].Op == ir.FieldAddr {
			s.Traits, kids = s.Traits|s.classifier.Field(kids[0].Text), kids[0].Kids
		}
	case ir.FieldAddr:
		s.Traits |= s.classifier.Field(n.Text)
		if !token.IsExported(n.Text) {
			s.assigned[n.Text] = true
		}
	case ir.Field, ir.Keyed:
		s.Traits |= s.classifier.Field(n.Text)
	case ir.Global, ir.GlobalAddr:
		s.Traits, s.variables = s.Traits|s.classifier.Variable(n.Text), append(s.variables, n.Text)
	case ir.Assign:
		s.writesUnless(every(n.Kids[:len(n.Kids)/2], s.memory.holdsTarget))
		for i, target := range n.Kids[:len(n.Kids)/2] {
			s.replaces = s.replaces || mayReplaceStruct(target, n.Kids[len(n.Kids)/2+i])
		}
	case ir.Builtin:
		s.noteTest(n)
		s.addBuiltin(n)
	case ir.Go, ir.Send, ir.Receive, ir.Select:
		s.Traits |= Waits
	}
	for _, kid := range kids {
		s.visit(kid)
	}
}

func (s *scan) writesUnless(own bool) {
	if !own {
		s.Traits |= Writes
	}
}

func (s *scan) addLoop(n *ir.Node) {
	s.cost += loopCost
	s.addDynamic(n.Types...)
	if s.types[n.Type].Kind == ir.KindChan {
		s.Traits |= Waits
	}
}

func (s *scan) addBuiltin(n *ir.Node) {
	switch n.Text {
	case "copy", "delete", "clear":
		s.writesUnless(len(n.Kids) > 0 && s.memory.holds(n.Kids[0]))
	case "append":
		s.writesUnless(len(n.Kids) == 0 || s.memory.appendsPastEnd(n.Kids[0]))
	case "close":
		s.Traits |= Waits
	case "panic", "recover":
		s.Traits |= Panics
	case "print", "println":
		s.Traits |= s.OfExternal(ir.NewCallee("builtin", "", n.Text)).Traits
	}
}

// addCall returns the nodes that are still to be visited.
func (s *scan) addCall(n *ir.Node) []*ir.Node {
	if n.Type != 0 {
		s.addValue(n.Kids[0], n.Type)
		if n.Callee != nil && !s.followed[n.Callee.Package] {
			s.Traits |= s.OfExternal(n.Callee).Traits
		}
		return n.Kids
	}
	args := n.Kids[1:]
	if fn := n.Kids[0]; fn.Op != ir.Closure {
		args = slices.Concat(fn.Kids, args)
	}
	if !s.addFunction(n.Kids[0], args) {
		// It may call the functions that it is handed.
		for i, signature := range n.Types {
			if signature != 0 {
				s.addValue(n.Kids[1+i], signature)
			}
		}
	}
	return args
}

// addValue adds what a function value can be.
func (s *scan) addValue(fn *ir.Node, signature ir.TypeID) {
	if fn.Op == ir.FuncRef || fn.Op == ir.Invoke {
		return // to mention it is to run it
	}
	closures, known := s.closuresIn(fn)
	if !known {
		s.addDynamic(signature)
	}
	for _, code := range closures {
		s.callees, s.direct = append(s.callees, s.nodeOf(code)), append(s.direct, s.nodeOf(code))
	}
}

func (s *scan) addDynamic(signatures ...ir.TypeID) {
	for _, id := range signatures {
		signature := &s.types[id]
		called := s.dynamicNode(signature.Name, func() []candidate { return s.withSignature(signature) })
		called.anyValue, s.callees = true, append(s.callees, called)
	}
}

// addFunction adds a function that is called with args, or that is used as a value. It reports whether that is followed code.
func (s *scan) addFunction(fn *ir.Node, args []*ir.Node) (followed bool) {
	reached, name := s.reachedBy(fn, args)
	s.callees = append(s.callees, reached)
	if fn.Op == ir.FuncRef && reached.code != nil {
		for _, typeArg := range fn.Types {
			s.callees = append(s.callees, s.partsOf(s.types, &s.types[typeArg]))
		}
	}
	if fn.Type != 0 {
		s.values = append(s.values, candidate{node: reached, name: name, signature: &s.types[fn.Type]})
	}
	if reached.code != nil {
		s.direct = append(s.direct, reached)
	}
	return reached.code != nil
}

func (s *scan) reachedBy(fn *ir.Node, args []*ir.Node) (reached *node, name string) {
	if fn.Op == ir.Closure {
		inner := s.scanOf(fn.Func, nil)
		inner.outer, inner.made = s, fn
		inner.visit(fn.Func.Body)
		return s.nodeOf(fn.Func), fn.Func.Name()
	}
	t := s.targetOf(fn.Callee)
	if t.code != nil {
		s.nodeOf(t.code).Traits |= t.Traits
		return s.nodeOf(t.code), t.code.Name()
	}
	reached = s.newNode(nil)
	switch lent := s.memory.isLent(t.Written, args); {
	case lent:
		reached.Traits = t.Traits | Writes
	case !t.ToWriter:
		reached.Traits = t.Traits
	}
	if fn.Op == ir.Invoke && len(fn.Types) > 0 {
		method, iface := fn.Callee.Name, &s.types[fn.Types[0]]
		reached.callees = []*node{s.dynamicNode(method+" "+iface.Name, func() []candidate { return s.implementing(method, iface.Methods) })}
	}
	return reached, fn.Callee.String()
}
