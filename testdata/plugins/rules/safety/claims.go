package main

import (
	"context"
	"os"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

func idempotent(c *plugin.Capability) { c.Idempotent = true }

func scoped(safety plugin.Safety, scope string, also ...string) func(*plugin.Capability) {
	return func(c *plugin.Capability) { c.Safety, c.Scope, c.ScopeAlso = safety, scope, also }
}

func hostname(plugin.Request) view.View {
	name, _ := os.Hostname()
	return fx.Say(name)
}

// replacing sets the inputs, where merging would keep those that were there.
func replacing(c plugin.Capability, inputs ...plugin.Field) plugin.Capability {
	c.Inputs = inputs
	return c
}

func idle(context.Context, plugin.Request) (view.View, error) { return nil, nil }

func claims() []plugin.Capability {
	from, to, password := fx.Arg("from"), fx.Arg("to"), fx.Setting("password", plugin.Secret)
	return []plugin.Capability{
		fx.Does("safe.user.rm", fx.Nothing),                                                           // note: safety/read-name@safe.user.rm
		fx.Does("safe.set.list", fx.Nothing),                                                          // silent: safety@safe.set.list
		fx.With(fx.Write("safe.user.add", fx.Nothing), idempotent),                                    // note: safety/idempotent@safe.user.add
		fx.With(fx.Write("safe.user.put", fx.Nothing), idempotent),                                    // silent: safety@safe.user.put
		fx.With(fx.Write("safe.user.rename", fx.Nothing, from, to), scoped(plugin.Write, "from")),     // note: safety/scope-also@safe.user.rename
		fx.With(fx.Write("safe.user.copy", fx.Nothing, from, to), scoped(plugin.Write, "from", "to")), // silent: safety@safe.user.copy
		fx.With(fx.Write("safe.job.kill", fx.Nothing, plugin.Field{Name: "pid", Type: plugin.Int, Help: "an input", Required: true}), scoped(plugin.Destructive, "")), // note: safety/unscoped@safe.job.kill
		fx.With(fx.Write("safe.user.purge", fx.Nothing, from), scoped(plugin.Destructive, "")),                                                                        // note: safety/unscoped@safe.user.purge
		fx.With(fx.Write("safe.user.drop", fx.Nothing, from), scoped(plugin.Destructive, "from")),                                                                     // silent: safety@safe.user.drop
		fx.Does("safe.input.plain", fx.Nothing, fx.In("password", plugin.String)),                                                                                     // note: safety/plain-secret@safe.input.plain
		fx.Does("safe.input.file", fx.Nothing, fx.In("token-file", plugin.Path), fx.In("max-tokens", plugin.Int)),                                                     // silent: safety@safe.input.file
		fx.Does("safe.host.open", fx.Nothing, fx.In("host", plugin.String), password),                                                                                 // note: safety/open-host@safe.host.open
		fx.Does("safe.host.fixed", fx.Nothing, fx.Setting("host", plugin.String), password),                                                                           // silent: safety@safe.host.fixed
		fx.Read("safe.machine.unsaid", hostname),                                                                                                                      // note: safety/host-specific@safe.machine.unsaid
		fx.With(fx.Read("safe.machine.said", hostname), func(c *plugin.Capability) { c.HostSpecific = true }),                                                         // silent: safety@safe.machine.said
		replacing(plugin.Capability{ // note: safety/discarded-inputs@safe.inputs.lost
			ID: "safe.inputs.lost", Summary: "One case", Safety: plugin.Read, Run: idle, Inputs: []plugin.Field{from},
		}, to),
		replacing(plugin.Capability{ID: "safe.inputs.given", Summary: "One case", Safety: plugin.Read, Run: idle}, to), // silent: safety@safe.inputs.given
	}
}
