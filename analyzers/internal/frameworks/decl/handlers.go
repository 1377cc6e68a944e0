package decl

import (
	"cmp"

	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/sdk/plugin"
)

// Handler is a capability, and what its handler can do.
type Handler struct {
	Plugin *Declaration
	// Index and Path are the capability's.
	Index int
	Path  plugin.ValuePath
	plugin.Capability
	*effects.Trace
}

// Handlers is what the handlers of a package's plugins can do.
type Handlers struct {
	All []*Handler
	// Stray holds the uses of naming helpers that no handler reaches.
	Stray []effects.Mention
	// StrayReads holds the inputs that are read by name where no handler leads.
	StrayReads map[string]bool
	// Unshown holds the literals that are handed to a program or to AskOperator.
	Unshown Literals
	// Shown holds those that go into an answer or an error, and might spell a flag or a command line.
	Shown Literals
}

// Follow runs the roots of each capability. The first is its handler. Of any others, only the reads and mentions count.
func Follow(setting *effects.Setting, declarations []*Declaration, rootsOf func(*Handler) []effects.Root) *Handlers {
	result := &Handlers{Unshown: Literals{}, Shown: Literals{}}
	var roots []effects.Root
	var owners []*Handler
	for _, d := range declarations {
		for i, c := range d.Plugin.Capabilities {
			h := &Handler{Plugin: d, Index: i, Path: Capability(i), Capability: c}
			result.All = append(result.All, h)
			for _, root := range rootsOf(h) {
				roots, owners = append(roots, root), append(owners, h)
			}
		}
	}
	for i, trace := range setting.Follow(roots) {
		owners[i].add(trace)
	}
	for _, h := range result.All {
		h.Trace = cmp.Or(h.Trace, new(effects.Trace))
		for _, literal := range h.Unshown {
			result.Unshown[literal.Spot()] = true
		}
	}
	result.sortLiterals()
	return result
}

func (h *Handler) add(trace *effects.Trace) {
	if h.Trace == nil {
		h.Trace, trace.Followed = trace, trace.Followed && h.Plugin.Known(h.Path.Field("Run"))
		return
	}
	h.Reads, h.Mentions, h.Called = append(h.Reads, trace.Reads...), append(h.Mentions, trace.Mentions...), append(h.Called, trace.Called...)
}

// Anchor returns the place in a package that stands for the handler.
func (h *Handler) Anchor(pkg string) *ir.Site {
	for _, source := range h.Plugin.Sources(h.Path.Field("Run")) {
		if site := source.In(pkg); site != nil {
			return site
		}
	}
	return nil
}

// Literals is a set of string literals.
type Literals map[ir.Spot]bool

// Add puts in the literals of each text that v holds.
func (l Literals) Add(w *value.World, v value.Value) {
	effects.EachLiteral(w, v, func(literal *ir.Site) { l[literal.Spot()] = true })
}

// sortLiterals fills Shown, and adds to Unshown the other literals that go to a database, a file or a child's input.
func (all *Handlers) sortLiterals() {
	for _, h := range all.All {
		for _, literal := range h.Shown {
			all.Shown[literal.Spot()] = true
		}
	}
	for _, h := range all.All {
		for _, literal := range h.Filed {
			if !all.Shown[literal.Spot()] {
				all.Unshown[literal.Spot()] = true
			}
		}
	}
}
