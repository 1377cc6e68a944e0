// Command validated hands its declaration to other code, and then serves it from a goroutine.
package main

import (
	"encoding/json"
	"log"
	"log/slog"
	"os"

	"github.com/rtakit/rta/sdk"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

func main() {
	p := plugin.Plugin{Name: "valid", Summary: "One case", Capabilities: []plugin.Capability{
		fx.With(fx.Does("valid.list", fx.Nothing, fx.In("a", plugin.Int)), func(c *plugin.Capability) { c.Description = "Give --all." }), // expect: spelling
	}}
	for _, problem := range plugin.Validate(p) {
		log.Print(problem)
	}
	slog.Info("serving", "plugin", p, "first", &p.Capabilities[0])
	if len(os.Args) > 1 {
		json.NewEncoder(os.Stdout).Encode(&p)
		return
	}
	done := make(chan struct{})
	go func() { sdk.Serve(p); close(done) }()
	<-done
}
