// Package twins holds pairs of plugins that differ in one mistake. The suite's
// own tests run it with go test, and read the verdicts.
package twins

import (
	"context"
	"testing"
	"time"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/sdktest"
)

// twin is one of a pair: a plugin whose capability hive.feed is under test.
type twin struct {
	plugin.Capability
	t       *testing.T
	broken  bool
	summary string // the plugin's own
	others  []plugin.Capability
	options []sdktest.Option
}

type pairs map[string]func(*twin)

func (ps pairs) check(t *testing.T, broken bool) {
	for name, shape := range ps {
		t.Run(name, func(t *testing.T) {
			w := &twin{t: t, broken: broken, Capability: capability("hive.feed", plugin.Write)}
			w.with(sdktest.WithGenerated(time.Hour)) // Every input is tried, however busy the machine.
			shape(w)
			sdktest.Check(t, plugin.Plugin{Name: "hive", Summary: w.summary, Capabilities: append([]plugin.Capability{w.Capability}, w.others...)}, w.options...)
		})
	}
}

func TestBroken(t *testing.T) {
	for _, ps := range []pairs{declarations, effects, answers, leaks, generated, repeats} {
		ps.check(t, true)
	}
}

func TestCorrected(t *testing.T) {
	for _, ps := range []pairs{declarations, effects, answers, leaks, generated, repeats} {
		ps.check(t, false)
	}
}

var done = view.Text{Body: "would feed"}

func capability(id string, safety plugin.Safety) plugin.Capability {
	return plugin.Capability{ID: id, Summary: "Tend a hive", Safety: safety, Run: func(context.Context, plugin.Request) (view.View, error) { return done, nil }}
}

func pick[T any](w *twin, broken, corrected T) T {
	if w.broken {
		return broken
	}
	return corrected
}

func (w *twin) with(option sdktest.Option) { w.options = append(w.options, option) }

func (w *twin) handle(run func(plugin.Request) (view.View, error)) {
	w.Run = func(_ context.Context, req plugin.Request) (view.View, error) { return run(req) }
}

func (w *twin) answer(broken, corrected view.View) {
	w.handle(func(plugin.Request) (view.View, error) { return pick(w, broken, corrected), nil })
}

// act gives the handler a side effect, which only the corrected twin leaves out of a dry run.
func (w *twin) act(effect func(plugin.Request) error) {
	w.handle(func(req plugin.Request) (view.View, error) {
		if req.DryRun && !w.broken {
			return done, nil
		}
		return done, effect(req)
	})
}

// take declares the Local input "target", and gives it a value.
func (w *twin) take(typ plugin.FieldType, value func(dir string) string) {
	w.Inputs = append(w.Inputs, plugin.Field{Name: "target", Type: typ, Local: true, Required: true})
	w.with(sdktest.WithInputs(func(dir string) map[string]map[string]any {
		return map[string]map[string]any{w.ID: {"target": value(dir)}}
	}))
}
