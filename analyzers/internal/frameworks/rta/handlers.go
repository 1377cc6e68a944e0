package rta

import (
	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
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
	Owns:        func(pkg string) bool { return sdkpath.RoleOf(pkg) != sdkpath.None && !sdkpath.IsMCP(pkg) },
	DryRunField: "DryRun",
	Fields:      []string{"Redacted"},
}

// Follow runs the handler of each capability that the package declares, and the functions that suggest values for its inputs.
func (declared *Result) Follow() *decl.Handlers {
	names := map[*decl.Declaration]map[string]bool{}
	for _, d := range declared.Judged {
		names[d] = inputNames(d)
	}
	result := decl.Follow(declared.setting, declared.Judged, func(h *decl.Handler) []effects.Root { return declared.rootsOf(h, names[h.Plugin]) })
	declared.addStrays(result)
	return result
}

// rootsOf returns the root of a capability's handler, and then those of its inputs' Suggest.
func (declared *Result) rootsOf(h *decl.Handler, names map[string]bool) (roots []effects.Root) {
	d, i := h.Plugin, h.Index
	if d.Handlers[i] == nil {
		return nil
	}
	root := effects.Root{Start: d.Start, Func: d.Handlers[i], At: h.Anchor(declared.pkg.Path), Class: classOf(h.Safety), Key: "capability " + h.ID}
	root.Adapt = func(r *effects.Run) effects.Adapter {
		return &adapter{Run: r, handler: h, inputNames: names, inputs: map[string]value.Value{}}
	}
	roots = append(roots, root)
	for _, root.Func = range d.Suggesters[i] {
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

// choicesKnown reports whether it is known which inputs an agent can set, and to what.
func choicesKnown(h *decl.Handler) bool {
	inputs := h.Path.Field("Inputs").Every()
	return h.Plugin.Known(h.Path.Field("HumanOnly"), inputs.Field("Local"), inputs.Field("Options"))
}

// inputNames returns the name of every capability's inputs.
func inputNames(d *decl.Declaration) map[string]bool {
	names := map[string]bool{}
	for _, c := range d.Plugin.Capabilities {
		for _, f := range c.AllInputs() {
			names[f.Name] = true
		}
	}
	return names
}

// suggesters returns, for each capability, the functions that upstream's SDK calls to suggest values for its inputs.
func suggesters(w *value.World, p value.Value) map[int][]value.Value {
	all := map[int][]value.Value{}
	for i, capability := range w.Elems(w.Field(w.Flatten(p), string(decl.Capabilities))) {
		for _, input := range w.Elems(w.Field(w.Flatten(w.Element(value.Unshuffled(capability))), "Inputs")) {
			if fn, ok := w.Field(w.Element(value.Unshuffled(input)), "Suggest").(*value.Func); ok {
				all[i] = append(all[i], fn)
			}
		}
	}
	return all
}
