package twins

import (
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdktest"
)

// sources holds the packages that WithSource reads.
const sources = "../../../testdata/sources/"

func giving(id, name string, value any) sdktest.Option {
	return sdktest.WithInputs(func(string) map[string]map[string]any { return map[string]map[string]any{id: {name: value}} })
}

var declarations = pairs{
	"unloadable":     func(w *twin) { w.Scope = pick(w, "yard", "") },
	"flag":           func(w *twin) { w.Description = pick(w, "Raise --limit.", "Raise `limit`.") },
	"terminal":       func(w *twin) { w.Summary = pick(w, "Feed from a terminal", "feed") },
	"flag-for-agent": func(w *twin) { w.Agent = pick(w, "Raise --limit.", "Raise `limit`.") },
	"keyword":        func(w *twin) { w.Keywords = []string{pick(w, "Syrup", "tend")} },
	"waiver-of-other-rule": func(w *twin) {
		w.Description = "As with --limit."
		w.with(sdktest.Skip(pick(w, sdktest.RuleWording, sdktest.RuleSpelling), w.ID, "the flag is the scale's"))
	},
	"waiver-of-wording": func(w *twin) {
		w.Summary = "Feed from a terminal"
		w.with(sdktest.Skip(pick(w, sdktest.RuleSpelling, sdktest.RuleWording), w.ID, "it is an airport's"))
	},
	"waiver-of-summary": func(w *twin) {
		w.summary = "Hives, as with --limit"
		w.with(sdktest.Skip(sdktest.RuleSpelling, pick(w, w.ID, "hive"), "the flag is the scale's"))
	},
	"waiver-of-source": func(w *twin) {
		w.with(sdktest.WithSource(pick(w, sources+"broken", sources+"corrected")))
		w.with(sdktest.Skip(pick(w, "source", sdktest.RuleViews), w.ID, "reason"))
		w.with(sdktest.Skip(sdktest.RuleSpelling, "hive", "reason"))
	},
	"waiver-without-reason": func(w *twin) { w.with(sdktest.Skip(sdktest.RuleViews, w.ID, pick(w, " ", "reason"))) },
	"waiver-of-nothing":     func(w *twin) { w.with(sdktest.Skip(sdktest.RuleSpelling, pick(w, "hive.fed", "hive"), "reason")) },
	"waiver-of-declaration": func(w *twin) {
		w.with(sdktest.Skip(pick(w, sdktest.RuleDeclaration, sdktest.RuleWording), w.ID, "reason"))
	},
	"inputs-of-nothing": func(w *twin) {
		w.Detailed = true
		w.with(giving(pick(w, "hive.fed", w.ID), "detail", true))
	},
	"input-undeclared": func(w *twin) {
		w.Detailed = !w.broken
		w.with(giving(w.ID, "detail", true))
	},
	"input-refused": func(w *twin) {
		w.Inputs = []plugin.Field{{Name: "litres", Type: plugin.Int, Max: 9}}
		w.with(giving(w.ID, "litres", pick(w, 10, 9)))
	},
	"source":    func(w *twin) { w.with(sdktest.WithSource(pick(w, sources+"broken", sources+"corrected"))) },
	"no-source": func(w *twin) { w.with(sdktest.WithSource(pick(w, sources+"empty", sources+"corrected"))) },
}
