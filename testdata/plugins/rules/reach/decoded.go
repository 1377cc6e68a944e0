package main

import (
	"encoding/json"
	"os"
	"time"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

type connection struct {
	Pass    string         `rta:"password" json:"password"`
	Timeout *time.Duration `json:"-"`
}

type options struct {
	connection
	FileName string `json:"file-name"`
	Count    int
	cached   bool
}

// withOptions declares a Read that has an input for each of the options.
func withOptions(id string, run func(plugin.Request) view.View) plugin.Capability {
	return fx.Read("reach."+id, run, fx.Setting("password", plugin.Secret), fx.In("timeout", plugin.Duration), fx.In("file-name", plugin.String), fx.In("count", plugin.Int))
}

func optionsOf[T any](req plugin.Request) (o T) {
	req.Decode(&o)
	return o
}

func throughJSON(req plugin.Request) (o options) {
	data, _ := json.Marshal(req.Values())
	json.Unmarshal(data, &o)
	return o
}

func perPage(req plugin.Request) view.View {
	if size := req.Int("page-size"); size != 0 { // expect: inputs/undeclared@reach.misnamed silent: inputs@reach.unpaged
		return fx.Say(size)
	}
	return fx.Say(30)
}

func decoded() []plugin.Capability {
	return []plugin.Capability{
		withOptions("plain", func(req plugin.Request) view.View { return fx.Say(optionsOf[options](req).FileName) }), // silent: safety@reach.plain inputs@reach.plain
		withOptions("leaked", func(req plugin.Request) view.View { return fx.Say(optionsOf[options](req).Pass) }),    // expect: safety/read-discloses@reach.leaked
		withOptions("json.plain", func(req plugin.Request) view.View { return fx.Say(throughJSON(req).Count) }),      // silent: safety@reach.json.plain
		withOptions("json.leaked", func(req plugin.Request) view.View { return fx.Say(throughJSON(req).Pass) }),      // expect: safety/read-discloses@reach.json.leaked
		withOptions("opened", func(req plugin.Request) view.View {
			o := options{FileName: "notes"}
			req.Decode(&o)
			return fx.Say(os.ReadFile(o.FileName)) // expect: injection/path
		}),
		fx.Does("reach.typo", func(req plugin.Request) error {
			var o struct{ Filename string }
			return req.Decode(&o) // expect: inputs/undeclared
		}, fx.In("file-name", plugin.String)),
		fx.Does("reach.mistyped", func(req plugin.Request) error {
			var o struct{ Timeout int }
			return req.Decode(&o) // expect: inputs/accessor
		}, fx.In("timeout", plugin.Duration)),
		fx.Does("reach.rehearsed", func(req plugin.Request) error {
			var o struct{ DryRun bool }
			return req.Decode(&o) // expect: inputs/decode
		}),
		fx.Does("reach.copied", func(req plugin.Request) error { return req.Decode(options{}) }), // expect: inputs/decode
		fx.Read("reach.paged", perPage, fx.In("page-size", plugin.Int)),
		fx.Read("reach.unpaged", perPage),
		fx.Read("reach.misnamed", perPage, fx.In("page-length", plugin.Int)),
	}
}
