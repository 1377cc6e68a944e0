package tui

import (
	"testing"

	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func TestWhichActionsSkipTheForm(t *testing.T) {
	type inputs = []plugin.Field
	pairs := []view.Pair{{Key: "Jar ID", Value: "7"}, {Key: "label", Value: "fig"}, {Key: "Host", Value: "elsewhere"}}
	id, label, unfilled := plugin.Field{Name: "jar-id"}, plugin.Field{Name: "label"}, plugin.Field{Name: "note"}
	for name, test := range map[string]struct {
		target plugin.Capability
		want   bool
	}{
		"a read":                          {plugin.Capability{Safety: plugin.Read, Inputs: inputs{id, unfilled}}, true},
		"a costly read with a choice":     {plugin.Capability{Safety: plugin.Read, NoPreview: true, Inputs: inputs{id, unfilled}}, false},
		"a read sent where the row says":  {plugin.Capability{Safety: plugin.Read, Inputs: inputs{{Name: "host", Local: true}}}, false},
		"a write of one record":           {plugin.Capability{Safety: plugin.Write, Inputs: inputs{id, {Name: "port", Config: "port"}}}, true},
		"a write with a choice":           {plugin.Capability{Safety: plugin.Write, Inputs: inputs{id, unfilled}}, false},
		"a write of the row's own values": {plugin.Capability{Safety: plugin.Write, Inputs: inputs{id, label}}, false},
		"what is confirmed anyway":        {plugin.Capability{Safety: plugin.Destructive, Inputs: inputs{id, unfilled}}, true},
	} {
		target := catalog.Entry{Capability: test.target}
		if got := direct(target, fill(target, pairs)); got != test.want {
			t.Errorf("%s: %t", name, got)
		}
	}
}
