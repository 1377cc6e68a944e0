package upstream

import (
	"fmt"
	"slices"

	"github.com/rtakit/rta/sdk/plugin"
)

const (
	ruleRenamed   = "registration/upstream-renamed"
	ruleConfigKey = "registration/upstream-config-key"
	ruleDisplay   = "registration/upstream-display"
	ruleAction    = "registration/upstream-action"
	ruleSibling   = "registration/upstream-sibling"
	ruleEndpoint  = "registration/upstream-endpoint"
	ruleFile      = "registration/upstream-file"
	ruleSuggest   = "registration/upstream-suggest"
	rulePiped     = "registration/upstream-piped"

	// These are also among those of plugin.Validate.
	ruleInputName     = "registration/input-name"
	ruleUnscopedGrant = "registration/unscoped-grant"
)

// Rules returns the ID of every rule that [Validate] has beyond those of [plugin.Validate].
func Rules() []string {
	return []string{ruleRenamed, ruleConfigKey, ruleDisplay, ruleAction, ruleSibling, ruleEndpoint, ruleFile, ruleSuggest, rulePiped}
}

const capabilities plugin.ValuePath = "Capabilities"

// Validate is [plugin.Validate] for a plugin that upstream's host is to load. external is false for one that it may link in.
func Validate(p plugin.Plugin, extra Fields, external bool) []plugin.Problem {
	v := &pluginCheck{Plugin: p, extra: extra, external: external, byID: map[string]*capabilityCheck{}}
	v.problems = shared(p)
	for i := range p.Capabilities {
		v.all = append(v.all, v.newCapabilityCheck(i))
	}
	for _, c := range slices.Backward(v.all) {
		v.byID[c.ID] = c
	}
	v.checkRenamed()
	for _, c := range v.all {
		v.capability = c.ID
		c.checkDisplay()
		c.checkInputs()
		c.checkRoles()
		v.checkActions(c)
	}
	v.checkConfigKeys()
	return v.problems
}

type pluginCheck struct {
	plugin.Plugin
	report
	extra    Fields
	external bool
	all      []*capabilityCheck
	byID     map[string]*capabilityCheck
}

type capabilityCheck struct {
	plugin.Capability
	*report
	extra    Capability
	at       plugin.ValuePath
	inputs   []input
	external bool
}

// input is all of one.
type input struct {
	plugin.Field
	Input
	at plugin.ValuePath
}

func (v *pluginCheck) newCapabilityCheck(i int) *capabilityCheck {
	at := capabilities.Index(i)
	c := &capabilityCheck{Capability: v.Capabilities[i], report: &v.report, extra: v.extra.Capabilities[at], at: at, external: v.external}
	for j, f := range c.Inputs {
		at := at.Field("Inputs").Index(j)
		c.inputs = append(c.inputs, input{f, v.extra.Inputs[at], at})
	}
	return c
}

// every returns the path of one member of all the capability's inputs.
func (c *capabilityCheck) every(member string) plugin.ValuePath {
	return c.at.Field("Inputs").Every().Field(member)
}

func members(at plugin.ValuePath, names ...string) (paths []plugin.ValuePath) {
	for _, name := range names {
		paths = append(paths, at.Field(name))
	}
	return paths
}

// report gathers problems, each under the capability being checked.
type report struct {
	problems   []plugin.Problem
	capability string
}

// problem is the last of a report, for adding detail to at once.
type problem struct{ *plugin.Problem }

func (r *report) fail(rule string, at plugin.ValuePath, format string, args ...any) problem {
	r.problems = append(r.problems, plugin.Problem{
		Rule: rule, Severity: plugin.SeverityError, Capability: r.capability, Path: at, Message: fmt.Sprintf(format, args...),
	})
	return problem{&r.problems[len(r.problems)-1]}
}

func (p problem) given(basis ...plugin.ValuePath) problem {
	p.Basis = append(p.Basis, basis...)
	return p
}

func (p problem) missing() { p.Missing = true }

// inNewerVersions makes a note of what only those refuse, since a declaration does not show which one will load it.
func (p problem) inNewerVersions() {
	p.Severity, p.Message = plugin.SeverityNote, p.Message+"; newer versions of upstream's host refuse this"
}
