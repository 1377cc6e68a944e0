// Command inputs has handlers that read their inputs rightly and wrongly.
package main

import (
	"slices"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

func main() { fx.Serve("in", slices.Concat(names(), accessors())...) }

func region(req plugin.Request) view.View {
	return fx.Say(req.String("region")) // note: inputs/partly-declared
}

func read(req plugin.Request, names ...string) view.View {
	var values []string
	for _, name := range names {
		values = append(values, req.String(name))
	}
	return fx.Say(values)
}

func detail(req plugin.Request) view.View { return fx.Say(req.Bool("detail")) }

func names() []plugin.Capability {
	a, b := fx.In("a", plugin.String), fx.In("b", plugin.String)
	return []plugin.Capability{
		fx.Read("in.undeclared", func(req plugin.Request) view.View {
			return fx.Say(req.String("a"), req.String("c")) // expect: inputs/undeclared
		}, a),
		fx.Read("in.listed", func(req plugin.Request) view.View { return read(req, "a", "b") }, a, b), // silent: inputs@in.listed
		fx.Read("in.mislisted", func(req plugin.Request) view.View { return read(req, "a", "z") }, a), // expect: inputs/undeclared@in.mislisted
		fx.Read("in.shared.with", region, fx.In("region", plugin.String)),
		fx.Read("in.shared.without", region),
		fx.With(fx.Read("in.detailed", detail), func(c *plugin.Capability) { c.Detailed = true }),          // silent: inputs@in.detailed
		fx.Read("in.undetailed", func(req plugin.Request) view.View { return fx.Say(req.Bool("detail")) }), // expect: inputs/undeclared
		fx.Read("in.added", func(req plugin.Request) view.View { // silent: inputs@in.added
			return fx.Say(req.With(map[string]any{"extra": 1}).Int("extra"))
		}),
		fx.Read("in.own", func(plugin.Request) view.View { // silent: inputs@in.own
			return fx.Say(plugin.NewRequest(map[string]any{"extra": 1}, false, false).Int("extra"))
		}),
		fx.Read("in.unread", func(req plugin.Request) view.View { return fx.Say(req.String("a")) }, a, fx.In("idle", plugin.Int)), // note: inputs/unread@in.unread
		fx.Read("in.all", func(req plugin.Request) view.View { return fx.Say(req.Values()) }, a, b),                               // silent: inputs@in.all
		fx.Read("in.computed", func(req plugin.Request) view.View { return fx.Say(req.String(req.String("a"))) }, a, b),           // silent: inputs@in.computed
	}
}

func accessors() []plugin.Capability {
	all := []plugin.Field{
		fx.In("string", plugin.String), fx.In("text", plugin.Text), fx.In("path", plugin.Path), fx.In("secret", plugin.Secret),
		fx.In("span", plugin.Duration), fx.In("int", plugin.Int), fx.In("float", plugin.Float), fx.In("bool", plugin.Bool),
		fx.In("list", plugin.StringSlice), fx.In("secrets", plugin.SecretSlice),
	}
	return []plugin.Capability{
		fx.Does("in.fitting", func(req plugin.Request) error { // silent: inputs@in.fitting
			for _, name := range []string{"string", "text", "path", "secret", "span"} {
				req.String(name)
			}
			for _, name := range []string{"list", "secrets", "string", "text"} {
				req.StringSlice(name)
			}
			req.Float("int")
			req.Float("float")
			req.Int("int")
			req.Bool("bool")
			req.Duration("span")
			return nil
		}, all...),
		fx.Does("in.unfitting", func(req plugin.Request) error {
			req.String("int")       // expect: inputs/accessor
			req.String("list")      // expect: inputs/accessor
			req.Int("float")        // expect: inputs/accessor
			req.Int("span")         // expect: inputs/accessor
			req.Bool("string")      // expect: inputs/accessor
			req.Duration("int")     // expect: inputs/accessor
			req.StringSlice("bool") // expect: inputs/accessor
			return nil
		}, slices.Clone(all)...),
	}
}
