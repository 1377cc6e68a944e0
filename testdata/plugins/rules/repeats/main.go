// Command repeats builds one hint at many failures. The interpreter stops following it, and must miss nothing by that.
package main

import (
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

func main() {
	text := func(name string) plugin.Field { return fx.In(name, plugin.String) }
	fx.Serve("again",
		fx.Read("again.names", names, text("a"), text("b"), text("c"), text("d"), text("e"), text("f"), text("g")), // expect: naming/input@again.names
		fx.Read("again.path", laterPath, text("a"), text("mode")),
		fx.Read("again.memory", changedMemory, text("a")),
		fx.Read("again.argument", otherArgument, text("a")),
		fx.Read("again.secret", laterSecret, text("a"), fx.Setting("pin", plugin.Secret)), // expect: safety/read-discloses@again.secret
	)
}

// names has more lists of arguments than are kept apart, all made by one line.
func names(req plugin.Request) view.View {
	var args []plugin.Arg
	for _, name := range []string{"a", "b", "missing", "c", "d", "e", "f", "g"} {
		if v := req.String(strings.Replace(name, "missing", "a", 1)); strings.HasPrefix(v, name) {
			args = append(args, plugin.Arg{Name: name, Value: v})
		}
	}
	return fx.Say(req.Surface().Call("again.names", args...))
}

// tidy has enough branches for its callers to be worth a shortcut.
func tidy(text string) string {
	for _, prefix := range []string{"x", "y"} {
		for _, suffix := range []string{"x", "y"} {
			text = strings.TrimSuffix(strings.TrimPrefix(text, prefix), suffix)
		}
	}
	return text
}

func byMode(req plugin.Request) string {
	if req.String("mode") == "rare" {
		return req.String("typo") // expect: inputs/undeclared
	}
	return tidy(req.String("a"))
}

func laterPath(req plugin.Request) view.View {
	if req.String("mode") != "rare" {
		return fx.Say(byMode(req), byMode(req), byMode(req))
	}
	return fx.Say(byMode(req))
}

func changedMemory(req plugin.Request) view.View {
	name := "a"
	read := func() string {
		return tidy(req.String(name)) // expect: inputs/undeclared
	}
	early := read() + read() + read()
	name = "other"
	return fx.Say(early, read())
}

func named(req plugin.Request, name string) string {
	return tidy(req.String(name)) // expect: inputs/undeclared
}

func otherArgument(req plugin.Request) view.View {
	name := "a"
	return fx.Say(named(req, name), named(req, name), named(req, name), named(req, "third"))
}

func login(req plugin.Request) string { return tidy(req.String("a")) + ":" + req.String("pin") }

func laterSecret(req plugin.Request) view.View {
	_, _ = login(req), login(req)
	return fx.Say(login(req))
}
