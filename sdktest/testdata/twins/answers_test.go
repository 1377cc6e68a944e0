package twins

import (
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func record(key, value string, redacted ...string) view.View {
	return &view.KeyValue{Pairs: []view.Pair{{Key: key, Value: value}}, Redacted: redacted}
}

func row(cells ...string) view.View {
	return view.Table{Columns: []view.Column{{Name: "hive"}}, Rows: [][]string{cells}}
}

func page(v view.View) view.View {
	return view.Sections{Items: []view.Section{{Title: "Feed", View: v}}}
}

func reveal(id string) plugin.Capability {
	c := capability(id, plugin.Write)
	c.Reveals, c.HumanOnly = true, true
	return c
}

var answers = pairs{
	"no-view": func(w *twin) { w.answer((*view.Text)(nil), &done) },
	"read-no-view": func(w *twin) {
		w.Safety = plugin.Read
		w.answer(nil, view.Errorf("hive.down", "no scale"))
	},
	"ragged":        func(w *twin) { w.answer(page(row("a", "b")), page(row("use --all"))) },
	"not-utf8":      func(w *twin) { w.answer(row("\xff"), row("\x1b")) },
	"empty-section": func(w *twin) { w.answer(page(nil), page(view.Text{})) },
	"too-large": func(w *twin) {
		w.handle(func(plugin.Request) (view.View, error) { return row(strings.Repeat("x", pick(w, 8<<20, 8))), nil })
	},
	"mask-misses": func(w *twin) { w.answer(page(record("pin", "1", "PIN")), page(record("pin", "1", "pin"))) },
	"reveal-masks": func(w *twin) {
		w.Capability = reveal(w.ID)
		w.Inputs = []plugin.Field{{Name: "pin", Type: plugin.Secret}}
		w.handle(func(req plugin.Request) (view.View, error) {
			return record("pin", req.String("pin"), pick(w, []string{"pin"}, nil)...), nil
		})
	},
	"reveal-pair": func(w *twin) {
		w.others = []plugin.Capability{reveal("hive.pin"), capability("hive.pin.show", plugin.Read)}
		w.handle(func(req plugin.Request) (view.View, error) {
			return record(view.RevealKey, req.Surface().Call(pick(w, "hive.pin.show", "hive.pin"), plugin.Arg{Name: "hive", Value: "north", Positional: true})), nil
		})
	},
	"secret-in-view": func(w *twin) {
		w.Inputs = []plugin.Field{{Name: "pins", Type: plugin.SecretSlice, Required: true}}
		w.handle(func(req plugin.Request) (view.View, error) {
			return record("pin", "is "+req.StringSlice("pins")[0], pick(w, nil, []string{"pin"})...), nil
		})
	},
	"secret-in-error": func(w *twin) {
		w.Safety, w.Inputs = plugin.Read, []plugin.Field{{Name: "pin", Type: plugin.Secret, Local: true}}
		w.handle(func(req plugin.Request) (view.View, error) {
			if w.broken {
				return nil, view.Errorf("hive.denied", "%s is wrong", req.String("pin"))
			}
			return row("north"), nil
		})
	},
	"hint": func(w *twin) {
		w.Safety = plugin.Read
		w.handle(func(req plugin.Request) (view.View, error) {
			return nil, view.Errorf("hive.many", "too many").WithHint("lower " + pick(w, plugin.SurfaceCLI, req.Surface()).InputName("limit"))
		})
	},
}
