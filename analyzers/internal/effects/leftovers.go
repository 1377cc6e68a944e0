package effects

import (
	"cmp"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/summary"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// leftovers are what calls leave behind for later ones.
type leftovers struct {
	written []value.Address
	// code holds the functions and methods among what is there.
	code []*ir.Func
}

func (l *leftovers) add(other leftovers) {
	l.written, l.code = append(l.written, other.written...), append(l.code, other.code...)
}

func (r *Run) leftovers() leftovers {
	left := leftovers{written: r.Written()}
	for _, a := range left.written {
		for _, code := range r.CodeIn(r.Raw(a)) {
			switch code := code.(type) {
			case *value.Func:
				left.code = append(left.code, code.Code)
			case *value.Interface:
				for _, method := range code.Type.Methods {
					left.code = append(left.code, r.Func(ir.BinderKey(code.Type.Named(), method)))
				}
			}
		}
	}
	return left
}

// afterOtherCalls runs the handler again if it reads what some call leaves behind, and adds the changes that only then come within reach.
func (h *handling) afterOtherCalls(left leftovers) {
	first := h.restricted
	if h.restricted = nil; first == nil || first.halted {
		return
	}
	written := slices.DeleteFunc(slices.Clone(left.written), func(a value.Address) bool { return !first.HasRead(a.Cell) })
	if len(written) == 0 {
		return
	}
	slices.SortFunc(written, func(a, b value.Address) int { return cmp.Or(cmp.Compare(a.Cell, b.Cell), cmp.Compare(a.Path, b.Path)) })
	for _, e := range h.runAfter(first, leftovers{slices.Compact(written), left.code}).trace.Events {
		if (e.Kind == Mutation || e.Kind == DryRunMutation || e.Kind == Unverified) && !first.reached[e.At] {
			e.Certain = false
			h.Events = append(h.Events, e)
		}
	}
}

func (h *handling) runAfter(first *Run, left leftovers) *Run {
	r := h.newRun(h.Root, left.written)
	r.DryRun, r.Shortcuts = first.DryRun, first.Shortcuts
	r.isNew = func(c summary.Candidate) bool { return slices.Contains(left.code, c.Code) && !first.entered[c.Code] }
	r.call()
	return r
}
