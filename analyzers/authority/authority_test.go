package authority

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/upstream"
	"github.com/rtakit/rta/sdk/plugin"
)

type (
	declaration = driver.Declaration
	capability  = plugin.Capability
)

func hive() declaration {
	return declaration{
		Plugin: driver.Plugin{Name: "hive", Package: "example.com/hive", Served: true},
		Value: plugin.Plugin{Name: "hive", Capabilities: []capability{{
			ID: "hive.move", Summary: "Move", Safety: plugin.Write, NeedsGrant: true, HostSpecific: true, Scope: "from", ScopeAlso: []string{"to"},
			Inputs: []plugin.Field{
				{Name: "from", Type: plugin.String, Positional: true},
				{Name: "to", Type: plugin.Path, Positional: true},
				{Name: "token", Type: plugin.Secret, Local: true, Config: "token", Short: "t"},
				{Name: "pace", Type: plugin.String, Options: []string{"slow", "fast"}},
				{Name: "wait", Type: plugin.Duration, Min: "1s", Max: "2m"},
			},
		}}},
	}
}

func lines(d *Diff) (lines []string) {
	for _, c := range d.Changes {
		lines = append(lines, strings.Join(strings.Fields(fmt.Sprint(c.Kind, " ", c.Capability, " ", c.Input, " ", c.Message)), " "))
	}
	return lines
}

