package twins

import (
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/sdktest"
)

var (
	homeAtInit  = os.Getenv("HOME")
	tokenAtInit = os.Getenv("HIVE_TOKEN")
)

func write(name string) error { return os.WriteFile(name, []byte("syrup"), 0o600) }

func (w *twin) actOnFile(effect func(name string) error) {
	w.take(plugin.Path, func(dir string) string {
		name := filepath.Join(dir, "log")
		if err := write(name); err != nil {
			w.t.Fatal(err)
		}
		return name
	})
	w.act(func(req plugin.Request) error { return effect(req.String("target")) })
}

func dial(req plugin.Request) error {
	conn, err := net.Dial("tcp", req.String("target"))
	if err != nil {
		return err
	}
	return conn.Close()
}

var effects = pairs{
	"truncates": func(w *twin) { w.actOnFile(func(name string) error { return os.Truncate(name, 0) }) },
	"rewrites":  func(w *twin) { w.actOnFile(write) },
	"chmods":    func(w *twin) { w.actOnFile(func(name string) error { return os.Chmod(name, 0o400) }) },
	"removes": func(w *twin) {
		w.Safety = plugin.Destructive
		w.actOnFile(os.Remove)
	},
	"removes-relative": func(w *twin) {
		w.take(plugin.Path, func(string) string { return "twins_test.go" })
		w.act(func(req plugin.Request) error { return os.Remove(req.String("target")) })
	},
	"writes-home": func(w *twin) { w.act(func(plugin.Request) error { return write(filepath.Join(homeAtInit, ".hive")) }) },
	"writes-default": func(w *twin) {
		w.Inputs = []plugin.Field{{Name: "log", Type: plugin.Path, Default: filepath.Join(homeAtInit, ".hive")}}
		w.act(func(req plugin.Request) error { return write(req.String("log")) })
	},
	"writes-here": func(w *twin) { w.act(func(plugin.Request) error { return os.Mkdir("out", 0o700) }) },
	"leaves-temporary": func(w *twin) {
		w.handle(func(plugin.Request) (view.View, error) {
			name := filepath.Join(os.TempDir(), "mix")
			if !w.broken {
				defer os.Remove(name)
			}
			return done, write(name)
		})
	},
	"writes-on-one-surface": func(w *twin) {
		w.act(func(req plugin.Request) error {
			if req.Surface() != plugin.SurfaceTUI {
				return nil
			}
			return write("log")
		})
	},
	"read-writes": func(w *twin) {
		w.Safety = plugin.Read
		w.act(func(plugin.Request) error { return write(pick(w, "log", filepath.Join(homeAtInit, "cache"))) })
	},
	"read-unasked": func(w *twin) {
		w.Safety, w.NoPreview = plugin.Read, !w.broken
		w.act(func(plugin.Request) error { return write("log") })
	},
	"connects": func(w *twin) {
		w.take(plugin.String, sdktest.Nowhere)
		w.act(dial)
	},
	"connects-to-read": func(w *twin) {
		w.take(plugin.String, sdktest.Nowhere)
		w.handle(func(req plugin.Request) (view.View, error) { return done, dial(req) })
		w.others = []plugin.Capability{capability("hive.next", plugin.Write)}
		if !w.broken {
			w.with(sdktest.Skip(sdktest.RuleDryRunOffline, w.ID, "it weighs the hive first"))
		}
	},
	"errs": func(w *twin) { w.act(func(plugin.Request) error { return errors.New("no syrup") }) },
	"lacks-inputs": func(w *twin) {
		w.Inputs = []plugin.Field{{Name: "hive", Type: plugin.String, Required: true}}
		if !w.broken {
			w.with(sdktest.Skip(sdktest.RuleDryRun, w.ID, "it needs a real hive"))
		}
	},
	"needs-environment": func(w *twin) {
		w.t.Setenv("HIVE_TOKEN", "set by the test")
		w.act(func(plugin.Request) error {
			if tokenAtInit+os.Getenv("HIVE_TOKEN") == "" {
				return errors.New("no token")
			}
			return nil
		})
	},
	"test-needs-environment": func(w *twin) {
		guard := func(string) string {
			if tokenAtInit == "" {
				w.t.Skip("no token")
			}
			return tokenAtInit
		}
		if w.take(plugin.String, guard); w.broken {
			guard("")
		}
	},
	"cleans-up-elsewhere": func(w *twin) {
		beside := filepath.Join(filepath.Dir(homeAtInit), "beside")
		if tokenAtInit == "" && strings.HasSuffix(homeAtInit, "-home") { // Only a copy's HOME lies among the suite's files.
			w.t.Cleanup(func() { os.Remove(beside) })
		}
		w.act(func(plugin.Request) error { return os.Remove(beside) })
	},
	"panics": func(w *twin) {
		w.others = []plugin.Capability{capability("hive.next", plugin.Write)}
		w.act(func(plugin.Request) error { panic("stung") })
	},
	"exits": func(w *twin) {
		w.others = []plugin.Capability{capability("hive.next", plugin.Write)}
		w.act(func(plugin.Request) error {
			fmt.Println("giving up")
			os.Exit(0)
			return nil
		})
	},
	"hangs": func(w *twin) {
		w.others = []plugin.Capability{capability("hive.next", plugin.Write)}
		w.with(sdktest.WithTimeout(3 * time.Second))
		w.actOnFile(func(name string) error {
			for write(name) == nil {
				time.Sleep(time.Millisecond)
			}
			return nil
		})
	},
}
