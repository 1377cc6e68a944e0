package input_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

type values = map[string]any

var weigh = plugin.Capability{ID: "bee-yard.weigh", Detailed: true, Inputs: []plugin.Field{
	{Name: "hive", Type: plugin.String, Positional: true, Required: true},
	{Name: "scale-url", Type: plugin.String, Local: true, EnvFallback: true, Config: "scale.url", Default: "default"},
	{Name: "limit", Type: plugin.Int, Min: 1, Max: 9, Config: "limit"},
	{Name: "unit", Type: plugin.String, Options: []string{"kg", "lb"}},
	{Name: "since", Type: plugin.Duration, Max: "1w"},
	{Name: "tags", Type: plugin.StringSlice},
	{Name: "pin", Type: plugin.Secret},
}}

func resolve(t *testing.T, c plugin.Capability, s input.Sources) values {
	t.Helper()
	resolved, err := input.Resolve(c, s)
	if err != nil {
		t.Fatalf("Resolve(%q): %v", s.Caller, err)
	}
	return resolved
}

func TestPrecedence(t *testing.T) {
	env := map[string]string{"RTA_BEE_YARD_SCALE_URL": "environment", "RTA_BEE_YARD_UNIT": "not a fallback"}
	s := input.Sources{
		Caller:    values{"hive": "a", "scale-url": "caller"},
		Profile:   values{"scale.url": "profile"},
		Config:    values{"scale.url": "config", "": "no input's"},
		LookupEnv: func(name string) (string, bool) { return env[name], true },
	}
	for _, step := range []struct {
		want   string
		remove func()
	}{
		{"caller", func() { s.Surface = plugin.SurfaceMCP }},
		{"profile", func() { s.Profile = nil }},
		{"environment", func() { env["RTA_BEE_YARD_SCALE_URL"] = "" }},
		{"config", func() { s.Config = nil }},
		{"default", func() {}},
	} {
		if diff := cmp.Diff(values{"hive": "a", "scale-url": step.want}, resolve(t, weigh, s)); diff != "" {
			t.Error(diff)
		}
		step.remove()
	}
}

func TestTextAndJSONGiveTheSameValues(t *testing.T) {
	want := values{"hive": "007", "scale-url": "default", "limit": 9, "since": "7d", "tags": []string{"a,b"}, "detail": true}
	for _, caller := range []values{
		{"hive": input.Text("007"), "limit": input.Text("9"), "since": input.Text("7d"), "tags": input.Text("a,b"), "detail": input.Text("true")},
		{"hive": "007", "limit": input.Text(" 09 "), "since": "7d", "tags": []input.Text{"a,b"}, "detail": true},
		{"hive": "007", "limit": 9.0, "since": "7d", "tags": []any{"a,b"}, "detail": true, "unit": nil},
	} {
		if diff := cmp.Diff(want, resolve(t, weigh, input.Sources{Caller: caller})); diff != "" {
			t.Error(diff)
		}
	}
}

func TestRefusals(t *testing.T) {
	cli := func(name string, value any) input.Sources {
		caller := values{"hive": "a"}
		caller[name] = value
		return input.Sources{Surface: plugin.SurfaceCLI, Caller: caller}
	}
	for want, s := range map[view.Error]input.Sources{
		{Code: input.CodeInvalid, Message: "--limit must be at least 1"}:        cli("limit", 0),
		{Code: input.CodeInvalid, Message: "--limit must be at most 9"}:         cli("limit", input.Text("10")),
		{Code: input.CodeInvalid, Message: "--limit must be a whole number"}:    cli("limit", "5.5"),
		{Code: input.CodeInvalid, Message: `--unit must be "kg" or "lb"`}:       cli("unit", "KG"),
		{Code: input.CodeInvalid, Message: "--since must be at most 1w"}:        cli("since", "169h"),
		{Code: input.CodeInvalid, Message: "--detail must be true or false"}:    cli("detail", input.Text("maybe")),
		{Code: input.CodeInvalid, Message: "--pin must be text"}:                cli("pin", 1234),
		{Code: input.CodeMissing, Message: "`rta bee-yard weigh` needs <hive>"}: cli("hive", input.Text("")),

		{Code: input.CodeInvalid, Message: `--limit (from the config's "limit") must be a whole number`}: {Config: values{"limit": input.Text("many")}},
		{Code: input.CodeMissing, Message: "the `bee-yard_weigh` tool needs the `hive` argument"}:        {Surface: plugin.SurfaceMCP},

		{Code: input.CodeUnknown, Message: "the `bee-yard_weigh` tool has no input \"hvie\"", Hint: "it takes hive, limit, unit, since, tags, pin, detail"}: {
			Surface: plugin.SurfaceMCP, Caller: values{"hvie": "a"},
		},
	} {
		_, got := input.Resolve(weigh, s)
		if diff := cmp.Diff(&want, got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestMasked(t *testing.T) {
	given := values{"hive": "a", "pin": "1234"}
	if diff := cmp.Diff(values{"hive": "a", "pin": view.Mask}, input.Masked(weigh, given)); diff != "" || given["pin"] != "1234" {
		t.Errorf("%s, leaving %v", diff, given)
	}
}
