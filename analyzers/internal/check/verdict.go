package check

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/sdk/plugin"
)

// Verdicts is Declared with the verdict on each handler, given the findings of all the analyzers.
func Verdicts(pass *analysis.Pass, findings finding.List) []finding.Declared {
	all, s := Declared(pass), SubjectOf(pass)
	gravest := map[string]finding.Finding{}
	for _, f := range slices.Concat(findings, s.reportedElsewhere(pass)) {
		for _, id := range f.Capabilities {
			have, seen := gravest[id]
			if f.InHandler && f.Severity == plugin.SeverityError && (!seen || have.Unverified) || f.Unverified && !seen {
				gravest[id] = f
			}
		}
	}
	for i := range all {
		for _, h := range s.HandlersOf(s.Declared[i]) {
			verdict := verdictOn(h)
			if f, found := gravest[verdict.ID]; found {
				verdict.Verdict, verdict.Waived = map[bool]finding.Verdict{false: finding.Faulty, true: finding.Unverified}[f.Unverified], false
				verdict.Reason, verdict.Position = strings.TrimPrefix(f.Message, listOf(f.Capabilities)+": "), cmp.Or(f.Fault, pass.Fset.Position(f.Pos))
			}
			all[i].Handlers = append(all[i].Handlers, verdict)
		}
	}
	return all
}

// verdictOn judges a handler that has no finding.
func verdictOn(h *decl.Handler) finding.Handler {
	verdict := finding.Handler{ID: readable(h.ID), Verdict: finding.Unverified}
	for _, ability := range h.Abilities() {
		verdict.Effects = append(verdict.Effects, readable(ability))
	}
	switch gaps := h.Of(effects.Unverified); {
	case h.Run == nil || !h.Plugin.Known(h.Path.Field("Run"), h.Path.Field("Safety")):
		verdict.Reason, verdict.Position = "its handler or its safety class is not known", h.Plugin.Sources(h.Path)[0].At.Position()
	case len(gaps) > 0:
		verdict.Reason, verdict.Position, verdict.Waived = readable(gaps[0].Detail), gaps[0].At.Position(), true
	default:
		verdict.Verdict = finding.Verified
	}
	return verdict
}
