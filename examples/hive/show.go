package main

import (
	"context"
	"errors"
	"io/fs"
	"strconv"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func showCapability() plugin.Capability {
	return plugin.Capability{
		ID:         "hive.show",
		Summary:    "List the feedings of a hive",
		Safety:     plugin.Read,
		Idempotent: true,
		Inputs:     []plugin.Field{hiveInput, bookInput},
		Run:        show,
	}
}

func show(_ context.Context, req plugin.Request) (view.View, error) {
	entries, err := readEntries(logFile(req))
	if errors.Is(err, fs.ErrNotExist) {
		hive := plugin.Arg{Name: "hive", Value: req.String("hive"), Positional: true}
		return nil, view.Errorf("hive.unknown", "%s has no log", req.String("hive")).
			WithHint("start one with " + req.Surface().Call("hive.feed", hive))
	}
	table := view.Table{Columns: []view.Column{{Name: "No", Kind: view.KindNumber}, {Name: "Entry"}}}
	for i, entry := range entries {
		table.Rows = append(table.Rows, []string{strconv.Itoa(i + 1), entry})
	}
	return table, err
}
