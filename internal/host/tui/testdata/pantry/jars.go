package main

import (
	"context"
	"slices"
	"sync"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

var discarded sync.Map

func jars() []plugin.Capability {
	cellar := plugin.Field{Name: "cellar", Type: plugin.String, Help: "where the jars are kept", Local: true, Config: "cellar", Default: "home"}
	jar := plugin.Field{Name: "jar", Type: plugin.String, Help: "the jar's name", Required: true, Positional: true}
	return []plugin.Capability{{
		ID: "pantry.list", Summary: "List the jars", Safety: plugin.Read, Idempotent: true,
		Keywords: []string{"preserves"},
		Inputs:   []plugin.Field{cellar, {Name: "all", Type: plugin.Bool, Help: "list the empty ones too"}},
		Toggles:  []plugin.Toggle{{Key: "a", Label: "empty jars", Input: "all"}},
		Actions: []plugin.Action{
			{Key: "enter", Label: "inspect", Target: "pantry.show", Source: plugin.ActionRow},
			{Key: "d", Label: "discard", Target: "pantry.discard", Source: plugin.ActionRow},
			{Key: "w", Label: "weigh", Target: "pantry.weigh", Source: plugin.ActionRow},
			{Key: "o", Label: "order more", Target: "pantry.order"},
			{Key: "x", Label: "tidy", Target: "kv.rm", Source: plugin.ActionRow},
			{Key: "m", Label: "mail", Target: "post.send"},
		},
		Run: list,
	}, {
		ID: "pantry.show", Summary: "Describe a jar", Safety: plugin.Read,
		Inputs:  []plugin.Field{jar, cellar},
		Actions: []plugin.Action{{Key: "d", Label: "discard", Target: "pantry.discard", Source: plugin.ActionSelf}},
		Run: func(_ context.Context, req plugin.Request) (view.View, error) {
			return view.KeyValue{Redacted: []string{"recipe"}, Pairs: []view.Pair{
				{Key: "jar", Value: req.String("jar")}, {Key: "kept in", Value: req.String("cellar")}, {Key: "recipe", Value: "nutmeg"},
			}}, nil
		},
	}, {
		ID: "pantry.weigh", Summary: "Note what a jar weighs", Safety: plugin.Write, Idempotent: true,
		Inputs: []plugin.Field{jar, {Name: "grams", Type: plugin.Int, Required: true}, {Name: "recipe", Type: plugin.String}},
		Run:    says("weighed"),
	}, {
		ID: "pantry.discard", Summary: "Throw a jar away", Safety: plugin.Destructive, Scope: "jar",
		Inputs:  []plugin.Field{jar, cellar, {Name: "pin", Type: plugin.Secret}, {Name: "twin", Type: plugin.Bool}},
		Toggles: []plugin.Toggle{{Key: "t", Label: "its twin", Input: "twin"}},
		Run: func(_ context.Context, req plugin.Request) (view.View, error) {
			discarded.Store(req.String("jar"), true)
			return view.Text{Body: "discarded " + req.String("jar")}, nil
		},
	}}
}

func list(_ context.Context, req plugin.Request) (view.View, error) {
	rows := [][]string{{"quince", "450", "nutmeg", "a"}, {"damson", "1200", "nutmeg", "b"}, {"medlar", "0", "nutmeg", "c"}}
	return view.Table{
		Columns:  []view.Column{{Name: "Jar"}, {Name: "Grams", Kind: view.KindNumber}, {Name: "Recipe"}, {Name: "Key"}},
		Redacted: []string{"Recipe"},
		Rows: slices.DeleteFunc(rows, func(row []string) bool {
			_, gone := discarded.Load(row[0])
			return gone || row[1] == "0" && !req.Bool("all")
		}),
	}, nil
}
