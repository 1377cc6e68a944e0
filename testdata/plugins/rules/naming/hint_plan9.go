package main

import "github.com/rtakit/rta/sdk/plugin"

const onlyHere = "name.mount"

func hintsHere(req plugin.Request, s plugin.Surface, client interface{ Call(string) string }) []string {
	surface := req.Surface()
	return []string{
		s.CapabilityName("name.absent"),                                      // expect: naming/capability
		req.Surface().Call("name.get", plugin.Arg{Name: "absent", Value: 1}), // expect: naming/input
		surface.SettingName("absent"),                                        // expect: naming/setting
		s.CapabilityName("name.get"),
		s.CapabilityName("name.mount"),
		client.Call("name.remote"),
	}
}
