package authority

import (
	"cmp"

	"github.com/rtakit/rta/sdk/plugin"
)

// vocabulary is how the authors of one framework speak of what lets a call through unasked.
type vocabulary struct {
	capability string
	// free and gated say of a capability that such a call gets through, and that it does not.
	free, gated string
	// freed says that it does from now on.
	freed string
	// classes and fields hold the names that differ from rta's.
	classes map[plugin.Safety]string
	fields  map[string]string
}

var (
	rtaWords = vocabulary{capability: "capability", free: "needs no grant", gated: "needs a grant", freed: "an agent needs no grant"}
	mcpWords = vocabulary{
		capability: "tool", free: "has readOnlyHint", gated: "lacks readOnlyHint", freed: "clients may call it without asking",
		classes: map[plugin.Safety]string{plugin.Read: "readOnlyHint: true", plugin.Write: "destructiveHint: false"},
		fields:  map[string]string{"Idempotent": "idempotentHint"},
	}
)

func (v versions) words() vocabulary {
	if v.before.MCP || v.after.MCP {
		return mcpWords
	}
	return rtaWords
}

func (v vocabulary) class(s plugin.Safety) string { return cmp.Or(v.classes[s], string(s)) }

func (v vocabulary) field(name string) string { return cmp.Or(v.fields[name], name) }
