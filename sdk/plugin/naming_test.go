package plugin_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/sdk/plugin"
)

func TestNaming(t *testing.T) {
	type surface = plugin.Surface
	for _, c := range []struct {
		spell         func(surface) string
		cli, tui, mcp string
	}{
		{func(s surface) string { return s.CapabilityName("kv.get") }, "`rta kv get`", "`kv.get`", "the `kv_get` tool"},
		{
			func(s surface) string { return s.CapabilityWith("kv.list", "all", "long") },
			"`rta kv list --all --long`", "`kv.list` with the all and long boxes", "the `kv_list` tool with the `all` and `long` arguments",
		},
		{func(s surface) string { return s.InputName("sort") }, "--sort", "the sort box", "the `sort` argument"},
		{func(s surface) string { return s.InputTo("sort", "mem") }, "--sort mem", "the sort box set to mem", "the `sort` argument set to \"mem\""},
		{func(s surface) string { return s.InputTo("ttl", time.Minute) }, "--ttl 1m0s", "the ttl box set to 1m0s", "the `ttl` argument set to \"1m0s\""},
		{func(s surface) string { return s.SettingName("a", "b", "c") }, "--a, --b and --c", "the a, b and c boxes", "the operator's `a`, `b` and `c` settings"},
		{func(s surface) string { return s.SettingTo("tls", false) }, "--tls=false", "the tls box set to false", "the operator's `tls` setting set to false"},
		{
			func(s surface) string { return s.SettingsHint("pg.query") },
			"run `rta explain pg.query` for its settings", "run `rta explain pg.query` for its settings", "ask the operator to run `rta explain pg.query` for its settings",
		},
		{
			func(s surface) string { return s.CAHint("ca")[len("to trust a private authority, "):] },
			"give its CA file through --ca", "give its CA file through the ca box", "give its CA file through the operator's `ca` setting",
		},
		{
			func(s surface) string {
				return s.Call("kv.get", plugin.Arg{Name: "key", Value: "-<a> b", Positional: true}, plugin.Arg{Name: "tag", Value: []string{"x,y", "-z"}})
			},
			"rta kv get --tag x,y --tag=-z -- '-<a> b'", `kv.get key="-<a> b" tag="x,y",-z`, `kv_get {"key":"-<a> b","tag":["x,y","-z"]}`,
		},
	} {
		got := []string{c.spell(plugin.SurfaceCLI), c.spell(plugin.SurfaceTUI), c.spell(plugin.SurfaceMCP), c.spell("")}
		if diff := cmp.Diff([]string{c.cli, c.tui, c.mcp, c.cli}, got); diff != "" {
			t.Error(diff)
		}
	}
}

func ExampleCapability_ExampleCall() {
	ps := plugin.Capability{ID: "sys.ps", Inputs: []plugin.Field{
		{Name: "sort", Type: plugin.String},
		{Name: "limit", Type: plugin.Int},
	}}
	biggest := plugin.Example{Title: "the five biggest processes", Inputs: map[string]any{"sort": "mem", "limit": 5}}

	fmt.Println(ps.ExampleCall(plugin.SurfaceCLI, biggest))
	fmt.Println(ps.ExampleCall(plugin.SurfaceTUI, biggest))
	fmt.Println(ps.ExampleCall(plugin.SurfaceMCP, biggest))
	// Output:
	// rta sys ps --sort mem --limit 5
	// sys.ps sort=mem limit=5
	// sys_ps {"limit":5,"sort":"mem"}
}

func ExampleValidate() {
	p := plugin.Plugin{Name: "hive", Capabilities: []plugin.Capability{{ID: "hive.list", Summary: "List hives"}}}
	for _, problem := range plugin.Validate(p) {
		fmt.Println(problem)
	}
	// Output:
	// hive.list: the capability has no safety class: use plugin.Read, plugin.Write or plugin.Destructive (registration/safety)
	// hive.list: the capability has no handler: set Run (registration/run)
}

func TestNeedLocations(t *testing.T) {
	var got []string
	for _, need := range plugin.KnownNeeds() {
		got = append(got, need.Location())
	}
	want := []string{".kube", ".ssh", ".aws", ".gnupg", ".docker/config.json", ".config/gcloud", ".netrc", ".npmrc", ".pypirc", ".git-credentials"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
