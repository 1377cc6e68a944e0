package effects

import (
	"maps"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/summary"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// leftovers are what calls leave behind for later ones.
type leftovers struct {
	Written []value.Address
	// Code holds the functions and methods among what is there.
	Code []*ir.Func
}

func (l *leftovers) add(other leftovers) {
	l.Written, l.Code = append(l.Written, other.Written...), append(l.Code, other.Code...)
}

func (r *Run) leftovers() leftovers {
	left := leftovers{Written: r.Written()}
	for _, a := range left.Written {
		for _, code := range r.CodeIn(r.Raw(a)) {
			switch code := code.(type) {
			case *value.Func:
				left.Code = append(left.Code, code.Code)
			case *value.Interface:
				for _, method := range code.Type.Methods {
					left.Code = append(left.Code, r.Func(ir.BinderKey(code.Type.Named(), method)))
				}
			}
		}
	}
	left.Code = slices.DeleteFunc(left.Code, func(code *ir.Func) bool { return code == nil })
	return left
}

// gather returns what the handlers that start from each checkpoint leave behind between them, and its digest.
func gather(roots []Root, outcomes []outcome) (map[*interp.Checkpoint]leftovers, map[*interp.Checkpoint]string) {
	left, digests := map[*interp.Checkpoint]leftovers{}, map[*interp.Checkpoint]string{}
	for i, root := range roots {
		all := left[root.Start]
		all.add(outcomes[i].Leaves)
		all.add(leftovers{Written: root.Unsettled})
		left[root.Start] = all
	}
	for start, all := range left {
		slices.SortFunc(all.Written, value.Address.Compare)
		all.Written = slices.Compact(all.Written)
		left[start], digests[start] = all, all.digest()
	}
	return left, digests
}

// firstRun is what a second run needs of the first. The machines of all handlers together would take gigabytes.
type firstRun struct {
	dryRun    bool
	shortcuts interp.Shortcuts
	read      map[value.Cell]bool
	used      map[*ir.Func]bool
	reached   map[*ir.Site]bool
	events    []Event
	// unset lists the places that it read, and that set-up may still have to fill.
	unset []value.Address
	// tallies holds the places where it left a flag or a count.
	tallies []value.Address
}

// seemsToRead reports whether a handler that claims nothing has changed nothing. It may be taken for a reader, or have stopped short for want of set-up.
func (r *Run) seemsToRead() bool {
	return r.root.Class == Unrestricted && r.trace.Of(Mutation) == nil && (!r.trace.Opaque || r.root.SetLater != nil || r.root.Unsettled != nil)
}

// brief returns nil for a run that was halted.
func (r *Run) brief() *firstRun {
	if r.halted {
		return nil
	}
	tallies := slices.DeleteFunc(r.Written(), func(a value.Address) bool { return !isTally(r.Raw(a)) })
	return &firstRun{r.DryRun, r.Shortcuts, r.CellsRead(), r.Used, r.reached, r.trace.Events, r.unsetPlaces(), tallies}
}

func isTally(v value.Value) bool {
	switch v := v.(type) {
	case value.Bool, value.Int:
		return true
	case *value.Choice:
		return isTally(v.Then) || isTally(v.Else)
	}
	return false
}

// afterOtherCalls runs the handler again if it reads what some call leaves behind, and adds the changes that only then come within reach.
func (h *handling) afterOtherCalls(left leftovers) {
	first := h.restricted
	if h.restricted = nil; first == nil {
		return
	}
	written := slices.DeleteFunc(slices.Clone(left.Written), func(a value.Address) bool { return !first.read[a.Cell] })
	if written = append(written, first.unset...); len(written) == 0 {
		return
	}
	// What it sets up itself on first use, it finds the same later. Any other write can turn one of its calls into another,
	// and so can flags and counts that come with nothing set up.
	atStart := h.Start.Start(nil, nil)
	changes := slices.ContainsFunc(written, func(a value.Address) bool { return !slices.Contains(h.Written, a) || isWording(atStart.Raw(a)) }) ||
		!slices.ContainsFunc(written, func(a value.Address) bool { return !slices.Contains(first.tallies, a) })
	isJudged := func(at *ir.Site) bool {
		return first.reached[at] && (!changes || slices.ContainsFunc(first.events, func(e Event) bool { return e.At == at && e.Kind <= Unverified }))
	}
	// Where set-up is what differs, the first run may have seen next to nothing of the handler.
	bySetUp := first.unset != nil || slices.ContainsFunc(h.Unsettled, func(a value.Address) bool { return first.read[a.Cell] })
	var later *Trace
	if bySetUp {
		later = h.runOnceSetUp(first, leftovers{append(written, h.Unsettled...), left.Code})
		h.addUses(later)
	} else {
		later = h.runAfter(first, leftovers{written, left.Code}).trace
	}
	h.Opaque = h.Opaque || later.Opaque
	for _, e := range later.Events {
		if e.Kind <= Unverified && !isJudged(e.At) || bySetUp && e.Kind > Unverified && !first.reached[e.At] {
			e.Certain = false
			h.Events = append(h.Events, e)
		}
	}
}

// isWording reports whether v is a text or a list that is already set, as a program's arguments or a statement may be.
func isWording(v value.Value) bool {
	list, _ := v.(value.Slice)
	text, _ := value.AsString(v)
	return list.Len > 0 || text != ""
}

// runAfter runs the handler with the leftovers unknown, and again as long as that sets more flags or counts which it reads.
func (h *handling) runAfter(first *firstRun, left leftovers) *Run {
	r := h.newRun(h.Root, left.Written)
	r.DryRun, r.Shortcuts = first.dryRun, first.shortcuts
	r.isNew = func(c summary.Candidate) bool { return slices.Contains(left.Code, c.Code) && !first.used[c.Code] }
	r.call(Budget)
	maps.Copy(h.used, r.Used)
	more := slices.DeleteFunc(r.Written(), func(a value.Address) bool {
		return r.halted || !isTally(r.Raw(a)) || !first.read[a.Cell] || slices.Contains(left.Written, a)
	})
	if len(more) == 0 {
		return r
	}
	slices.SortFunc(more, value.Address.Compare)
	return h.runAfter(first, leftovers{slices.Concat(left.Written, more), left.Code})
}
