package plugin_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func answer(context.Context, plugin.Request) (view.View, error) { return view.Text{}, nil }

func capability(id string) plugin.Capability {
	return plugin.Capability{ID: id, Summary: "List hives", Safety: plugin.Read, Run: answer}
}

func hive(capabilities ...plugin.Capability) plugin.Plugin {
	if capabilities == nil {
		capabilities = []plugin.Capability{capability("hive.list")}
	}
	return plugin.Plugin{Name: "hive", Capabilities: capabilities}
}

// with returns a valid plugin after an edit to its one capability.
func with(edit func(*plugin.Capability)) plugin.Plugin {
	p := hive()
	edit(&p.Capabilities[0])
	return p
}

func taking(inputs ...plugin.Field) plugin.Plugin {
	return with(func(c *plugin.Capability) { c.Inputs = inputs })
}

func named(name string, ids ...string) plugin.Plugin {
	p := plugin.Plugin{Name: name}
	for _, id := range ids {
		p.Capabilities = append(p.Capabilities, capability(id))
	}
	return p
}

func numbered[T any](n int, build func(name string) T) []T {
	items := make([]T, n)
	for i := range items {
		items[i] = build(fmt.Sprint("n", i))
	}
	return items
}

func names(n int) []string { return numbered(n, func(name string) string { return name }) }

func large(n int) plugin.Plugin {
	return hive(numbered(n, func(name string) plugin.Capability { return capability("hive." + name) })...)
}

