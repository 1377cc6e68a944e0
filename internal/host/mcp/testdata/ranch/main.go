// Ranch is a plugin with one capability of each kind that the gate tells apart.
// A handler notes that it ran in the file that the config names as "trace".
package main

import (
	"context"
	"encoding/json"
	"os"
	"strings"

	"github.com/rtakit/rta/sdk"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func main() {
	name := plugin.Field{Name: "name", Type: plugin.String, Help: "the animal"}
	file := plugin.Field{Name: "file", Type: plugin.Path, Help: "the file"}
	credentials := []plugin.Field{{Name: "code", Type: plugin.Secret}, {Name: "url", Type: plugin.String}}
	capabilities := []plugin.Capability{
		{
			ID: "ranch.count", Summary: "Count the herd", Safety: plugin.Read, Idempotent: true, Detailed: true,
			Description: "Words for a person.", Agent: "Words for a model.", Keywords: []string{"zebu"},
			Inputs: []plugin.Field{
				{Name: "kind", Type: plugin.String, Help: "which animals", Options: []string{"cow", "goat"}, Default: "cow"},
				{Name: "limit", Type: plugin.Int, Min: 0, Max: 50, Default: 10},
				{Name: "tag", Type: plugin.Int},
				{Name: "share", Type: plugin.Float, Max: 0.5},
				{Name: "pens", Type: plugin.StringSlice, Options: []string{"north", "south"}},
				{Name: "since", Type: plugin.Duration, Max: "2d"},
				{Name: "barn", Type: plugin.String, Local: true, Config: "barn", Default: "red"},
			},
		},
		{ID: "ranch.weigh", Summary: "Weigh an animal", Description: "Words for both.", Safety: plugin.Read, NeedsGrant: true, Scope: "name", Inputs: []plugin.Field{name}},
		{ID: "ranch.feed", Summary: "Feed some animals", Safety: plugin.Write, Scope: "names", Inputs: []plugin.Field{{Name: "names", Type: plugin.StringSlice}, {Name: "code", Type: plugin.Secret}}},
		{ID: "ranch.sweep", Summary: "Sweep the yard", Safety: plugin.Write},
		{ID: "ranch.move", Summary: "Rename an animal", Safety: plugin.Write, Scope: "name", ScopeAlso: []string{"to"}, Inputs: []plugin.Field{name, {Name: "to", Type: plugin.String}}},
		{ID: "ranch.sell", Summary: "Sell an animal", Safety: plugin.Destructive, Scope: "name", Inputs: []plugin.Field{name}},
		{ID: "ranch.brand", Summary: "Reveal a brand", Safety: plugin.Write, Reveals: true, NeedsGrant: true, Scope: "name", Inputs: []plugin.Field{name}},
		{ID: "ranch.paint", Summary: "Paint the barn", Safety: plugin.Write, Scope: "barn", Inputs: []plugin.Field{{Name: "barn", Type: plugin.String, Local: true, Config: "barn", Default: "red"}}},
		{ID: "ranch.visit", Summary: "Visit a field", Safety: plugin.Read, Inputs: []plugin.Field{{Name: "field", Type: plugin.String, Required: true, Config: "field"}}},
		{ID: "ranch.deed", Summary: "Sign the deed", Safety: plugin.Write, HumanOnly: true},
		{ID: "ranch.weather", Summary: "Look outside", Safety: plugin.Read, HostSpecific: true},
		{ID: "ranch.file.read", Summary: "Read a file", Safety: plugin.Read, Inputs: []plugin.Field{file, {Name: "own", Type: plugin.Path, Local: true, Config: "own"}}},
		{ID: "ranch.file.diary", Summary: "Read the diary", Safety: plugin.Read, Inputs: []plugin.Field{{Name: "file", Type: plugin.Path, Default: "~/diary"}}},
		{ID: "ranch.survey", Summary: "Take one input of each type", Safety: plugin.Read, Inputs: []plugin.Field{
			{Name: "map", Type: plugin.Path, Default: "~/maps"},
			{Name: "kind", Type: plugin.String, Options: []string{"cow", "goat"}, Default: "cow"},
			{Name: "count", Type: plugin.Int, Default: 3},
			{Name: "share", Type: plugin.Float},
			{Name: "fenced", Type: plugin.Bool, Default: true},
			{Name: "since", Type: plugin.Duration, Default: "1h"},
			{Name: "note", Type: plugin.String, Default: "none"},
		}},
		{ID: "ranch.file.write", Summary: "Write a file", Safety: plugin.Write, Scope: "file", Inputs: []plugin.Field{file}},
		{ID: "ranch.file.burn", Summary: "Burn a file", Safety: plugin.Destructive, Scope: "file", Inputs: []plugin.Field{file}},
		{ID: "ranch.papers", Summary: "Show an animal's papers", Safety: plugin.Read, Run: papers},
		{ID: "ranch.say", Summary: "Say something", Safety: plugin.Read, Inputs: []plugin.Field{{Name: "text", Type: plugin.Text}}, Run: say},
		{ID: "ranch.login", Summary: "Fail to log in", Safety: plugin.Read, Inputs: []plugin.Field{{Name: "code", Type: plugin.Secret}}, Run: login},
		{ID: "ranch.wait", Summary: "Wait to be cancelled", Safety: plugin.Read, Inputs: []plugin.Field{{Name: "text", Type: plugin.Text}}, Run: wait},
		{ID: "ranch.moo", Summary: "Moo at length", Safety: plugin.Read, Inputs: []plugin.Field{{Name: "bytes", Type: plugin.Int}}, Run: moo},
		{ID: "ranch.herd", Summary: "Drive the herd", Safety: plugin.Read, Inputs: []plugin.Field{{Name: "steps", Type: plugin.Int}, {Name: "code", Type: plugin.Secret}}, Run: herd},
		{ID: "ranch.shear", Summary: "Shear until cancelled", Safety: plugin.Read, Run: shear},
		{ID: "ranch.repeat", Summary: "Repeat the inputs in every kind of view", Safety: plugin.Read, Inputs: credentials, Run: repeat},
		{ID: "ranch.recite", Summary: "Reveal the inputs", Safety: plugin.Write, Reveals: true, NeedsGrant: true, Scope: "url", Inputs: credentials, Run: repeat},
		{ID: "ranch.unlock", Summary: "Try the operator's code", Safety: plugin.Read, Inputs: []plugin.Field{
			{Name: "gate-code", Type: plugin.Secret, Local: true, EnvFallback: true, Required: true},
		}, Run: unlock},
		{ID: "ranch.dial", Summary: "Parse a URL", Safety: plugin.Write, Scope: "url", Inputs: credentials, Run: dial},
	}
	for i := range capabilities {
		c := &capabilities[i]
		c.Inputs = append(c.Inputs, plugin.Field{Name: "trace", Type: plugin.Path, Local: true, Config: "trace"})
		if c.Run == nil {
			c.Run = echo(c.ID)
		}
	}
	sdk.Serve(plugin.Plugin{Name: "ranch", Summary: "Run a ranch", Needs: []plugin.Need{plugin.NeedSSH}, Capabilities: capabilities})
}

func trace(req plugin.Request, line string) error {
	f, err := os.OpenFile(req.String("trace"), os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	defer f.Close()
	_, err = f.WriteString(line + "\n")
	return err
}

// echo answers with the inputs, less the secret and the trace.
func echo(id string) plugin.Handler {
	return func(_ context.Context, req plugin.Request) (view.View, error) {
		values := req.Values()
		delete(values, "trace")
		delete(values, "code")
		data, _ := json.Marshal(values)
		return view.Text{Body: string(data)}, trace(req, id)
	}
}

func papers(context.Context, plugin.Request) (view.View, error) {
	return view.KeyValue{Pairs: []view.Pair{{Key: "brand", Value: "lazy-seven"}}, Redacted: []string{"brand"}}, nil
}

func say(_ context.Context, req plugin.Request) (view.View, error) {
	if req.String("text") == "" {
		return nil, nil
	}
	return view.Text{Body: req.String("text")}, nil
}

func moo(_ context.Context, req plugin.Request) (view.View, error) {
	return view.Text{Body: strings.Repeat("o", req.Int("bytes"))}, nil
}

// herd reports each step twice.
func herd(_ context.Context, req plugin.Request) (view.View, error) {
	for step := range req.Int("steps") {
		req.Progress(step+1, req.Int("steps"), "driving with "+req.String("code"))
		req.Progress(step+1, req.Int("steps"), "\x1b[2Jresting")
	}
	return view.Text{Body: "herded"}, nil
}

func login(_ context.Context, req plugin.Request) (view.View, error) {
	return nil, view.Errorf("ranch.login", "the code %s is wrong", req.String("code"))
}

func wait(ctx context.Context, req plugin.Request) (view.View, error) {
	_ = trace(req, "waiting")
	<-ctx.Done()
	return nil, trace(req, "cancelled")
}
