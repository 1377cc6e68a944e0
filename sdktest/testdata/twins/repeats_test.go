package twins

import (
	"os"
	"path/filepath"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/sdktest"
)

// repeat gives leave to run the effect for real, on a file of that name in dir.
func (w *twin) repeat(name string, effect func(name string) error) {
	w.Idempotent = true
	w.with(sdktest.WithRealRuns(w.ID))
	w.take(plugin.Path, func(dir string) string {
		if err := write(filepath.Join(dir, "old")); err != nil {
			w.t.Fatal(err)
		}
		return filepath.Join(dir, name)
	})
	w.handle(func(req plugin.Request) (view.View, error) {
		if req.DryRun {
			return done, nil
		}
		return done, effect(req.String("target"))
	})
}

func appendTo(name string) error {
	before, _ := os.ReadFile(name)
	return os.WriteFile(name, append(before, "syrup"...), 0o600)
}

var repeats = pairs{
	"appends":        func(w *twin) { w.repeat("log", pick(w, appendTo, write)) },
	"removes-twice":  func(w *twin) { w.repeat(pick(w, "missing", "old"), os.Remove) },
	"real-elsewhere": func(w *twin) { w.repeat(pick(w, "../beside", "log"), write) },
	"no-claim": func(w *twin) {
		w.repeat("log", write)
		w.Idempotent = !w.broken
	},
}