// expect compares the beginning of each change's line.
func expect(t *testing.T, before, after declaration, want ...string) {
	t.Helper()
	got := lines(Compare("main", []declaration{before}, []declaration{after}))
	if !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// Each edit is judged as made, and then as undone.
func TestOneEdit(t *testing.T) {
	for _, c := range []struct {
		edit         func(*capability)
		made, undone string
	}{
		{func(c *capability) { c.Safety = plugin.Read }, `widens hive.move the class is lowered from "write" to "read"`, "other"},
		{func(c *capability) { c.Safety = plugin.Destructive }, "other hive.move the class is raised", "widens"},
		{func(c *capability) { c.NeedsGrant = false }, "widens hive.move NeedsGrant is dropped", "other"},
		{func(c *capability) { c.HostSpecific = false }, "widens hive.move HostSpecific is dropped", "breaks"},
		{func(c *capability) { c.HumanOnly = true }, "breaks", "widens hive.move HumanOnly is dropped"},
		{func(c *capability) { c.Reveals = true }, "widens hive.move Reveals is set", "widens"},
		{func(c *capability) { c.Scope = "" }, `widens hive.move Scope "from" is dropped`, "other"},
		{func(c *capability) { c.ScopeAlso = nil }, `widens hive.move ScopeAlso "to" is dropped`, "other"},
		{func(c *capability) { c.Detailed = true }, "other", "breaks"},
		{func(c *capability) { c.Inputs[2].Local = false }, "widens hive.move token Local is dropped", "breaks"},
		{func(c *capability) { c.Inputs[2].Type = plugin.String }, "widens hive.move token a Secret is made plain", "breaks"},
		{func(c *capability) { c.Inputs[1].Type = plugin.String }, "widens hive.move to it is retyped", "breaks"},
		{func(c *capability) { c.Inputs[0].Type = plugin.Int }, "breaks hive.move from it is retyped", "breaks"},
		{func(c *capability) { c.Inputs[3].Required = true }, "breaks hive.move pace Required is set", "other"},
		{func(c *capability) { c.Inputs[3].Options = []string{"slow"} }, `breaks hive.move pace the options are narrowed: ["fast"]`, "other"},
		{func(c *capability) { c.Inputs[3].Options = nil }, "other", "breaks hive.move pace the options are narrowed from any"},
		{func(c *capability) { c.Inputs[3].Default = "slow" }, `other hive.move pace the default goes from none to "slow"`, "other"},
		{func(c *capability) { c.Inputs[4].Max = "90s" }, `breaks hive.move wait the maximum goes from "2m" to "90s"`, "other"},
		{func(c *capability) { c.Inputs[4].Min = nil }, "other", "breaks hive.move wait the minimum"},
		{func(c *capability) { c.Inputs[2].Config = "key" }, `breaks hive.move token the config key "token"`, "breaks"},
		{func(c *capability) { c.Inputs[2].Short = "k" }, `breaks hive.move token the short flag "-t"`, "breaks"},
		{func(c *capability) { c.Inputs = c.Inputs[:4] }, "breaks hive.move wait the input is removed", "other hive.move wait a new input"},
		{func(c *capability) { c.Inputs = append(c.Inputs, plugin.Field{Name: "x", Required: true}) }, "breaks hive.move x a new input that is required", "breaks"},
		{func(c *capability) { slices.Reverse(c.Inputs) }, "breaks hive.move the positional inputs", "breaks"},
	} {
		edited := hive()
		c.edit(&edited.Value.Capabilities[0])
		expect(t, hive(), edited, c.made)
		expect(t, edited, hive(), c.undone)
	}
}

func with(capabilities ...capability) declaration {
	d := hive()
	d.Value.Capabilities = append(capabilities, d.Value.Capabilities...)
	return d
}

func TestCapabilitiesComeAndGo(t *testing.T) {
	for want, c := range map[string]capability{
		"widens hive.x a new tool that needs no grant": {Safety: plugin.Read},
		"widens hive.x a new tool that reveals":        {Safety: plugin.Write, Reveals: true},
		"other hive.x a new tool, which needs":         {Safety: plugin.Read, NeedsGrant: true},
		"other hive.x a new capability, for people":    {Safety: plugin.Read, HumanOnly: true},
	} {
		c.ID = "hive.x"
		expect(t, hive(), with(c), want)
		expect(t, with(c), hive(), "breaks hive.x the capability is removed")
	}
}

func TestWhatIsNoChange(t *testing.T) {
	moved := hive()
	moved.Package = "example.com/hive/cmd"
	c := &moved.Value.Capabilities[0]
	c.Scope, c.ScopeAlso = "to", []string{"from"}
	slices.Reverse(c.Inputs[2:])
	expect(t, hive(), moved)
}

func TestNothingWidensWhereNoAgentReaches(t *testing.T) {
	expect(t, with(capability{ID: "hive.x", HumanOnly: true, Safety: plugin.Write}),
		with(capability{ID: "hive.x", HumanOnly: true, Safety: plugin.Read}), "other")
}

func TestNeeds(t *testing.T) {
	needy := hive()
	needy.Value.Needs = []plugin.Need{plugin.NeedSSH}
	expect(t, hive(), needy, `widens the plugin now needs the "ssh"`)
	expect(t, needy, hive(), "other")
}

func blind(d declaration, edit func(*plugin.Plugin), paths ...plugin.ValuePath) declaration {
	edit(&d.Value)
	d.Unknown = paths
	return d
}

func TestUnknownIsNeitherChangeNorNoChange(t *testing.T) {
	gate := blind(hive(), func(p *plugin.Plugin) { p.Capabilities[0].NeedsGrant = false }, "Capabilities[0].NeedsGrant")
	expect(t, hive(), gate, `unknown hive.move "NeedsGrant" could not be evaluated in the working tree`)
	expect(t, gate, gate, `unknown hive.move "NeedsGrant" could not be evaluated at the ref`, "unknown")

	run := blind(hive(), func(p *plugin.Plugin) { p.Capabilities[0] = capability{} }, "Capabilities[0]")
	expect(t, hive(), run, "unknown hive.move unless it is among", `unknown "Capabilities[0]" could not`)

	all := blind(hive(), func(p *plugin.Plugin) { *p = plugin.Plugin{} }, "")
	all.Name = ""
	expect(t, hive(), all, "unknown hive.move unless", "unknown the whole declaration")

	// An unknown spoils only itself, however its name begins.
	beside := blind(hive(), func(p *plugin.Plugin) { p.Capabilities[0].Safety = plugin.Read }, "Capabilities[0].SafetyNet", "Capabilities[0].Inputs[1].Help")
	expect(t, hive(), beside, "widens", `unknown hive.move "SafetyNet", "Inputs[1].Help"`)
}

func TestWriting(t *testing.T) {
	after := with(capability{ID: "hive.`@all\x1b", Summary: "Sum", Agent: "Agent", Description: "unread", Safety: plugin.Read})
	after.Value.Capabilities[1].Inputs[3].Options = []string{"slow"}
	after.Value.Capabilities[1].Inputs[2].Help = "unread"
	d := Compare("main", []declaration{hive()}, []declaration{after})
	const size = "An agent reads 50 bytes of declared text per connection (+15, from 35).\n"
	for got, want := range map[string]string{
		d.Text(): "Widens an agent's reach:\n  hive.`@all\\x1b: a new tool that needs no grant\n\n" +
			"Breaks callers:\n  hive.move pace: the options are narrowed: [\"fast\"] no longer pass\n\n" + size,
		d.Markdown(): "### Widens an agent's reach\n\n- `` hive.`@all\\x1b ``: a new tool that needs no grant\n\n" +
			"### Breaks callers\n\n- `hive.move pace`: the options are narrowed: [`fast`] no longer pass\n\n" + size,
	} {
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

func TestFieldsThatOnlyUpstreamHas(t *testing.T) {
	before, after := hive(), hive()
	before.Extra = upstream.Fields{
		Plugin: upstream.Plugin{Renamed: map[string]string{"old": "token"}},
		Inputs: map[plugin.ValuePath]upstream.Input{"Capabilities[0].Inputs[2]": {Endpoint: "url"}, "Capabilities[0].Inputs[3]": {Group: "a"}},
	}
	after.Extra = upstream.Fields{
		Plugin:       upstream.Plugin{Renamed: map[string]string{"pin": "token"}},
		Capabilities: map[plugin.ValuePath]upstream.Capability{"Capabilities[0]": {Refresh: time.Minute}},
	}
	after.Unknown = []plugin.ValuePath{"Capabilities[0].Inputs[3].Group"}
	expect(t, before, after,
		`breaks the former config key "old"`, `breaks hive.move token Endpoint goes from "url" to none`, `unknown hive.move "Inputs[3].Group"`,
		`other the config key "pin" is renamed to "token"`, `other hive.move Refresh goes from none to "1m0s"`)
}

func TestBehaviour(t *testing.T) {
	with := func(safety plugin.Safety, verdict finding.Verdict, effects ...string) declaration {
		d := hive()
		d.Value.Capabilities[0].Safety, d.Value.Capabilities[0].NeedsGrant = safety, false
		d.Handlers = []finding.Handler{{ID: "hive.move", Verdict: verdict, Reason: "why", Effects: effects}}
		return d
	}
	read, write := with(plugin.Read, finding.Verified, "masks pin", "runs git"), with(plugin.Write, finding.Verified, "masks pin")
	expect(t, read, read)
	expect(t, read, with(plugin.Read, finding.Verified, "masks key", "runs ssh"),
		`widens hive.move it no longer masks "pin"`, `widens hive.move it needs no grant, and has a new effect: "runs ssh"`,
		`other hive.move an effect is gone: "runs git"`, `other hive.move it now masks "key"`)
	expect(t, write, with(plugin.Write, finding.Verified, "runs ssh"), `widens hive.move it no longer masks "pin"`, `other hive.move it has a new effect`)

	unverified := with(plugin.Read, finding.Unverified, "masks pin", "runs git")
	expect(t, read, unverified, `widens hive.move its handler is no longer verified: "why"`)
	expect(t, write, with(plugin.Write, finding.Faulty, "masks pin"), "widens hive.move its handler is no longer verified")
	expect(t, unverified, read, "other hive.move its handler is now verified")
	expect(t, unverified, unverified, "unknown hive.move it needs no grant, and may have effects")

	// A declaration that came from a running plugin says nothing of its handlers.
	declaredOnly := with(plugin.Read, "")
	declaredOnly.Handlers = nil
	expect(t, read, declaredOnly)
}
