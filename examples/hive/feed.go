package main

import (
	"context"
	"fmt"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func feedCapability() plugin.Capability {
	return plugin.Capability{
		ID:          "hive.feed",
		Summary:     "Record a feeding",
		Description: "A hive that has no log yet gets one.",
		Safety:      plugin.Write,
		Scope:       "hive",
		Keywords:    []string{"syrup"},
		Inputs: []plugin.Field{
			hiveInput,
			{Name: "litres", Type: plugin.Int, Help: "how much syrup", Default: 1, Min: 1, Max: 20},
			bookInput,
		},
		Examples: []plugin.Example{
			{Title: "an autumn feed", Inputs: map[string]any{"hive": "north", "litres": 5}},
		},
		Run: feed,
	}
}

func feed(_ context.Context, req plugin.Request) (view.View, error) {
	entry := fmt.Sprintf("%d l of syrup", req.Int("litres"))
	if req.DryRun {
		return view.Text{Body: "would give " + req.String("hive") + " " + entry}, nil
	}
	if err := appendEntry(logFile(req), entry); err != nil {
		return nil, err
	}
	return view.Text{Body: "gave " + req.String("hive") + " " + entry}, nil
}
