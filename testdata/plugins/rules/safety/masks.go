package main

import (
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

func card(req plugin.Request, masked bool) view.View {
	v := view.KeyValue{Pairs: []view.Pair{{Key: "name", Value: req.String("name")}, {Key: "value", Value: "stored"}}}
	if masked {
		v.Redacted = []string{"value"}
	}
	return v
}

func reveals(c *plugin.Capability) {
	c.Safety, c.Reveals, c.NeedsGrant, c.Scope = plugin.Write, true, true, "name"
}

func pointingAt(id string) func(plugin.Request) view.View {
	return func(req plugin.Request) view.View {
		call := req.Surface().Call(id, plugin.Arg{Name: "name", Value: "a", Positional: true})
		return view.KeyValue{Pairs: []view.Pair{{Key: "value"}, {Key: view.RevealKey, Value: call}}, Redacted: []string{"value"}}
	}
}

func tokenTable(redacted string) func(plugin.Request) view.View {
	return func(req plugin.Request) view.View {
		return view.Sections{Items: []view.Section{{ID: "a", Title: "A", View: &view.Table{
			Columns:  []view.Column{{Name: "user"}, {Name: "token"}},
			Rows:     [][]string{{"app", req.String("token")}},
			Redacted: []string{redacted},
		}}}}
	}
}

func masks() []plugin.Capability {
	name, token := fx.Arg("name"), fx.In("token", plugin.Secret)
	return []plugin.Capability{
		fx.Read("safe.mask.show", func(req plugin.Request) view.View { return card(req, true) }, name),
		fx.With(fx.Read("safe.mask.get", func(req plugin.Request) view.View { return card(req, false) }, name), reveals),
		fx.With(fx.Read("safe.mask.masked", func(req plugin.Request) view.View { return card(req, true) }, name), reveals), // expect: safety/masked-reveal@safe.mask.masked
		fx.Read("safe.mask.points", pointingAt("safe.mask.get")),
		fx.Read("safe.mask.elsewhere", pointingAt("kv.get")),
		fx.Read("safe.mask.astray", pointingAt("safe.mask.show")), // expect: safety/reveal-target@safe.mask.astray
		fx.Read("safe.mask.column", tokenTable("token"), token),
		fx.Read("safe.mask.neighbour", tokenTable("user"), token), // expect: safety/read-discloses@safe.mask.neighbour
		fx.Read("safe.mask.misspelt", func(plugin.Request) view.View { // expect: safety/redacted-name@safe.mask.misspelt
			return view.KeyValue{Pairs: []view.Pair{{Key: "value"}}, Redacted: []string{"Value"}}
		}),
		fx.Read("safe.mask.dynamic", func(req plugin.Request) view.View {
			return view.KeyValue{Pairs: []view.Pair{{Key: req.String("name")}}, Redacted: []string{"password"}}
		}, name),
		fx.Read("safe.mask.optional", func(req plugin.Request) view.View {
			v := view.KeyValue{Redacted: []string{"token"}}
			if token := req.String("token"); token != "" {
				v.Pairs = append(v.Pairs, view.Pair{Key: "token", Value: token})
			}
			return v
		}, token),
		fx.Read("safe.mask.together", func(req plugin.Request) view.View {
			var v view.KeyValue
			if req.Bool("all") {
				v.Pairs = append(v.Pairs, view.Pair{Key: "token", Value: req.String("token")})
				v.Redacted = append(v.Redacted, "token")
			}
			return v
		}, token, fx.In("all", plugin.Bool)),
	}
}
