// Command reach has agents' inputs, secrets and requests' values that go further than they should, each beside one that does not.
package main

import (
	"context"
	"slices"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

func main() {
	fx.Serve("reach", slices.Concat(injected(), checked(), granted(), shared(), repeated(), decoded(), filed())...)
}

// taking declares a Read with one text that an agent sets.
func taking(id string, use func(text string) any) plugin.Capability {
	return fx.Read("reach."+id, func(req plugin.Request) view.View { return fx.Say(use(req.String("text"))) }, fx.In("text", plugin.String))
}

// listing declares a Read with a list that an agent sets.
func listing(id string, use func(texts []string)) plugin.Capability {
	return fx.Does("reach."+id, func(req plugin.Request) error { use(req.StringSlice("texts")); return nil }, fx.In("texts", plugin.StringSlice))
}

// knowing declares a Read with the operator's secret.
func knowing(id string, use func(secret string) (any, error)) plugin.Capability {
	c := fx.Read("reach."+id, nil, fx.Setting("token", plugin.Secret))
	c.Run = func(_ context.Context, req plugin.Request) (view.View, error) {
		answer, err := use(req.String("token"))
		return fx.Say(answer), err
	}
	return c
}
