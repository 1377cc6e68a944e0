package upstream

import (
	"maps"
	"slices"

	"github.com/rtakit/rta/sdk/plugin"
)

// action is all of one.
type action struct {
	plugin.Action
	extra Action
	at    plugin.ValuePath
}

func (v *pluginCheck) checkActions(c *capabilityCheck) {
	for i, declared := range c.Actions {
		at := c.at.Field("Actions").Index(i)
		a := action{declared, v.extra.Actions[at], at}
		if !slices.Contains([]plugin.ActionSource{plugin.ActionNone, plugin.ActionRow, plugin.ActionSelf}, a.Source) {
			v.fail(ruleAction, at.Field("Source"), "action source %.72q is unknown: use plugin.ActionRow or plugin.ActionSelf, or none", a.Source)
		}
		if a.Key == "c" && c.extra.Copy != "" {
			v.fail(ruleAction, at.Field("Key"), `key "c" copies, since Copy is set: choose another`).given(c.at.Field("Copy"))
		}
		v.checkBare(a)
		v.checkSeed(a)
	}
}

func (v *pluginCheck) checkBare(a action) {
	at, named := a.at.Field("Bare"), a.at.Field("Target")
	switch target := v.byID[a.Target]; {
	case !a.extra.Bare:
	case target == nil && a.Target != "" && plugin.Namespace(a.Target) != v.Name:
		v.fail(ruleAction, at, "a Bare action runs with no form, and %.72q is another plugin's: drop Bare", a.Target).given(named, "Name").Missing = v.Name == ""
	case target == nil:
	case target.Safety == plugin.Destructive:
		v.fail(ruleAction, at, "a Bare action runs with no form, and %q is Destructive: drop Bare", a.Target).given(named).given(members(target.at, "ID", "Safety")...)
	default:
		if i := slices.IndexFunc(target.inputs, a.leavesOut); i >= 0 {
			v.fail(ruleAction, at, "a Bare action runs with no form, and nothing gives %q its required input %q: drop Bare", a.Target, target.inputs[i].Name).
				given(named, a.at.Field("Source"), target.at.Field("ID")).given(members(target.inputs[i].at, "Required", "Positional")...)
		}
	}
}

func (a action) leavesOut(in input) bool {
	return in.Required && (!in.Positional || a.Source == plugin.ActionNone)
}

func (v *pluginCheck) checkSeed(a action) {
	seed := a.at.Field("Seed")
	if len(a.extra.Seed) > 0 && a.Source == plugin.ActionNone {
		v.fail(ruleAction, seed, "an action has a Seed, and nothing to take it from: set Source").given(a.at.Field("Source")).missing()
		return
	}
	target := v.byID[a.Target]
	for _, name := range slices.Sorted(maps.Keys(a.extra.Seed)) {
		if a.extra.Seed[name] == "" {
			v.fail(ruleAction, seed.Key(name), "the Seed of input %.72q names no column: name the one that fills it", name)
		} else if target != nil && !target.declares(name) {
			v.fail(ruleAction, seed.Key(name), "a Seed fills %.72q, which is not an input of %q: name a declared one", name, a.Target).
				given(a.at.Field("Target"), target.at.Field("ID"), target.at.Field("Detailed"), target.every("Name")).missing()
		}
	}
}

func (c *capabilityCheck) declares(name string) bool {
	_, declared := c.Input(name)
	return declared
}
