package spelling_test

import (
	"context"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/spelling"
)

// delicate is a plugin without problems, in which most values are all that keeps another from being one.
func delicate() plugin.Plugin {
	run := func(context.Context, plugin.Request) (view.View, error) { return view.Text{}, nil }
	return plugin.Plugin{Name: "hive", Needs: []plugin.Need{plugin.NeedSSH, plugin.NeedAWS}, Capabilities: []capability{{
		ID: "hive.get", Summary: "Get the end of", Safety: plugin.Write, Run: run, Detailed: true,
		Description: "Plugin-written text, from a terminal, for `host`." + strings.Repeat(" More.", 140), Agent: "Needs a grant.",
		Reveals: true, NeedsGrant: true, Scope: "key", ScopeAlso: []string{"to"}, Keywords: []string{"ssl", "tls"},
		Inputs: []plugin.Field{
			{Name: "to", Type: plugin.StringSlice, Positional: true, Options: []string{"a", "b"}, Default: []string{"b"}},
			{Name: "key", Type: plugin.String, Positional: true, Required: true},
			{Name: "host", Type: plugin.String, Local: true, EnvFallback: true, Required: true, Help: "`host`, at a terminal" + strings.Repeat(".", 160)},
			{Name: "token", Type: plugin.Secret, Required: true, Short: "t"},
			{Name: "timeout", Type: plugin.Duration, Min: "1s", Max: "1d", Default: "1m", Config: "timeout"},
			{Name: "all", Type: plugin.Bool},
		},
		Examples: []plugin.Example{{Title: "one", Inputs: map[string]any{"key": "k", "to": []string{"a"}, "timeout": "2s", "detail": true}}},
		Actions:  []plugin.Action{{Key: "enter", Label: "edit", Target: "hive.edit", Source: plugin.ActionRow}},
		Toggles:  []plugin.Toggle{{Key: "a", Label: "all", Input: "all"}, {Key: "d", Label: "detail", Input: "detail"}},
	}, {
		ID: "hive.edit", Summary: "edit a hive.", Description: "Edits a hive. See `rta doctor` at a terminal.", Safety: plugin.Write, Run: run, HumanOnly: true, Reveals: true,
	}, {
		ID: "hive.find", Summary: "Find a hive", Safety: plugin.Read, Run: run, NeedsGrant: true,
		Inputs: []plugin.Field{{Name: "pin", Type: plugin.Secret, Required: true}, {Name: "host", Type: plugin.String, Required: true, Local: true}},
	}}}
}

type part struct {
	path   plugin.ValuePath
	forget func()
}

// parts lists every value within v, with a function that makes it what a static checker passes for an unknown.
func parts(v reflect.Value, path plugin.ValuePath) (all []part) {
	switch v.Kind() {
	case reflect.Struct:
		for field, member := range v.Fields() {
			all = append(all, parts(member, path.Field(field.Name))...)
		}
	case reflect.Slice:
		for i := range v.Len() {
			all = append(all, parts(v.Index(i), path.Index(i))...)
		}
	case reflect.String:
		all = append(all, part{path, func() { v.SetString(spelling.Placeholder) }})
	}
	if inputs, ok := reflect.TypeAssert[map[string]any](v); ok {
		for _, name := range []string{"key", "to", "timeout"} {
			all = append(all, part{path.Key(name), func() { inputs[name] = nil }})
		}
	}
	return append(all, part{path, v.SetZero})
}

// TestUnknownsCauseNoProblem checks that Basis is complete: whatever goes wrong
// when values are forgotten says that it rests on one of them.
func TestUnknownsCauseNoProblem(t *testing.T) {
	check := func(chosen ...int) {
		p := delicate()
		all := parts(reflect.ValueOf(&p).Elem(), "")
		var unknown []plugin.ValuePath
		for _, i := range chosen {
			all[i].forget()
			unknown = append(unknown, all[i].path)
		}
		for _, problem := range slices.Concat(plugin.Validate(p), spelling.Problems(p), spelling.WordingProblems(p)) {
			if !slices.ContainsFunc(append(problem.Basis, problem.Path), func(path plugin.ValuePath) bool { return slices.ContainsFunc(unknown, path.Overlaps) }) {
				t.Errorf("with %s unknown: %v, at %s given %s", unknown, problem, problem.Path, problem.Basis)
			}
		}
	}
	check()
	n := len(parts(reflect.ValueOf(new(delicate())).Elem(), ""))
	rng := rand.New(rand.NewPCG(3, 4))
	for i := range n {
		check(i)
		check(i, rng.IntN(n), rng.IntN(n))
	}
}
