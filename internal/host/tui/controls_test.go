package tui

import (
	"math/rand/v2"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
)

func TestABoxResolvesAsACommandLineAndAnAgentsArgumentDo(t *testing.T) {
	random, pieces := rand.New(rand.NewPCG(4, 4)), []string{"~", "~/", "a", "5", "0.5", "-", "s", " "}
	fields := []plugin.Field{
		{Name: "x", Type: plugin.Path, Default: "~/dumps"}, {Name: "x", Type: plugin.Int, Default: 3}, {Name: "x", Type: plugin.Float},
		{Name: "x", Type: plugin.Duration, Default: "1h"}, {Name: "x", Type: plugin.String, Required: true},
	}
	for range 2000 {
		f, text := fields[random.IntN(len(fields))], ""
		for range random.IntN(3) {
			text += pieces[random.IntN(len(pieces))]
		}
		resolve := func(surface plugin.Surface, given any) map[string]any {
			values, _ := input.Resolve(plugin.Capability{Inputs: []plugin.Field{f}}, input.Sources{Surface: surface, Caller: map[string]any{"x": given}})
			return values
		}
		box := newControl(f, nil)
		box.typed(tea.PasteMsg{Content: text})
		want := resolve(plugin.SurfaceTUI, box.value())
		if diff := cmp.Diff(want, resolve(plugin.SurfaceCLI, input.Text(text))) + cmp.Diff(want, resolve(plugin.SurfaceMCP, text)); diff != "" {
			t.Fatalf("%q for a %s (-box +other):\n%s", text, f.Type, diff)
		}
	}
}
