package call_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/config"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

var (
	person = call.Caller{Surface: plugin.SurfaceTUI}
	agent  = call.Caller{Surface: plugin.SurfaceMCP, Agent: "bot"}
	remote = call.Caller{Surface: plugin.SurfaceMCP, Agent: "bot", Remote: true}
)

// rig is a gate, a recorder and a plugin in one, and notes each step it is asked to take.
type rig struct {
	steps                           []string
	untrusted, gate, record, answer error
	// whileParked runs while the gate decides.
	whileParked func(*rig)
}

func (r *rig) note(format string, args ...any) {
	r.steps = append(r.steps, fmt.Sprintf(format, args...))
}

func (r *rig) Admit(context.Context, *call.Call) (call.Permit, error) {
	if r.note("gate"); r.whileParked != nil {
		r.whileParked(r)
	}
	return call.Permit{Basis: "grant", Refund: func() { r.note("refund") }}, r.gate
}

func (r *rig) Starting(c *call.Call) error {
	r.note("start:%s", c.Basis)
	return r.record
}

func (r *rig) Finished(_ *call.Call, outcome call.Outcome, _ *view.Error) { r.note("%s", outcome) }

func (r *rig) run(context.Context, plugin.Request) (view.View, error) {
	r.note("run")
	return view.KeyValue{Pairs: []view.Pair{{Key: "pin", Value: "7731"}}, Redacted: []string{"pin"}}, r.answer
}

func (r *rig) pipeline() *call.Pipeline {
	p := &catalog.Plugin{Check: func() error { return r.untrusted }}
	p.Capabilities = []plugin.Capability{
		{ID: "x.get", Safety: plugin.Read, NeedsGrant: true, Run: r.run, Inputs: []plugin.Field{{Name: "keys", Type: plugin.SecretSlice}}},
		{ID: "x.rm", Safety: plugin.Destructive, Run: r.run},
		{ID: "x.human", Safety: plugin.Read, HumanOnly: true, Run: r.run},
		{ID: "x.local", Safety: plugin.Read, HostSpecific: true, Run: r.run},
		{ID: "x.panic", Safety: plugin.Read, Run: func(context.Context, plugin.Request) (view.View, error) { panic("oops") }},
	}
	loaders := map[string]catalog.Loader{"x": func() (*catalog.Plugin, error) { return p, nil }}
	return &call.Pipeline{Catalog: catalog.New(loaders), Gate: r, Recorder: r}
}

func code(err error) string {
	if err == nil {
		return ""
	}
	return view.AsError(err).Code
}

func TestSteps(t *testing.T) {
	no := view.Refusef("no", "no")
	get := call.Request{Caller: agent, ID: "x.get"}
	for name, c := range map[string]struct {
		rig         rig
		req         call.Request
		steps, code string
	}{
		"person":             {rig{gate: no}, call.Request{Caller: person, ID: "x.human"}, "run", ""},
		"unconfirmed":        {rig{}, call.Request{Caller: person, ID: "x.rm"}, "", call.CodeConfirm},
		"confirmed":          {rig{}, call.Request{Caller: person, ID: "x.rm", Yes: true}, "run", ""},
		"dry run":            {rig{}, call.Request{Caller: person, ID: "x.rm", DryRun: true}, "run", ""},
		"agent":              {rig{}, get, "gate start:grant run ran", ""},
		"yes is no grant":    {rig{gate: no}, call.Request{Caller: agent, ID: "x.rm", Yes: true, DryRun: true}, "gate refused", "no"},
		"no surface":         {rig{gate: no}, call.Request{ID: "x.get"}, "gate refused", "no"},
		"human only":         {rig{}, call.Request{Caller: agent, ID: "x.human"}, "refused", call.CodeUnknown},
		"host specific":      {rig{}, call.Request{Caller: remote, ID: "x.local"}, "refused", call.CodeUnknown},
		"bad input":          {rig{}, call.Request{Caller: agent, ID: "x.get", Given: map[string]any{"keys": 1}}, "refused", "core.input.invalid"},
		"untrusted":          {rig{untrusted: no}, get, "refused", "no"},
		"untrusted, parked":  {rig{whileParked: func(r *rig) { r.untrusted = no }}, get, "gate refund refused", "no"},
		"record is unusable": {rig{record: errors.New("full")}, get, "gate start:grant refund refused", call.CodeRecord},
		"handler fails":      {rig{answer: errors.New("bad")}, get, "gate start:grant run failed", view.CodeFailed},
		"handler declines":   {rig{answer: no}, get, "gate start:grant run refused", "no"},
		"handler panics":     {rig{}, call.Request{Caller: agent, ID: "x.panic"}, "gate start:grant failed", "plugin.panic"},
	} {
		v, err := c.rig.pipeline().Do(t.Context(), c.req)
		if steps := strings.Join(c.rig.steps, " "); steps != c.steps || code(err) != c.code {
			t.Errorf("%s: got %q and %q, want %q and %q", name, steps, code(err), c.steps, c.code)
		}
		if strings.Contains(fmt.Sprint(v), "7731") {
			t.Errorf("%s: the result is not masked", name)
		}
	}
}

