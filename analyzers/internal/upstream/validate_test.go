package upstream

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// sample is a plugin that loads. Its first capability has the inputs a and b, and an action that opens the second.
type sample struct {
	plugin.Plugin
	list, show *plugin.Capability
	a, b       *plugin.Field
	capability Capability
	moreA      Input
	moreB      Input
	action     Action
	renamed    map[string]string
	linked     bool
}

func (s *sample) verdict(edit func(*sample)) string {
	run := func(context.Context, plugin.Request) (view.View, error) { return nil, nil }
	s.Plugin = plugin.Plugin{Name: "hive", Capabilities: []plugin.Capability{{
		ID: "hive.list", Summary: "List", Safety: plugin.Read, Run: run,
		Inputs:  []plugin.Field{{Name: "a", Type: plugin.String}, {Name: "b", Type: plugin.String}},
		Actions: []plugin.Action{{Key: "s", Label: "show", Target: "hive.show", Source: plugin.ActionRow}},
	}, {
		ID: "hive.show", Summary: "Show", Safety: plugin.Read, Run: run,
		Inputs: []plugin.Field{{Name: "id", Type: plugin.String, Required: true, Positional: true}},
	}}}
	s.list, s.show = &s.Capabilities[0], &s.Capabilities[1]
	s.a, s.b = &s.list.Inputs[0], &s.list.Inputs[1]
	edit(s)
	var got []string
	for _, p := range Validate(s.Plugin, Fields{
		Plugin:       Plugin{s.renamed},
		Capabilities: map[plugin.ValuePath]Capability{"Capabilities[0]": s.capability},
		Inputs:       map[plugin.ValuePath]Input{"Capabilities[0].Inputs[0]": s.moreA, "Capabilities[0].Inputs[1]": s.moreB},
		Actions:      map[plugin.ValuePath]Action{"Capabilities[0].Actions[0]": s.action},
	}, !s.linked) {
		path := strings.NewReplacer("Capabilities[0].", "", "Inputs[0]", "a", "Inputs[1]", "b", "Actions[0].", "").Replace(string(p.Path))
		rule := strings.TrimPrefix(strings.TrimPrefix(p.Rule, "registration/"), "upstream-")
		got = append(got, rule+map[plugin.Severity]string{plugin.SeverityNote: "?"}[p.Severity]+" "+path)
	}
	return strings.Join(got, ", ")
}

// endpoint makes a the operator's, with a role.
func (s *sample) endpoint(role string, typ plugin.FieldType, options ...string) {
	s.a.Local, s.a.Config, s.a.Type, s.a.Options, s.moreA.Endpoint = true, "a", typ, options, role
}

func (s *sample) example(value any) {
	s.list.Examples = []plugin.Example{{Title: "One", Inputs: map[string]any{"a": value}}}
}

