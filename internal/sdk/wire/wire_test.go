package wire

import (
	"context"
	"encoding/json"
	"log/slog"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func sample(run plugin.Handler) plugin.Plugin {
	return plugin.Plugin{
		Name: "hive", Summary: "Keep bees", Version: "1", Needs: []plugin.Need{plugin.NeedSSH},
		Capabilities: []plugin.Capability{{
			ID: "hive.weigh", Summary: "Weigh a hive", Description: "In grams.", Agent: "Grams.", Safety: plugin.Write,
			Idempotent: true, NeedsGrant: true, Reveals: true, HostSpecific: true, Detailed: true, NoPreview: true,
			Scope: "yard", ScopeAlso: []string{"tags"}, Keywords: []string{"scale"},
			Inputs: []plugin.Field{
				{Name: "yard", Type: plugin.String, Help: "which", Required: true, Positional: true, Options: []string{"north"}},
				{Name: "tags", Type: plugin.StringSlice, Short: "t", Config: "tags", Default: []string{"a"}},
				{Name: "grams", Type: plugin.Int, Default: 0, Min: math.MinInt, Max: math.MaxInt},
				{Name: "tare", Type: plugin.Float, Default: 1.0, Local: true, EnvFallback: true},
				{Name: "settle", Type: plugin.Duration, Default: "2d"},
			},
			Examples: []plugin.Example{{Title: "one", Inputs: map[string]any{"yard": "north", "grams": 5, "detail": true}}},
			Actions:  []plugin.Action{{Key: "w", Label: "again", Target: "hive.weigh", Source: plugin.ActionRow}},
			Toggles:  []plugin.Toggle{{Key: "d", Label: "detail", Input: "detail"}},
			Run:      run,
		}},
	}
}

func bindNothing(plugin.Capability) plugin.Handler {
	return func(context.Context, plugin.Request) (view.View, error) { return nil, nil }
}

func roundTrip(t *testing.T, p plugin.Plugin) plugin.Plugin {
	t.Helper()
	data, err := EncodeDeclaration(p)
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := DecodeDeclaration(data, bindNothing)
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

func declarationDiff(want, got plugin.Plugin) string {
	return cmp.Diff(want, got, cmpopts.IgnoreFields(plugin.Capability{}, "Run"), cmpopts.EquateEmpty())
}

func TestDeclarationCrossesUnchanged(t *testing.T) {
	got := roundTrip(t, sample(nil))
	if diff := declarationDiff(sample(nil), got); diff != "" {
		t.Error(diff)
	}
	if problems := plugin.Errors(plugin.Validate(got)); len(problems) > 0 {
		t.Error(problems)
	}
}

func TestValueOfANamedTypeCrossesAsItsKind(t *testing.T) {
	p := sample(nil)
	p.Capabilities[0].Inputs[2].Default = slog.LevelWarn // its own JSON is text
	if got := roundTrip(t, p).Capabilities[0].Inputs[2].Default; got != 4 {
		t.Errorf("the default is %#v, want 4", got)
	}
}

func TestRequestCrossesUnchanged(t *testing.T) {
	values := map[string]any{"yard": "<north>", "tags": []string{}, "grams": math.MaxInt, "tare": 2.0, "settle": "1w", "detail": false}
	want := plugin.NewRequest(values, true, true).WithSurface(plugin.SurfaceTUI).InProfile("spring")
	var got plugin.Request
	service := declared(sample(func(_ context.Context, req plugin.Request) (view.View, error) {
		got = req
		return nil, view.Refusef("hive.asleep", "not now").WithHint("wait")
	}))
	message, err := encodeRequest("hive.weigh", want)
	if err != nil {
		t.Fatal(err)
	}
	reply, err := service.Call(t.Context(), message)
	if diff := cmp.Diff(want, got, cmp.AllowUnexported(plugin.Request{})); diff != "" || err != nil {
		t.Error(err, diff)
	}
	if want := `{"type":"error","code":"hive.asleep","message":"not now","hint":"wait","refusal":true}`; string(reply) != want {
		t.Errorf("the reply is %s, want %s", reply, want)
	}
}

// Whatever a plugin sends can be validated, and what passes can be cached and read back.
func FuzzDecodeDeclaration(f *testing.F) {
	seed, _ := EncodeDeclaration(sample(nil))
	f.Add(seed)
	f.Add([]byte(`{"Protocol":1,"Capabilities":[null,{"Run":{},"Inputs":[{"Type":"int","Default":1e999,"Min":[null],"Max":{}}]}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := DecodeDeclaration(data, bindNothing)
		if err != nil || len(plugin.Errors(plugin.Validate(p))) > 0 {
			return
		}
		if diff := declarationDiff(p, roundTrip(t, p)); diff != "" {
			t.Error(diff)
		}
	})
}

// Whatever a host sends gets an error or a reply that the host can read.
func FuzzCall(f *testing.F) {
	f.Add([]byte(`{"ID":"hive.weigh","Values":{"yard":"north","tags":["a"],"grams":9007199254740993,"tare":null,"other":[{}]},"Surface":"mcp"}`))
	service := declared(sample(func(_ context.Context, req plugin.Request) (view.View, error) {
		body, err := json.Marshal([]any{req.Values(), req.StringSlice("tags"), req.Int("grams"), req.Duration("settle")})
		return view.Text{Body: string(body)}, err
	}))
	f.Fuzz(func(t *testing.T, message []byte) {
		reply, err := service.Call(t.Context(), message)
		if err != nil {
			return
		}
		v, err := view.Unmarshal(reply)
		if _, ok := v.(view.Text); !ok {
			t.Errorf("the reply %s reads as %v, %v", reply, v, err)
		}
	})
}
