package rta

import (
	"cmp"
	"fmt"

	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/sdk/plugin"
)

// Framework describes both SDKs.
var Framework = effects.Framework{
	Models: func(callee *ir.Callee) bool {
		return isRequestMethod(callee) || isNamingHelper(callee) || isServe(callee)
	},
	Owns:        func(pkg string) bool { return sdkpath.RoleOf(pkg) != sdkpath.None },
	DryRunField: "DryRun",
	Fields:      []string{"Redacted"},
}

// Handler is a capability, and what its handler can do.
type Handler struct {
	Plugin *Declaration
	// Path is the capability's.
	Path plugin.ValuePath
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
}

// Follow runs the handler of each capability that the package declares, and the functions that suggest values for its inputs.
func (declared *Result) Follow() *Handlers {
	result := &Handlers{Unshown: Literals{}}
	var roots []effects.Root
	var owners []*Handler
	for _, d := range declared.Judged {
		names := inputNames(d)
		for i, c := range d.Plugin.Capabilities {
			h := &Handler{Plugin: d, Path: Capability(i), Capability: c}
			result.All = append(result.All, h)
			for _, root := range declared.rootsOf(h, i, names) {
				roots, owners = append(roots, root), append(owners, h)
			}
		}
	}
	for i, trace := range declared.setting.Follow(roots) {
		if h := owners[i]; h.Trace == nil {
			h.Trace, trace.Followed = trace, trace.Followed && h.Plugin.Known(h.Path.Field("Run"))
		} else {
			h.Reads, h.Mentions, h.Called = append(h.Reads, trace.Reads...), append(h.Mentions, trace.Mentions...), append(h.Called, trace.Called...)
		}
	}
	for _, h := range result.All {
		h.Trace = cmp.Or(h.Trace, new(effects.Trace))
		for _, literal := range h.Unshown {
			result.Unshown[literal.Spot()] = true
		}
	}
	declared.addStrays(result)
	return result
}

// rootsOf returns the root of a capability's handler, and then those of its inputs' Suggest.
func (declared *Result) rootsOf(h *Handler, i int, names map[string]bool) (roots []effects.Root) {
	d := h.Plugin
	if d.Handlers[i] == nil {
		return nil
	}
	root := effects.Root{Start: d.start, Func: d.Handlers[i], At: declared.anchor(h), Class: classOf(h.Safety), Key: keyOf(h)}
	root.Adapt = func(r *effects.Run) effects.Adapter {
		return &adapter{Run: r, handler: h, inputNames: names, inputs: map[string]value.Value{}}
	}
	roots = append(roots, root)
	for _, root.Func = range d.suggesters[i] {
		root.Class = effects.Unrestricted
		roots = append(roots, root)
	}
	return roots
}

func classOf(safety plugin.Safety) effects.Class {
	switch safety {
	case plugin.Read:
		return effects.ReadOnly
	case plugin.Write, plugin.Destructive:
		return effects.Rehearsable
	}
	return effects.Unrestricted
}

// keyOf spells out all that an adapter asks of the declaration.
func keyOf(h *Handler) string {
	inputs := h.Path.Field("Inputs")
	key := fmt.Sprint(h.Reveals, h.HumanOnly, h.Scope, h.ScopeAlso, h.Plugin.Known(inputs), h.Plugin.Known(inputs.Every().Field("Name"), inputs.Every().Field("Type"), h.Path.Field("Detailed")))
	for _, f := range h.AllInputs() {
		key += fmt.Sprintf("%q %s %q %t %t %t;", f.Name, f.Type, f.Options, f.Required, f.Local, f.Default == nil)
	}
	return key
}

// inputNames returns the name of every capability's inputs.
func inputNames(d *Declaration) map[string]bool {
	names := map[string]bool{}
	for _, c := range d.Plugin.Capabilities {
		for _, f := range c.AllInputs() {
			names[f.Name] = true
		}
	}
	return names
}

// anchor returns the place in the package that stands for a capability's handler.
func (declared *Result) anchor(h *Handler) *ir.Site {
	for _, source := range h.Plugin.Sources(h.Path.Field("Run")) {
		if site := source.In(declared.pkg.Path); site != nil {
			return site
		}
	}
	return nil
}

// suggesters returns, for each capability, the functions that upstream's SDK calls to suggest values for its inputs.
func suggesters(w *value.World, p value.Value) map[int][]value.Value {
	all := map[int][]value.Value{}
	for i, capability := range w.Elems(w.Field(w.Flatten(p), string(Capabilities))) {
		for _, input := range w.Elems(w.Field(w.Flatten(w.Element(value.Unshuffled(capability))), "Inputs")) {
			if fn, ok := w.Field(w.Element(value.Unshuffled(input)), "Suggest").(*value.Func); ok {
				all[i] = append(all[i], fn)
			}
		}
	}
	return all
}
