// Command naming has hints that name calls their reader can and cannot make.
package main

import (
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

const namespace = "name"

func main() {
	fx.Serve(namespace,
		fx.Does("name.get", fx.Nothing, fx.Arg("key"), fx.In("limit", plugin.Int), fx.Setting("ca-file", plugin.Path)),
		fx.Read("name.hints", func(req plugin.Request) view.View { return fx.Say(right(req.Surface()), wrong(req.Surface())) }),
		fx.Read("name.forwards", forwards), // expect: naming/input@name.forwards
		fx.Read("name.fixed", regionSetting, fx.Setting("region", plugin.String)),
		fx.Read("name.open", func(req plugin.Request) view.View {
			return fx.Say(
				req.Surface().InputTo("region", "eu"),
				req.Surface().SettingName("region"), // expect: naming/setting
			)
		}, fx.In("region", plugin.String)),
	)
}

func regionSetting(req plugin.Request) view.View { return fx.Say(req.Surface().SettingName("region")) }

func right(s plugin.Surface) []string {
	key := plugin.Arg{Name: "key", Value: "k", Positional: true}
	return []string{
		s.CapabilityName(namespace + ".get"),
		s.CapabilityName("other.anything"),
		s.CapabilityWith("name.get", "limit", "dry-run", "profile"),
		s.Call("name.get", key, plugin.Arg{Name: "limit", Value: 5}, plugin.Arg{Name: "yes", Value: true}),
		s.Call("other.anything", key),
		s.SettingsHint("name.get"),
		s.SettingName("ca-file"),
		s.SettingTo("ca-file", "ca.pem"),
		s.CAHint("ca-file"),
		s.InputTo("limit", 5),
		s.InputName("limit"), // silent: naming
	}
}

func wrong(s plugin.Surface) []string {
	return []string{
		s.CapabilityName(namespace + ".got"),                                      // expect: naming/capability
		s.CapabilityWith("name.got"),                                              // expect: naming/capability
		s.Call("name.got"),                                                        // expect: naming/capability
		s.SettingsHint("name.got"),                                                // expect: naming/capability
		s.CapabilityWith("name.get", "limt"),                                      // expect: naming/input
		s.CapabilityWith("name.get", "key"),                                       // expect: naming/positional
		s.Call("name.get", plugin.Arg{Name: "key", Value: "k"}),                   // expect: naming/positional
		s.Call("name.get", plugin.Arg{Name: "limit", Value: 5, Positional: true}), // expect: naming/positional
		s.SettingName("ca-file", "cert-file"),                                     // expect: naming/setting
		s.SettingTo("limit", 5),                                                   // expect: naming/setting
		s.CAHint("ca"),                                                            // expect: naming/setting
		s.InputTo("limt", 5),                                                      // expect: naming/input-to
		s.InputTo("ca-file", "ca.pem"),                                            // expect: naming/input-to
		s.InputTo("key", "k"),                                                     // expect: naming/input-to
		s.InputName("limt"),                                                       // note: naming/input-name
	}
}

func next(req plugin.Request, verb string, args ...plugin.Arg) string {
	return req.Surface().Call(namespace+"."+verb, args...)
}

func forwards(req plugin.Request) view.View {
	args := []plugin.Arg{{Name: "key", Value: "k", Positional: true}}
	return fx.Say(next(req, "get", args...), next(req, "get", append(args, plugin.Arg{Name: "limt", Value: 5})...))
}

// unreached is called by no handler, and is held to the rule all the same.
func unreached(s plugin.Surface) string {
	return s.CapabilityName("name.gone") // expect: naming/capability
}
