package twins

import (
	"context"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/sdktest"
)

// slip declares inputs, and gives the broken twin a mistake that the test's own values do not meet.
func (w *twin) slip(mistake func(plugin.Request), fields ...plugin.Field) {
	w.Inputs = append(w.Inputs, fields...)
	w.act(func(req plugin.Request) error { mistake(req); return nil })
}

// read makes the capability a Read that does something with a hive's name.
func (w *twin) read(use func(hive string)) {
	w.Safety, w.Inputs = plugin.Read, append(w.Inputs, hive)
	w.handle(func(req plugin.Request) (view.View, error) { use(req.String("hive")); return done, nil })
}

func when(condition bool, do func()) {
	if condition {
		do()
	}
}

func sting() { panic("stung") }

func spill() { write("log") }

var hive = plugin.Field{Name: "hive", Type: plugin.String, Default: "north"}

func traversal(w *twin) {
	w.read(func(hive string) { os.ReadFile(filepath.Join(".", pick(w, hive, url.PathEscape(hive))+".log")) })
}

var generated = pairs{
	"empty-text": func(w *twin) { w.slip(func(req plugin.Request) { _ = req.String("hive")[0] }, hive) },
	"long-text":  func(w *twin) { w.slip(func(req plugin.Request) { when(len(req.String("hive")) > 300, sting) }, hive) },
	"unicode": func(w *twin) {
		w.slip(func(req plugin.Request) {
			when(utf8.RuneCountInString(req.String("hive")) != len(req.String("hive")), sting)
		}, hive)
	},
	"bound": func(w *twin) {
		w.slip(func(req plugin.Request) { _ = make([]int, 7)[req.Int("litres")] }, plugin.Field{Name: "litres", Type: plugin.Int, Min: 0, Max: 20})
	},
	"option": func(w *twin) {
		w.slip(func(req plugin.Request) { when(req.String("feed") == "fondant", spill) },
			plugin.Field{Name: "feed", Type: plugin.String, Options: []string{"syrup", "pollen", "fondant"}})
	},
	"empty-list": func(w *twin) {
		w.slip(func(req plugin.Request) { _ = req.StringSlice("hives")[0] }, plugin.Field{Name: "hives", Type: plugin.StringSlice, Default: []string{"north"}})
	},
	"two-inputs": func(w *twin) {
		w.slip(func(req plugin.Request) { when(req.Bool("all") && req.Bool("force"), spill) },
			hive, plugin.Field{Name: "all", Type: plugin.Bool}, plugin.Field{Name: "force", Type: plugin.Bool})
	},
	"switch": func(w *twin) {
		w.take(plugin.String, sdktest.Nowhere)
		w.slip(func(req plugin.Request) { when(req.Bool("detach"), func() { dial(req) }) }, plugin.Field{Name: "detach", Type: plugin.Bool})
	},
	"spins": func(w *twin) {
		w.with(sdktest.WithTimeout(3 * time.Second))
		w.Inputs = []plugin.Field{{Name: "step", Type: plugin.Int, Default: 1, Min: 0}, {Name: "wait", Type: plugin.Duration}}
		w.Run = func(ctx context.Context, req plugin.Request) (view.View, error) {
			when(w.broken && req.Int("step") == 0, func() { time.Sleep(time.Hour) })
			select { // To wait as long as it is asked to is no hang.
			case <-ctx.Done():
			case <-time.After(req.Duration("wait")):
			}
			return done, nil
		}
	},
	"hoards": func(w *twin) {
		w.slip(func(req plugin.Request) {
			var rows [][]byte
			for range req.Int("count") {
				rows = append(rows, make([]byte, 256<<20))
				time.Sleep(10 * time.Millisecond)
			}
		}, plugin.Field{Name: "count", Type: plugin.Int})
	},
	"traversal": traversal,
	"traversal-elsewhere": func(w *twin) {
		w.read(func(hive string) { os.ReadFile(filepath.Join("/missing/hives", pick(w, hive, filepath.Base(hive)))) })
	},
	"shell": func(w *twin) {
		w.read(func(hive string) { exec.Command("sh", "-c", pick(w, "echo "+hive, `echo "$0"`), hive).Run() })
	},
	"quoted-shell": func(w *twin) {
		w.slip(func(req plugin.Request) { exec.Command("sh", "-c", "echo '"+req.String("log")+"'").Run() }, plugin.Field{Name: "log", Type: plugin.Path})
	},
	"leading-dash": func(w *twin) {
		w.read(func(hive string) {
			when(strings.HasPrefix(hive, "-"), func() { exec.Command("sort", pick(w, "-u", "--"), hive).Run() })
		})
	},
	"not-given": func(w *twin) {
		w.read(func(hive string) { when(w.broken && hive == "-", sting) })
		w.Inputs[0].Default, w.Inputs[0].Required = nil, true
	},
	"from-example": func(w *twin) {
		w.read(func(hive string) { when(w.broken, func() { panic(hive) }) })
		w.Inputs[0].Default, w.Inputs[0].Required = nil, true
		w.Examples = []plugin.Example{{Title: "the north hive", Inputs: map[string]any{"hive": "north"}}}
	},
	"waived": func(w *twin) {
		w.read(func(hive string) { _ = hive[0] })
		w.with(sdktest.Skip(pick(w, sdktest.RuleViews, sdktest.RuleGenerated), w.ID, "it is known"))
	},
}

func fuzz(f *testing.F, shape func(*twin)) {
	w := &twin{broken: true, Capability: capability("hive.feed", plugin.Write)}
	shape(w)
	sdktest.Fuzz(f, plugin.Plugin{Name: "hive", Capabilities: []plugin.Capability{w.Capability}}, w.options...)
}

func FuzzTraversal(f *testing.F) { fuzz(f, traversal) }

// No seed holds a 7.
func FuzzDigit(f *testing.F) {
	fuzz(f, func(w *twin) {
		w.read(func(hive string) { when(strings.Contains(hive, "7"), func() { panic("seven") }) })
	})
}
