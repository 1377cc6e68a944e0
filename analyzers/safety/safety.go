package safety

import (
	"cmp"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/sdk/plugin"
)

// Analyzer is the safety analyzer.
var Analyzer = check.Analyzer(doc, check.Ignorable(find))

// Rules are those of the analyzer.
var Rules check.Rules

var (
	readMutates       = Rules.Error("safety/read-mutates").ForMCP()
	readDiscloses     = Rules.Error("safety/read-discloses")
	secretInError     = Rules.Error("safety/secret-in-error").ForMCP()
	maskedReveal      = Rules.Error("safety/masked-reveal")
	redactedName      = Rules.Error("safety/redacted-name")
	revealTarget      = Rules.Error("safety/reveal-target")
	readMayMutate     = Rules.Note("safety/read-may-mutate").ForMCP()
	readStored        = Rules.Note("safety/read-stored")
	secretInArguments = Rules.Note("safety/secret-in-arguments")
	hostSpecific      = Rules.Note("safety/host-specific")
)

func find(s *check.Subject) []check.Issue {
	var issues []check.Issue
	for _, t := range s.Handlers() {
		for _, e := range t.Events {
			if issue, wrong := judge(t, e); wrong {
				issues = append(issues, issue)
			}
		}
		issues = slices.Concat(issues, machineState(t), guesses(t), widerGrants(t))
	}
	for _, d := range s.Plugins {
		issues = append(issues, discards(d)...)
	}
	return issues
}

func judge(t *decl.Handler, e effects.Event) (check.Issue, bool) {
	isRead, say := t.Safety == plugin.Read, t.Plugin.Framework.Say
	switch {
	case e.Kind == effects.Mutation && isRead && e.Certain:
		return readMutates.Mutation(t, e, say("the handler of this Read %s; any agent can call a Read without a grant, so declare it Write or move the change elsewhere",
			"this read-only tool %s; clients may call it without asking, so drop readOnlyHint or move the change elsewhere")), true
	case e.Kind == effects.Mutation && isRead:
		return readMayMutate.Mutation(t, e, say("the handler of this Read possibly %s; unless that is harmless or cannot happen, declare it Write",
			"this read-only tool possibly %s; unless that is harmless or cannot happen, drop readOnlyHint")), true
	case e.Kind == effects.Discloses && isRead:
		return readDiscloses.Event(t, e, "this Read returns %s, so any agent can see it without a grant; list it in Redacted, or declare the capability Write", e.Detail), true
	case e.Kind == effects.DisclosesStored && isRead:
		return readStored.Event(t, e, "this Read returns %s, so any agent can see it without a grant; if it is secret, list it in Redacted, or declare the capability Write and set Reveals", e.Detail), true
	case e.Kind == effects.SecretInArguments:
		return secretInArguments.Event(t, e, "the Secret input %q is among the arguments of %s, which every user of the machine can list; pass it in the child's Env or Stdin", e.Input, e.Detail), true
	case e.Kind == effects.SecretInError:
		return secretInError.Event(t, e, say("the Secret input %q goes into an error, which people and agents see; name the input and leave its value out",
			"the credential %q goes into an error, which clients show and log; name the parameter and leave its value out"), e.Detail), true
	case e.Kind == effects.Redacts && t.Reveals:
		return maskedReveal.Event(t, e, "the capability sets Reveals but lists %q in Redacted, so the value is masked even with a grant; take it out of Redacted", cmp.Or(e.Detail, "…")), true
	case e.Kind == effects.RedactsNothing && !t.Reveals:
		return redactedName.Event(t, e, "Redacted lists %q, which is not a key or a column of the view, so it masks nothing; spell it as the view does", e.Detail), true
	case e.Kind == effects.PointsAtRevealer && doesNotReveal(t.Plugin, e.Detail):
		return revealTarget.Event(t, e, "the view.RevealKey pair points at %s, which does not set Reveals; point it at the capability that does", e.Detail), true
	}
	return check.Issue{}, false
}

// doesNotReveal is false for an ID that is not declared, which is naming's to report.
func doesNotReveal(d *decl.Declaration, id string) bool {
	i := slices.IndexFunc(d.Plugin.Capabilities, func(c plugin.Capability) bool { return c.ID == id })
	return i >= 0 && !d.Plugin.Capabilities[i].Reveals && d.Known(decl.Capability(i).Field("Reveals"))
}

func machineState(t *decl.Handler) []check.Issue {
	reads := t.Of(effects.ReadsMachine)
	if len(reads) == 0 || t.HostSpecific || t.HumanOnly || !t.Plugin.Known(t.Path.Field("HostSpecific")) {
		return nil
	}
	return []check.Issue{hostSpecific.InHandler(t, reads[0].Origin,
		"%s describes the machine that the plugin runs on; if the answer does too, set HostSpecific to hide it from remote agents", reads[0].Detail)}
}
