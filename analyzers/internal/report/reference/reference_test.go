package reference_test

import (
	"flag"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/report/reference"
	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
	"github.com/rtakit/rta/sdk/plugin"
)

var update = flag.Bool("update", false, "rewrite testdata/hive.md")

func pageOf(t *testing.T, d driver.Declaration) string {
	var page strings.Builder
	if err := reference.Write(&page, []driver.Declaration{d}); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func TestPage(t *testing.T) {
	d := driver.Declaration{Value: plugin.Plugin{Summary: "Keep bees", Needs: []plugin.Need{plugin.NeedSSH}, Capabilities: []plugin.Capability{{
		ID: "hive.move", Summary: "Move a hive", Description: "The bees follow.\n\nSee `hive.list`.", Safety: plugin.Destructive, Idempotent: true,
		Scope: "from", ScopeAlso: []string{"to"},
		Inputs: []plugin.Field{
			{Name: "from", Type: plugin.String, Required: true, Positional: true, Help: "the hive"},
			{Name: "to", Type: plugin.String, Short: "t", Options: []string{"north", "south"}, Default: "north"},
			{Name: "pace", Type: plugin.Int, Min: 1, Max: 9, Config: "pace"},
			{Name: "token", Type: plugin.Secret, Local: true, EnvFallback: true},
		},
		Examples: []plugin.Example{{Title: "Go south", Inputs: map[string]any{"from": "old oak", "to": "south"}}},
	}, {
		ID: "hive.list", Summary: "List the hives", Safety: plugin.Read,
	}, {
		ID: "hive.weigh", Summary: "Weigh " + plugin.Placeholder, Safety: plugin.Read,
	}, {
		ID: "hive.key", Summary: "Show the key", Safety: plugin.Write, HumanOnly: true, Reveals: true,
	}}}}
	d.Name, d.Unknown = "hive", []plugin.ValuePath{"Capabilities[2].Summary", "Capabilities[2].NeedsGrant"}
	d.Handlers = []finding.Handler{
		{ID: "hive.move", Verdict: finding.Verified, Effects: []string{"renames a file", "runs git"}},
		{ID: "hive.list", Verdict: finding.Verified},
		{ID: "hive.weigh", Verdict: finding.Unverified, Reason: "it calls through reflection"},
		{ID: "hive.key", Verdict: finding.Faulty, Reason: "it masks its own answer", Effects: []string{"masks key"}},
	}
	if *update {
		testtree.Write(t, "testdata", "-- hive.md --\n"+pageOf(t, d))
	}
	if diff := cmp.Diff(testtree.Read(t, "testdata/hive.md"), pageOf(t, d)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestAPluginsTextStaysText(t *testing.T) {
	render := func(text string) string {
		d := driver.Declaration{Value: plugin.Plugin{Summary: text, Capabilities: []plugin.Capability{{
			ID: "hive.list", Summary: text, Description: text, Safety: plugin.Read,
			Inputs:   []plugin.Field{{Name: "a", Type: plugin.String, Help: text, Options: []string{text}}},
			Examples: []plugin.Example{{Title: text, Inputs: map[string]any{"a": text}}},
		}}}}
		var out strings.Builder
		converter := goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough), goldmark.WithRendererOptions(html.WithUnsafe()))
		if err := converter.Convert([]byte(pageOf(t, d)), &out); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	for _, text := range []string{
		"<b>x</b>", "[x](y) ![x](y)", "*x* _x_ ~~x~~", "# x", "- x", "+ x", "1. x", "> x", "    x", "x | y", `x \| y`, "```", "---", "`` <b>", "x\\",
	} {
		if plain, got := render("x"), render(text); strings.Count(got, "<") != strings.Count(plain, "<") {
			t.Errorf("%q changes the page's structure:\n%s", text, got)
		}
	}
}
