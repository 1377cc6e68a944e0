// Command gaps has lists of unknown length that a loop then patches in full.
package main

import (
	"cmp"
	"os"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

var token = fx.In("token", plugin.Secret)

func main() {
	all := []plugin.Capability{
		fx.Read("gaps.masked", masked, token),
		fx.Read("gaps.bare", func(req plugin.Request) view.View { return view.KeyValue{Pairs: pairs(req)} }, token), // expect: safety@gaps.bare
		fx.Read("gaps.prefix", func(req plugin.Request) view.View { return fx.Say(req.String("token")[:3]) }, token),
	}
	for range strings.FieldsSeq(os.Getenv("LANG")) {
		all = append(all, fx.With(fx.Does("gaps.extra", fx.Nothing), func(c *plugin.Capability) { c.Safety = "" }))
		all = append(all, fx.With(fx.Does("gaps.other", fx.Nothing), func(c *plugin.Capability) { c.Safety = "" }))
	}
	for i := range all {
		c := &all[i]
		c.Safety = cmp.Or(c.Safety, plugin.Read)
	}
	fx.Serve("gaps", all...)
}

func pairs(req plugin.Request) (all []view.Pair) {
	for name := range strings.FieldsSeq(os.Getenv("LANG")) {
		all = append(all, view.Pair{Key: name, Value: req.String("token")})
	}
	return all
}

func masked(req plugin.Request) view.View {
	all := pairs(req)
	for i := range all {
		all[i].Value = "hidden"
	}
	return view.KeyValue{Pairs: all}
}
