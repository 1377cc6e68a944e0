package view

import (
	"iter"
	"reflect"
	"slices"
)

// MaxDepth is how deeply sections and tree nodes may nest.
const MaxDepth = 200

// CodeTooDeep is the code of a result that nests deeper.
const CodeTooDeep = "core.result.toodeep"

// Result reads what a handler returned the way its author meant it. At most
// one of the results is set: a view with no pointers left in it, or an error,
// whichever position that was returned in.
func Result(v View, err error) (View, *Error) {
	if e := AsError(err); e != nil {
		return nil, e
	}
	v = plain(v)
	if e, ok := v.(*Error); ok {
		return nil, e
	}
	if exceeds(v, MaxDepth) {
		return nil, errTooDeep()
	}
	return rewrite(v, func(leaf View) View { return leaf }), nil
}

// Walk yields v and then the view of every section within it, depth first.
func Walk(v View) iter.Seq[View] {
	return func(yield func(View) bool) { walk(v, yield) }
}

func walk(v View, yield func(View) bool) bool {
	if v = plain(v); v == nil {
		return true
	}
	page, _ := v.(Sections)
	return yield(v) && !slices.ContainsFunc(page.Items, func(s Section) bool { return !walk(s.View, yield) })
}

// plain returns the value that v stands for, and nil for a nil pointer.
func plain(v View) View {
	if value := reflect.ValueOf(v); v == nil || value.Kind() == reflect.Pointer && value.IsNil() {
		return nil
	}
	return v.plain()
}

// rewrite returns a copy of v with change applied to each view, innermost first.
func rewrite(v View, change func(View) View) View {
	v = plain(v)
	if page, ok := v.(Sections); ok {
		v = Sections{Items: mapped(page.Items, func(s Section) Section {
			s.View = rewrite(s.View, change)
			return s
		})}
	}
	return change(v)
}

func errTooDeep() *Error {
	return Errorf(CodeTooDeep, "the result nests more than %d levels deep, or contains itself", MaxDepth)
}

func exceeds(v View, depth int) bool {
	switch v := plain(v).(type) {
	case Sections:
		return slices.ContainsFunc(v.Items, func(s Section) bool { return depth == 0 || exceeds(s.View, depth-1) })
	case Tree:
		return nodesExceed(v.Roots, depth)
	}
	return false
}

func nodesExceed(nodes []Node, depth int) bool {
	return slices.ContainsFunc(nodes, func(n Node) bool { return depth == 0 || nodesExceed(n.Children, depth-1) })
}

func mapped[T, U any](items []T, change func(T) U) []U {
	if items == nil {
		return nil
	}
	changed := make([]U, len(items))
	for i, item := range items {
		changed[i] = change(item)
	}
	return changed
}
