package main

import (
	"context"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func forms() []plugin.Capability {
	return []plugin.Capability{{
		ID: "pantry.order", Summary: "Order jars from the farm", Safety: plugin.Write,
		Description: "The farm delivers on Tuesdays. An order cannot be changed once the van has left, but it can be refused at the door.",
		Inputs: []plugin.Field{
			{Name: "fruit", Type: plugin.String, Help: "what goes in the jars", Required: true, Positional: true},
			{Name: "count", Type: plugin.Int, Help: "how many jars", Default: 6, Min: 1, Max: 48, Config: "count"},
			{Name: "size", Type: plugin.String, Help: "the size of each", Options: []string{"small", "medium", "large"}, Default: "medium"},
			{Name: "spices", Type: plugin.StringSlice, Options: []string{"anise", "cardamom", "cinnamon", "clove", "ginger", "mace", "saffron", "vanilla"}},
			{Name: "gift", Type: plugin.Bool, Help: "wrap them"},
			{Name: "token", Type: plugin.Secret, Help: "the account at the farm", Local: true, EnvFallback: true},
			{Name: "labels", Type: plugin.StringSlice, Help: "words for the lids"},
			{Name: "note", Type: plugin.Text, Help: "for the driver"},
			{Name: "within", Type: plugin.Duration, Help: "how long to wait for them"},
			{Name: "receipt", Type: plugin.Path, Help: "where to keep the receipt"},
		},
		Examples: []plugin.Example{
			{Title: "a dozen large jars of plums", Inputs: map[string]any{"fruit": "plum", "count": 12, "size": "large", "labels": []string{"a, b", "c"}}},
			{Title: "spiced pears, as a gift", Inputs: map[string]any{"fruit": "pear", "spices": []string{"clove"}, "gift": true}},
		},
		Run: says("ordered"),
	}, {
		ID: "pantry.simmer", Summary: "Watch the pot until told to stop", Safety: plugin.Read, NoPreview: true,
		Run: func(ctx context.Context, _ plugin.Request) (view.View, error) {
			<-ctx.Done()
			note("stopped")
			return nil, ctx.Err()
		},
	}, {
		ID: "pantry.ferment", Summary: "Leave the crock a quarter done", Safety: plugin.Read, NoPreview: true,
		Run: func(ctx context.Context, req plugin.Request) (view.View, error) {
			req.Progress(1, 4, "bubbling "+hostile)
			<-ctx.Done()
			return nil, ctx.Err()
		},
	}}
}