func TestValidate(t *testing.T) {
	suggest := func() {}
	for i, c := range []struct {
		edit func(*sample)
		want string // a note has a question mark
	}{
		{func(*sample) {}, ""},

		{func(s *sample) { s.a.Type, s.a.Default = plugin.StringSlice, "top"; s.example("low") }, ""},
		{func(s *sample) { s.a.Type, s.a.Default = plugin.SecretSlice, "" }, ""},
		{func(s *sample) { s.a.Type, s.a.Options = plugin.StringSlice, []string{"top"}; s.example("low") }, `example Examples[0].Inputs["a"]`},
		{func(s *sample) { s.a.Type, s.a.Default = plugin.StringSlice, "a\x00" }, "control a.Default"},
		{func(s *sample) { s.a.Required, s.list.NeedsGrant = true, true }, "unscoped-grant NeedsGrant"},

		{func(s *sample) { s.a.Name, s.b.Config = "profile", "b" }, "input-name a.Name"},
		{func(s *sample) { s.a.Name, s.b.Config, s.b.Type = "profile", "b", plugin.Path }, ""},
		{func(s *sample) { s.a.Name, s.b.Config, s.list.Scope = "profile", "b", "b" }, ""},
		{func(s *sample) { s.a.Name, s.b.Local, s.b.EnvFallback = "no-profile", true, true }, "input-name? a.Name"},
		{func(s *sample) { s.b.Name, s.a.Config = "kube", "a" }, ""},
		{func(s *sample) { s.b.Name = "kube"; s.endpoint("url", plugin.String) }, "input-name? b.Name"},

		{func(s *sample) { s.moreA.With, s.moreB.Widens, s.b.Type = "b", "a", plugin.Bool }, ""},
		{func(s *sample) { s.moreA.With, s.moreB.With = "a", "c" }, "sibling a.With, sibling b.With"},
		{func(s *sample) { s.moreA.Widens, s.moreB.Widens, s.b.Type = "b", "c", plugin.Bool }, "sibling a.Widens, sibling b.Widens"},
		{func(s *sample) { s.moreA.Group, s.moreB.Group = "tls & auth", "TLS" }, "display b.Group"},
		{func(s *sample) { s.moreA.Group, s.moreB.Group = "tls ", strings.Repeat("x", 25) }, "display a.Group, display b.Group"},

		{func(s *sample) { s.endpoint("uri", plugin.String) }, "endpoint a.Endpoint"},
		{func(s *sample) { s.endpoint("url", plugin.String); s.a.Local = false }, "endpoint a.Endpoint"},
		{func(s *sample) { s.endpoint("url", plugin.String); s.a.Config = "" }, "endpoint a.Endpoint"},
		{func(s *sample) { s.endpoint("url", plugin.Secret); s.a.Config = "" }, "endpoint a.Endpoint"},
		{func(s *sample) { s.endpoint("host", plugin.String) }, "endpoint a.Endpoint"},
		{func(s *sample) {
			s.endpoint("port", plugin.Int)
			s.b.Local, s.b.Config, s.moreB.Endpoint = true, "b", "host"
		}, ""},
		{func(s *sample) {
			s.endpoint("port", plugin.String)
			s.b.Local, s.b.Config, s.moreB.Endpoint = true, "b", "host"
		}, "endpoint a.Endpoint"},
		{func(s *sample) {
			s.endpoint("url", plugin.String)
			s.b.Local, s.b.Config, s.moreB.Endpoint = true, "b", "url"
		}, "endpoint b.Endpoint"},
		{func(s *sample) { s.endpoint("tls", plugin.Bool) }, ""},
		{func(s *sample) { s.endpoint("tls", plugin.String, "on", "none") }, ""},
		{func(s *sample) { s.endpoint("tls", plugin.String, "on") }, "endpoint a.Endpoint"},
		{func(s *sample) { s.endpoint("tls", plugin.String, "insecure") }, "endpoint? a.Endpoint"},
		{func(s *sample) { s.moreA.TLSAdjacent, s.moreB.TLSAdjacent, s.b.Local = true, true, true }, "endpoint a.TLSAdjacent"},

		{func(s *sample) {
			s.endpoint("", plugin.String)
			s.moreA.File, s.moreB.File = "certificates", "certificates"
		}, "file b.File"},
		{func(s *sample) { s.endpoint("", plugin.Path); s.moreA.File, s.moreB.File = "certificates", "keys" }, "file a.File, file b.File"},

		{func(s *sample) {
			s.a.Type, s.moreA.Suggest, s.moreB = plugin.Text, suggest, Input{Live: true, Suggest: suggest}
		}, "suggest a.Suggest"},
		{func(s *sample) {
			s.moreA.Live, s.b.Type, s.moreB = true, plugin.Int, Input{Live: true, Suggest: suggest}
		}, "suggest a.Live, suggest b.Live"},
		{func(s *sample) { s.a.Options, s.moreA = []string{"x"}, Input{Live: true, Suggest: suggest} }, "suggest a.Live"},

		{func(s *sample) { s.moreA.Piped = true }, "piped a.Piped"},
		{func(s *sample) { s.linked, s.moreA.Piped, s.moreB.Piped, s.b.Required = true, true, true, true }, "piped b.Piped"},

		{func(s *sample) {
			s.capability = Capability{Primary: strings.Repeat("é", 80), Copy: strings.Repeat("é", 24), Live: true}
		}, ""},
		{func(s *sample) {
			s.capability = Capability{Primary: "a\nb", Copy: strings.Repeat("x", 25), Flash: true}
		}, "control Primary, length Copy, display Flash"},
		{func(s *sample) { s.list.Safety, s.capability = plugin.Write, Capability{Live: true, Flash: true} }, "display Live"},

		{func(s *sample) { s.action = Action{Bare: true, Seed: map[string]string{"id": "Name"}} }, ""},
		{func(s *sample) { s.list.Actions[0].Source = "cell" }, "action Source"},
		{func(s *sample) { s.list.Actions[0].Key, s.capability.Copy = "c", "name" }, "action Key"},
		{func(s *sample) { s.action.Bare, s.list.Actions[0].Target = true, "wasp.show" }, "action Bare"},
		{func(s *sample) { s.action.Bare, s.show.Safety = true, plugin.Destructive }, "action Bare"},
		{func(s *sample) { s.action.Bare, s.show.Inputs[0].Positional = true, false }, "action Bare"},
		{func(s *sample) { s.action.Bare, s.list.Actions[0].Source = true, plugin.ActionNone }, "action Bare"},
		{func(s *sample) {
			s.action.Seed, s.list.Actions[0].Source = map[string]string{"id": "Name"}, plugin.ActionNone
		}, "action Seed"},
		{func(s *sample) { s.action.Seed = map[string]string{"id": "", "name": "Name"} }, `action Seed["id"], action Seed["name"]`},

		{func(s *sample) { s.a.Config, s.renamed = "list.a", map[string]string{"old": "list.a"} }, ""},
		{func(s *sample) {
			s.a.Config, s.renamed = "a", map[string]string{"A": "a", "a": "b", "c": "c", "d": "e"}
		},
			`renamed Renamed["A"], renamed Renamed["a"], renamed Renamed["c"], renamed Renamed["d"]`},
		{func(s *sample) {
			s.a.Config, s.renamed = "a", map[string]string{}
			for i := range maxRenamed + 1 {
				s.renamed[fmt.Sprint("old", i)] = "a"
			}
		}, "renamed Renamed"},
		{func(s *sample) { s.a.Config = "show.a" }, "config-key? a.Config"},
		{func(s *sample) {
			s.a.Config, s.b.Config, s.b.Type, s.a.Default, s.b.Default = "k", "k", plugin.StringSlice, "x", []string{"x"}
		}, ""},
		{func(s *sample) { s.a.Config, s.b.Config, s.b.Default = "k", "k", "x" }, "config-key? b.Config"},
	} {
		if diff := cmp.Diff(c.want, new(sample).verdict(c.edit)); diff != "" {
			t.Errorf("case %d (-want +got):\n%s", i, diff)
		}
	}
}