// verdict spells each problem as "rule path", with "+" for Missing and "?" for a note.
func verdict(p plugin.Plugin) string {
	var lines []string
	for _, problem := range plugin.Validate(p) {
		line := strings.TrimPrefix(problem.Rule, "registration/") + " " + strings.TrimPrefix(string(problem.Path), "Capabilities[0].")
		if problem.Missing {
			line += "+"
		}
		if problem.Severity == plugin.SeverityNote {
			line += "?"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "; ")
}

type cases map[string]struct {
	plugin plugin.Plugin
	want   string
}

func (cs cases) run(t *testing.T) {
	t.Helper()
	for name, c := range cs {
		if got := verdict(c.plugin); got != c.want {
			t.Errorf("%s: got %q, want %q\n%v", name, got, c.want, plugin.Validate(c.plugin))
		}
		for _, problem := range plugin.Validate(c.plugin) {
			if !slices.Contains(plugin.Rules(), problem.Rule) || !strings.Contains(problem.Message, ": ") || strings.Contains(problem.Message, "%!") {
				t.Errorf("%s: want a listed rule and a message with a remedy, got %v", name, problem)
			}
		}
	}
}

func TestPlugin(t *testing.T) {
	needing := func(needs ...plugin.Need) plugin.Plugin {
		p := hive()
		p.Needs = needs
		return p
	}
	long := strings.Repeat("a", 65)
	cases{
		"valid":                  {named("bee-2", "bee-2.list", "bee-2.queen.mark"), ""},
		"no name":                {named("", "hive.list"), "plugin-name Name+"},
		"capital, in IDs too":    {named("Hive", "Hive.list", "Hive.show"), "plugin-name Name"},
		"capital, in name alone": {named("Hive", "hive.list"), "plugin-name Name"},
		"leading digit":          {named("2b", "2b.list"), "plugin-name Name"},
		"long name":              {named(long, long+".list"), "plugin-name Name"},
		"reserved":               {named("doctor", "doctor.list"), "plugin-name Name"},
		"renamed without IDs":    {named("hives", "hive.list", "hive.show"), "plugin-name Name"},
		"bad name and bad ID":    {named("Hive", "Hive.List"), "plugin-name Name; id ID"},
		"no capability":          {named("hive"), "capability-count Capabilities+"},
		"1000 capabilities":      {large(1000), ""},
		"1001 capabilities":      {large(1001), "capability-count Capabilities[1000].ID"},
		"same ID":                {named("hive", "hive.list", "hive.list"), "duplicate-id Capabilities[1].ID"},
		"no ID, twice":           {named("hive", "", ""), "id ID+; id Capabilities[1].ID+"},
		"one word":               {named("hive", "hive"), "id ID"},
		"four words":             {named("hive", "hive.a.b.c"), "id ID"},
		"empty word":             {named("hive", "hive..a"), "id ID"},
		"underscore":             {named("hive", "hive.a_b"), "id ID"},
		"other namespace":        {named("hive", "hives.list", "hive.show"), "id ID"},
		"ID of 64":               {named("hive", "hive."+long[:59]), ""},
		"ID of 65":               {named("hive", "hive."+long[:60]), "id ID"},
		"every need":             {needing(plugin.KnownNeeds()...), ""},
		"unknown need":           {needing("vault", "vault"), "need Needs[0]; need Needs[1]"},
		"repeated need":          {needing(plugin.NeedSSH, plugin.NeedSSH), "need Needs[1]"},
	}.run(t)
}

func TestCapability(t *testing.T) {
	keywords := func(words ...string) plugin.Plugin { return with(func(c *plugin.Capability) { c.Keywords = words }) }
	inputs := func(n int) plugin.Plugin {
		return taking(numbered(n, func(name string) plugin.Field { return plugin.Field{Name: name, Type: plugin.Int} })...)
	}
	cases{
		"every problem":    {hive(plugin.Capability{ID: "hive.list", Summary: " \t"}), "summary Summary+; safety Safety+; run Run+"},
		"unknown safety":   {with(func(c *plugin.Capability) { c.Safety = "admin" }), "safety Safety"},
		"64 inputs":        {inputs(64), ""},
		"65 inputs":        {inputs(65), "input-count Inputs[64].Name"},
		"12 keywords":      {keywords(names(12)...), ""},
		"13 keywords":      {keywords(names(13)...), "keyword Keywords"},
		"good keywords":    {keywords("2fa", "to-do", strings.Repeat("a", 24)), ""},
		"long keyword":     {keywords(strings.Repeat("a", 25)), "keyword Keywords[0]"},
		"bad keywords":     {keywords("SSL", "to do", "-x"), "keyword Keywords[0]; keyword Keywords[1]; keyword Keywords[2]"},
		"repeated keyword": {keywords("ssl", "ssl"), "keyword Keywords[1]"},
	}.run(t)
}

func TestGate(t *testing.T) {
	gate := func(c plugin.Capability) plugin.Plugin {
		c.ID, c.Summary, c.Run = "hive.get", "Get", answer
		if c.Safety == "" {
			c.Safety = plugin.Write
		}
		c.Inputs = []plugin.Field{{Name: "key", Type: plugin.String, Required: true}, {Name: "to", Type: plugin.String}, {Name: "token", Type: plugin.Secret}}
		return hive(c)
	}
	type c = plugin.Capability
	cases{
		"human with grant":     {gate(c{HumanOnly: true, NeedsGrant: true}), "human-only NeedsGrant"},
		"human with agent":     {gate(c{HumanOnly: true, Agent: "x"}), "human-only Agent"},
		"reveal for humans":    {gate(c{Reveals: true, HumanOnly: true}), ""},
		"reveal behind grant":  {gate(c{Reveals: true, NeedsGrant: true, Scope: "key"}), ""},
		"reveal as read":       {gate(c{Reveals: true, Safety: plugin.Read}), "reveals Reveals"},
		"reveal without scope": {gate(c{Reveals: true, NeedsGrant: true}), "reveals Reveals+"},
		"reveal without grant": {gate(c{Reveals: true, Scope: "key"}), "reveals Reveals+"},
		"unscoped grant":       {gate(c{NeedsGrant: true}), "unscoped-grant NeedsGrant+?"},
		"nothing to scope":     {with(func(c *c) { c.NeedsGrant = true }), ""},
		"rename":               {gate(c{Scope: "key", ScopeAlso: []string{"to"}}), ""},
		"undeclared scope":     {gate(c{Scope: "city"}), "scope Scope+"},
		"secret scope":         {gate(c{Scope: "token"}), "scope Scope"},
		"bad second records":   {gate(c{Scope: "key", ScopeAlso: []string{"city", "token"}}), "scope ScopeAlso[0]+; scope ScopeAlso[1]"},
		"also without scope":   {gate(c{NeedsGrant: true, ScopeAlso: []string{"to"}}), "scope ScopeAlso+"},
		"also repeats":         {gate(c{Scope: "key", ScopeAlso: []string{"key", "to", "to"}}), "scope ScopeAlso[0]; scope ScopeAlso[2]"},
	}.run(t)
}

func TestKeys(t *testing.T) {
	acting := func(key, label, target string, source plugin.ActionSource) plugin.Plugin {
		return with(func(c *plugin.Capability) {
			c.Actions = []plugin.Action{{Key: key, Label: label, Target: target, Source: source}}
		})
	}
	toggling := func(key, input string, detailed bool) plugin.Plugin {
		return with(func(c *plugin.Capability) {
			c.Inputs = []plugin.Field{{Name: "all", Type: plugin.Bool}, {Name: "limit", Type: plugin.Int}}
			c.Actions = []plugin.Action{{Key: "s", Label: "show", Target: "hive.list"}}
			c.Toggles, c.Detailed = []plugin.Toggle{{Key: key, Label: "flip", Input: input}}, detailed
		})
	}
	cs := cases{
		"enter on a row":    {acting("enter", "open", "hive.list", plugin.ActionRow), ""},
		"enter elsewhere":   {acting("enter", "open", "hive.list", plugin.ActionSelf), "key Actions[0].Key"},
		"enter on a toggle": {toggling("enter", "all", false), "key Toggles[0].Key"},
		"one rune":          {acting("é", "open", "kv.get", ""), ""},
		"two runes":         {acting("gg", "open", "hive.list", ""), "key Actions[0].Key"},
		"unprintable":       {acting("\t", "open", "hive.list", ""), "key Actions[0].Key"},
		"nothing":           {acting("", "", "", ""), "key Actions[0].Key+; label Actions[0].Label+; target Actions[0].Target+"},
		"not an ID":         {acting("s", "open", "hive list", ""), "target Actions[0].Target"},
		"undeclared target": {acting("s", "open", "hive.show", ""), "target Actions[0].Target+"},
		"bound twice":       {toggling("s", "all", false), "key Toggles[0].Key"},
		"flips an int":      {toggling("a", "limit", false), "toggle Toggles[0].Input"},
		"flips detail":      {toggling("d", "detail", true), ""},
		"no detail to flip": {toggling("d", "detail", false), "toggle Toggles[0].Input+"},
	}
	for key := range strings.FieldsSeq("q r e y b : / ? h j k l") {
		taken := cs["two runes"]
		taken.plugin = acting(key, "open", "hive.list", "")
		cs["the TUI's "+key] = taken
	}
	cs.run(t)
}

func TestErrorsLeavesOutNotes(t *testing.T) {
	problems := plugin.Validate(with(func(c *plugin.Capability) {
		c.NeedsGrant, c.Run, c.Inputs = true, nil, []plugin.Field{{Name: "a", Type: plugin.Int, Required: true}}
	}))
	if errs := plugin.Errors(problems); len(problems) != 2 || len(errs) != 1 || errs[0].Rule != "registration/run" {
		t.Errorf("Errors(%v) = %v", problems, errs)
	}
}

func TestOverlaps(t *testing.T) {
	input := plugin.ValuePath("").Field("Examples").Index(1).Field("Inputs")
	for _, c := range []struct {
		a, b plugin.ValuePath
		want bool
	}{
		{input, "Examples[1].Inputs", true},
		{input, "", true},
		{input, "Examples[1]", true},
		{input, "Examples[*].Inputs[*]", true},
		{input, "Examples[10]", false},
		{input, "Examples[*].Title", false},
		{"Scope", "ScopeAlso", false},
		{input.Key("a.b"), input.Every(), true},
		{input.Key(`a"].b`), input.Key("a"), false},
	} {
		if c.a.Overlaps(c.b) != c.want || c.b.Overlaps(c.a) != c.want {
			t.Errorf("%s and %s overlap: want %v", c.a, c.b, c.want)
		}
	}
}