func TestAgentsNeedAGateAndARecorder(t *testing.T) {
	r := new(rig)
	ungated, unrecorded := r.pipeline(), r.pipeline()
	ungated.Gate, unrecorded.Recorder = nil, nil
	for _, p := range []*call.Pipeline{ungated, unrecorded} {
		if _, err := p.Do(t.Context(), call.Request{Caller: agent, ID: "x.get"}); code(err) != call.CodeNoGate {
			t.Errorf("got %v after %q", err, r.steps)
		}
	}
}

func TestCancelledCallDoesNotRun(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	r := &rig{whileParked: func(*rig) { cancel() }}
	_, err := r.pipeline().Do(ctx, call.Request{Caller: agent, ID: "x.get"})
	if steps := strings.Join(r.steps, " "); code(err) != call.CodeCanceled || steps != "gate refund refused" {
		t.Errorf("got %v after %q", err, steps)
	}
}

func TestDefaults(t *testing.T) {
	t.Setenv("RTA_X_TOKEN", "secret")
	p := &catalog.Plugin{Plugin: plugin.Plugin{Name: "x", Capabilities: []plugin.Capability{{ID: "x.get", Inputs: []plugin.Field{
		{Name: "key", Type: plugin.String, Required: true},
		{Name: "limit", Type: plugin.Int, Default: 5},
		{Name: "host", Type: plugin.String, Required: true, Config: "host"},
		{Name: "token", Type: plugin.Secret, Local: true, EnvFallback: true},
	}}}}}
	pipeline := call.Pipeline{
		Catalog: catalog.New(map[string]catalog.Loader{"x": func() (*catalog.Plugin, error) { return p, nil }}),
		Config:  func() (*config.Config, error) { return config.Parse("f", []byte("plugins: {x: {host: db}}")) },
	}
	req := call.Request{Caller: person, ID: "x.get", Given: map[string]any{"limit": 9}}
	if got, err := pipeline.Defaults(req); fmt.Sprint(got) != "map[host:db limit:5 token:"+view.Mask+"]" {
		t.Errorf("got %v, %v", got, err)
	}
	if missing, err := pipeline.Missing(req); len(missing) != 1 || missing[0].Name != "key" {
		t.Errorf("missing %v, %v; want key alone", missing, err)
	}
}

func TestFailureHoldsNoSecret(t *testing.T) {
	r := &rig{answer: view.Errorf("x", "tried open, open sesame and /?key=open+sesame").WithHint("not open sesame")}
	_, err := r.pipeline().Do(t.Context(), call.Request{Caller: person, ID: "x.get", Given: map[string]any{"keys": []string{"open", "open sesame"}}})
	got := view.AsError(err)
	if want := strings.ReplaceAll("tried *, * and /?key=*; not *", "*", view.Mask); got.Message+"; "+got.Hint != want {
		t.Errorf("got %+v, want %s", *got, want)
	}
}
