package mcp

import (
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// maxDepth bounds how far into two handlers a difference is looked for.
const maxDepth = 8

// likeness compares the handler of a tool that is registered again, as by another command, with its first.
type likeness struct {
	// then and now are the worlds of the two.
	then, now *value.World
	seen      map[value.Address]bool
	// otherCode says that they hold different functions, and others is that of the first tool.
	otherCode bool
	others    map[value.Address]value.Value
}

// absorbs reports whether a tool can stand for a second registration, which it can unless that has other code.
func (e *evaluation) absorbs(first, second *tool) bool {
	if !first.isSame(second) {
		return false
	}
	if first.serving != nil && first.serving.start != nil {
		return true
	}
	now := e.Save()
	e.State = first.registered
	l := likeness{then: e.Snapshot(), now: e.World, seen: map[value.Address]bool{}, others: first.others}
	e.State = now
	l.compare(first.handler, second.handler, maxDepth)
	return !l.otherCode
}

func (l *likeness) compare(a, b value.Value, depth int) {
	switch a := a.(type) {
	case *value.Func:
		if b, ok := b.(*value.Func); ok {
			l.funcs(a, b, depth)
		}
	case *value.Interface:
		if b, ok := b.(*value.Interface); ok && a.Type == b.Type {
			l.compare(a.Value, b.Value, depth)
		}
	case value.Pointer:
		if b, ok := b.(value.Pointer); ok && a.Within == nil && b.Within == nil {
			l.places(a.Address, b.Address, depth-1)
		}
	}
}

func (l *likeness) funcs(a, b *value.Func, depth int) {
	if a.Code != b.Code {
		l.otherCode = true
		return
	}
	for i := range min(len(a.Bound), len(b.Bound)) {
		l.compare(a.Bound[i], b.Bound[i], depth)
	}
	for i := range min(len(a.Captures), len(b.Captures)) {
		l.places(value.Address{Cell: a.Captures[i]}, value.Address{Cell: b.Captures[i]}, depth-1)
	}
}

func (l *likeness) places(a, b value.Address, depth int) {
	if depth < 0 || l.seen[a] {
		return
	}
	l.seen[a] = true
	first, second := l.then.Raw(a), l.now.Raw(b)
	if !value.Same(first, second) {
		l.others[a] = second
	}
	if whole, ok := first.(*value.Struct); ok {
		for _, field := range whole.Fields {
			l.places(a.Field(field.Name), b.Field(field.Name), depth-1)
		}
	}
	l.compare(first, second, depth)
}
