package authority

import (
	"fmt"
	"slices"

	"github.com/rtakit/rta/sdk/plugin"
)

// verdict is what one change of a flag means.
type verdict struct {
	kind    Kind
	message string
}

// flag is a bool field, with the meaning of setting it and of dropping it.
type flag[T any] struct {
	field        string
	of           func(T) bool
	set, dropped verdict
}

func compareFlags[T any](r recorder, b both[T], flags []flag[T]) {
	for _, f := range flags {
		switch before, after := f.of(b.before.value), f.of(b.after.value); {
		case before == after || !b.known(f.field):
		case after:
			r.add(f.set.kind, "%s is set: %s", r.words.field(f.field), f.set.message)
		default:
			r.add(f.dropped.kind, "%s is dropped: %s", r.words.field(f.field), f.dropped.message)
		}
	}
}

var capabilityFlags = []flag[plugin.Capability]{
	{
		"HumanOnly", func(c plugin.Capability) bool { return c.HumanOnly },
		verdict{Breaks, "agents lose the tool"}, verdict{Widens, "agents are offered it as a tool"},
	},
	{
		"NeedsGrant", func(c plugin.Capability) bool { return c.NeedsGrant },
		verdict{Other, "an agent needs a grant whatever the class"}, verdict{Widens, "only the class decides whether an agent needs a grant"},
	},
	{
		"HostSpecific", func(c plugin.Capability) bool { return c.HostSpecific },
		verdict{Breaks, "remote agents lose the tool"}, verdict{Widens, "remote agents are offered the tool"},
	},
	{
		"Reveals", func(c plugin.Capability) bool { return c.Reveals },
		verdict{Widens, "it now reveals a secret"}, verdict{Widens, "a grant for it no longer has to name a record"},
	},
	{
		"Detailed", func(c plugin.Capability) bool { return c.Detailed },
		verdict{Other, "it takes the detail input"}, verdict{Breaks, "it no longer takes the detail input"},
	},
	{
		"Idempotent", func(c plugin.Capability) bool { return c.Idempotent },
		verdict{Other, "clients are told that a repeat is safe"}, verdict{Other, "clients are no longer told that a repeat is safe"},
	},
}

func (r recorder) capability(c both[plugin.Capability]) {
	r.hidden = c.after.value.HumanOnly
	r.safety(c)
	compareFlags(r, c, capabilityFlags)
	r.scope(c)
	r.behaviour(c)
	r.inputs(c)
	r.upstreamCapability(c)
}

var leastFirst = []plugin.Safety{plugin.Read, plugin.Write, plugin.Destructive}

func (r recorder) safety(c both[plugin.Capability]) {
	before, after := c.before.value.Safety, c.after.value.Safety
	switch from, to := r.words.class(before), r.words.class(after); {
	case before == after || !c.known("Safety"):
	case slices.Index(leastFirst, after) > slices.Index(leastFirst, before):
		r.add(Other, "the class is raised from %q to %q", from, to)
	case after == plugin.Read && !c.after.value.NeedsGrant && c.after.known("NeedsGrant") && !r.hidden:
		r.add(Widens, "the class is lowered from %q to %q: %s", from, to, r.words.freed)
	default:
		r.add(Widens, "the class is lowered from %q to %q", from, to)
	}
}

func (r recorder) scope(c both[plugin.Capability]) {
	if !c.known("Scope") {
		return
	}
	before, after := covered(c.before), covered(c.after)
	for _, name := range without(before, after) {
		field := "ScopeAlso"
		if name == c.before.value.Scope {
			field = "Scope"
		}
		r.addIfSure(c.after.known("ScopeAlso"), Widens, fmt.Sprintf("%s %q is dropped: a grant no longer limits that input", field, name))
	}
	for _, name := range without(after, before) {
		r.addIfSure(c.before.known("ScopeAlso"), Other, fmt.Sprintf("a grant can now limit the input %q", name))
	}
}

// covered returns the inputs that a narrowed grant is known to be held against.
func covered(c part[plugin.Capability]) []string {
	var names []string
	if c.value.Scope != "" {
		names = append(names, c.value.Scope)
	}
	for i, name := range c.value.ScopeAlso {
		if c.known(fmt.Sprintf("ScopeAlso[%d]", i)) {
			names = append(names, name)
		}
	}
	return names
}
