package effects

import (
	"path"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// mayBeShared is the cheap part of sharedAs: a whole variable of this call's own is not.
func (r *Run) mayBeShared(a value.Address) bool {
	return a.Within != nil || r.Inherited(a.Cell) || a.Path != "" && len(r.Written()) > 0
}

// sharedAs reports whether the next call can reach an address, and by which package variable, if by one.
func (r *Run) sharedAs(a value.Address) (variable string, shared bool) {
	switch {
	case a.Within != nil:
		return r.holderOf(a.Within)
	case r.Inherited(a.Cell):
		variable = r.owner(a.Cell)
		return variable, variable != ""
	}
	return r.leadsTo(r.writtenCells(), func(v value.Value) bool {
		pointer, ok := v.(value.Pointer)
		return ok && pointer.Within == nil && pointer.Cell == a.Cell
	})
}

// holderOf is sharedAs for what external code made, or a part of that.
func (r *Run) holderOf(object *value.Unknown) (variable string, shared bool) {
	for object.Variable == "" && object.Source != nil && isSetter(object.Source) {
		// A setter returns its receiver.
		receiver, ok := r.Resolve(object.Source.Args[0]).(*value.Unknown)
		if !ok {
			break
		}
		object = receiver
	}
	if object.Variable != "" {
		return path.Base(object.Variable), true
	}
	if object.Source == nil {
		return "", false
	}
	cells := r.writtenCells()
	for _, cell := range r.Globals() {
		if r.HasRead(cell) {
			cells = append(cells, cell)
		}
	}
	slices.Sort(cells)
	return r.leadsTo(cells, func(v value.Value) bool {
		u, ok := v.(*value.Unknown)
		return ok && u.Source == object.Source
	})
}

// writtenCells returns those that outlive the call, and that it has written.
func (r *Run) writtenCells() (cells []value.Cell) {
	for _, a := range r.Written() {
		cells = append(cells, a.Cell)
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

// leadsTo searches from some cells for a value that passes a test. It does not look into maps and lists, which keep one thing for each key or caller.
func (r *Run) leadsTo(cells []value.Cell, test func(value.Value) bool) (variable string, found bool) {
	for _, cell := range cells {
		if r.reaches(r.Cell(cell), test) {
			return r.owner(cell), true
		}
	}
	return "", false
}

func (r *Run) reaches(from value.Value, test func(value.Value) bool) (found bool) {
	var visit func(v value.Value) bool
	entered := map[*value.Hidden]bool{}
	visit = func(v value.Value) bool {
		switch v := v.(type) {
		case value.Map, *value.Entries, value.Slice, *value.Gap:
			return false
		case *value.Hidden:
			// This is where sync.OnceValue keeps its result.
			if !entered[v] {
				entered[v] = true
				r.Walk(value.Tuple(v.Values), visit)
			}
		}
		found = found || test(v)
		return !found
	}
	r.Walk(from, visit)
	return found
}

func isSetter(call *value.Source) bool {
	callee := call.Callee
	if callee.Type == "Header" || callee.Type == "Values" {
		return callee.Name == "Set" || callee.Name == "Add"
	}
	return callee.Type != "" && len(call.Args) > 1 && len(callee.Name) > len("Set") && strings.HasPrefix(callee.Name, "Set")
}

// watchSetter hears of a call that changes nothing outside the process, and may put a request's value into a client that all calls share.
func (r *Run) watchSetter(c *interp.Call) {
	if r.root.Func == nil || !isSetter(&value.Source{Callee: c.Callee, Args: c.Args}) {
		return
	}
	given := value.Tuple(c.Args[1:])
	isKeyed := len(given) > 1 && c.Callee.Name != "SetBasicAuth" && r.holdsRequestValue(given[0])
	if isKeyed || !r.holdsRequestValue(given) {
		return
	}
	r.Each(c.Args[0], func(receiver value.Value) {
		if object, ok := receiver.(*value.Unknown); ok {
			if variable, shared := r.holderOf(object); shared && !keepsByKey(r.Running(), nil) {
				r.keeps(given, c.At, variable)
			}
		}
	})
}

// watchProcessState hears of a call that may change the environment or the working directory.
func (r *Run) watchProcessState(c *interp.Call) {
	switch {
	case r.root.Func == nil:
	case c.Callee.Key == "os.Setenv" && r.holdsRequestValue(value.Tuple(c.Args)):
		r.Suspect(ChangesProcess, c.At, "puts a request's value into the environment", true)
	case c.Callee.Key == "os.Chdir" && r.Cause(c.Args[0]) != nil:
		r.Suspect(ChangesProcess, c.At, "changes the working directory", true)
	}
}
