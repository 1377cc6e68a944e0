package sdktest_test

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/sdktest"
)

const pin = "correct horse battery"

func scale() plugin.Plugin {
	weigh := plugin.Capability{
		ID: "scale.weigh", Summary: "Weigh a hive", Safety: plugin.Write,
		Inputs: []plugin.Field{
			{Name: "user", Type: plugin.String, Local: true, Config: "user", Default: "keeper"},
			{Name: "pin", Type: plugin.Secret, Local: true},
			{Name: "times", Type: plugin.Int, Default: 1, Max: 3},
		},
		Run: func(_ context.Context, req plugin.Request) (view.View, error) {
			if req.Int("times") == 0 {
				return nil, view.Errorf("scale.idle", "nothing to do with %s", req.String("pin"))
			}
			call := fmt.Sprintln(req.Surface(), req.DryRun, req.String("user"), req.Int("times"), req.String("pin"))
			return &view.KeyValue{Pairs: []view.Pair{{Key: "call", Value: strings.TrimSpace(call)}, {Key: "key", Value: "k"}}, Redacted: []string{"key"}}, nil
		},
	}
	reveal := weigh
	reveal.ID, reveal.Reveals, reveal.HumanOnly = "scale.pin", true, true
	return plugin.Plugin{Name: "scale", Capabilities: []plugin.Capability{weigh, reveal}}
}

func TestRun(t *testing.T) {
	type inputs = map[string]any
	agent, settings := sdktest.On(plugin.SurfaceMCP), sdktest.WithConfig(inputs{"user": "drone"})
	for _, c := range []struct {
		id      string
		inputs  inputs
		options []sdktest.RunOption
		want    string
	}{
		{"weigh", nil, nil, "cli false keeper 1"},
		{"weigh", nil, []sdktest.RunOption{sdktest.DryRun(), settings}, "cli true drone 1"},
		{"weigh", inputs{"user": "queen", "times": 2}, []sdktest.RunOption{agent, settings}, "mcp false queen 2"},
		{"weigh", inputs{"pin": pin}, nil, "cli false keeper 1 " + view.Mask},
		{"pin", inputs{"pin": pin}, nil, "cli false keeper 1 " + pin},
		{"weigh", inputs{"pin": pin, "times": 0}, nil, "scale.idle: nothing to do with " + view.Mask},
		{"weigh", inputs{"times": 4}, nil, "core.input.invalid: --times must be at most 3"},
		{"weigh", inputs{"user": "\xff"}, nil, `core.input.invalid: the input "user" is not valid UTF-8`},
	} {
		answer, failure := sdktest.Run(t, scale(), "scale."+c.id, c.inputs, c.options...)
		want := view.View(view.KeyValue{Pairs: []view.Pair{{Key: "call", Value: c.want}, {Key: "key", Value: view.Mask}}, Redacted: []string{"key"}})
		if failure != nil {
			answer, want = view.Text{Body: failure.Code + ": " + failure.Message}, view.Text{Body: c.want}
		}
		if diff := cmp.Diff(want, answer); diff != "" {
			t.Errorf("%v (-want +got):\n%s", c.inputs, diff)
		}
	}
}

// recorder keeps the failures of a test that is meant to have some.
type recorder struct {
	testing.TB
	failures string
}

func (r *recorder) Errorf(format string, args ...any) { r.failures += fmt.Sprintf(format, args...) }

func (r *recorder) Fatalf(format string, args ...any) {
	r.Errorf(format, args...)
	runtime.Goexit()
}

func expectFailure(t *testing.T, want string, test func(testing.TB)) {
	t.Helper()
	r, done := &recorder{TB: t}, make(chan struct{})
	go func() {
		defer close(done)
		test(r)
	}()
	if <-done; !strings.Contains(r.failures, want) {
		t.Errorf("want a failure with %q, got %q", want, r.failures)
	}
}

func TestRunRefusesWhatNoHostOffers(t *testing.T) {
	expectFailure(t, `no capability "scale.tare"`, func(t testing.TB) { _, _ = sdktest.Run(t, scale(), "scale.tare", nil) })
	expectFailure(t, `"scale.pin" on the mcp surface`, func(t testing.TB) { _, _ = sdktest.Run(t, scale(), "scale.pin", nil, sdktest.On(plugin.SurfaceMCP)) })
	expectFailure(t, "no host would load", func(t testing.TB) { _, _ = sdktest.Run(t, plugin.Plugin{Name: "scale"}, "scale.weigh", nil) })
}

func TestGolden(t *testing.T) {
	file := filepath.Join(t.TempDir(), "testdata", "weigh.json")
	record := func(weight string) view.View {
		return view.KeyValue{Pairs: []view.Pair{{Key: "weight", Value: weight}, {Key: "pin", Value: pin}}, Redacted: []string{"pin"}}
	}
	expectFailure(t, "-sdktest.update writes it", func(t testing.TB) { sdktest.Golden(t, file, record("31 kg")) })
	expect.NoError(t, flag.Set("sdktest.update", "true"))
	sdktest.Golden(t, file, record("31 kg"))
	expect.NoError(t, flag.Set("sdktest.update", "false"))
	written, err := os.ReadFile(file)
	if expect.NoError(t, err); strings.Contains(string(written), pin) {
		t.Errorf("the file holds a redacted value:\n%s", written)
	}
	writeFile(t, file, "\ufeff"+strings.ReplaceAll(string(written), "\n", "\r\n"))
	sdktest.Golden(t, file, record("31 kg"))
	expectFailure(t, `"32 kg"`, func(t testing.TB) { sdktest.Golden(t, file, record("32 kg")) })
	expectFailure(t, "there is no view", func(t testing.TB) { sdktest.Golden(t, file, (*view.Error)(nil)) })
}
