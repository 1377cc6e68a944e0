package summary

import "github.com/rtakit/rta/analyzers/internal/program/ir"

// Ascent climbs from functions to those that lead to them, and comes to each only once in all its climbs.
//
// It does not pass from a function to the calls of a value of its signature: that value was made by code which
// mentions the function, and the ascent comes to that code. A call that starts from no function value needs no more.
type Ascent struct {
	graph   *Graph
	callers map[*node][]*node
	passed  map[*node]bool
}

// Ascent returns one that has not climbed yet.
func (g *Graph) Ascent() *Ascent {
	a := &Ascent{graph: g, callers: map[*node][]*node{}, passed: map[*node]bool{}}
	for _, n := range g.all {
		if n.anyValue {
			continue
		}
		for _, callee := range n.callees {
			a.callers[callee] = append(a.callers[callee], n)
		}
	}
	return a
}

// From returns code and the functions that lead to it, less those that it has returned before.
func (a *Ascent) From(code *ir.Func) (found []*ir.Func) {
	for queue := []*node{a.graph.nodes[code]}; len(queue) > 0; queue = queue[1:] {
		if n := queue[0]; !a.passed[n] {
			a.passed[n], queue = true, append(queue, a.callers[n]...)
			if n.code != nil {
				found = append(found, n.code)
			}
		}
	}
	return found
}
