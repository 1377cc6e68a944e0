package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func callCapabilities() []plugin.Capability {
	token := plugin.Field{Name: "token", Type: plugin.Secret, Local: true, EnvFallback: true, Required: true}
	return []plugin.Capability{
		echoCapability(),
		{ID: "wipe", Summary: "Empty a file", Safety: cmp.Or(plugin.Safety(os.Getenv("LAB_WIPE")), plugin.Destructive), Scope: "file", Run: wipe, Inputs: []plugin.Field{
			positional("file"), {Name: "token", Type: plugin.Secret}, {Name: "passes", Type: plugin.Int, Default: 3},
		}},
		{ID: "login", Inputs: []plugin.Field{token}, Run: login},
		{ID: "stash", Inputs: []plugin.Field{{Name: "value", Type: plugin.Secret, Required: true, Positional: true}}, Run: echo},
		{ID: "toil", Inputs: []plugin.Field{{Name: "token", Type: plugin.Secret}}, Run: toil},
		{ID: "card.show", HumanOnly: true, Run: card},
	}
}

func echoCapability() plugin.Capability {
	return plugin.Capability{
		ID: "echo", Summary: "Repeat the inputs", Description: "The answer is JSON.", Idempotent: true, Detailed: true,
		Keywords: []string{"parrot"},
		Examples: []plugin.Example{{Title: "say it twice", Inputs: map[string]any{"first": "it's me", "count": 2}}},
		Inputs: []plugin.Field{
			{Name: "first", Type: plugin.String, Positional: true},
			{Name: "rest", Type: plugin.StringSlice, Positional: true},
			{Name: "text", Type: plugin.String, Short: "t", Help: "any `code span` stays", Config: "text"},
			{Name: "tags", Type: plugin.StringSlice, Config: "tags"},
			{Name: "count", Type: plugin.Int, Max: 1000, Config: "limits.count"},
			{Name: "ratio", Type: plugin.Float},
			{Name: "loud", Type: plugin.Bool},
			{Name: "wait", Type: plugin.Duration},
			{Name: "mood", Type: plugin.String, Options: []string{"calm", "wild"}},
		},
		Run: echo,
	}
}

func echo(_ context.Context, req plugin.Request) (view.View, error) {
	values, err := json.Marshal(req.Values())
	return view.Text{Body: string(values)}, err
}

func wipe(_ context.Context, req plugin.Request) (view.View, error) {
	if req.DryRun {
		return view.Text{Body: "would empty " + req.String("file")}, nil
	}
	return view.Text{Body: "emptied"}, os.Truncate(req.String("file"), 0)
}

func login(_ context.Context, req plugin.Request) (view.View, error) {
	if token := req.String("token"); token != "open sesame" {
		return nil, fmt.Errorf("the server refused %q", token)
	}
	return view.Text{Body: fmt.Sprintf("welcome by %s in profile %q", req.Surface(), req.Profile())}, nil
}

func toil(_ context.Context, req plugin.Request) (view.View, error) {
	req.Progress(3, 0, "counting")
	req.Progress(1, 4, "using "+req.String("token")+"\x1b[2J"+strings.Repeat(".", 100))
	fmt.Fprintln(os.Stderr, "toiling with "+req.String("token")+"\x1b[2J")
	return view.Text{Body: "done"}, nil
}

func card(context.Context, plugin.Request) (view.View, error) {
	pairs := []view.Pair{{Key: "holder", Value: "=cmd()\x1b[2J\u202e"}, {Key: "pin", Value: "7731"}}
	return &view.KeyValue{Pairs: pairs, Redacted: []string{"pin"}}, nil
}
