package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// hostile would retitle the window, clear the screen and reverse what follows.
const hostile = "\x1b]0;owned\a\x1b[2J\u202e"

func views() []plugin.Capability {
	shows := func(id, summary string, v view.View, actions ...plugin.Action) plugin.Capability {
		return plugin.Capability{
			ID: id, Summary: summary, Safety: plugin.Read, Actions: actions,
			Run: func(context.Context, plugin.Request) (view.View, error) { return v, nil },
		}
	}
	weigh := plugin.Action{Key: "w", Label: "weigh", Target: "pantry.weigh", Source: plugin.ActionRow}
	return []plugin.Capability{
		shows("pantry.ledger", "List every delivery", ledger(), weigh),
		shows("pantry.report", "Sum the year up", report(), weigh),
		shows("pantry.spoil", "Fail", view.Errorf("pantry.mould", "the jam has gone off %s", hostile).WithHint("boil it for longer")),
	}
}

func ledger() view.Table {
	table := view.Table{Total: 900, Columns: []view.Column{{Name: "Jar"}, {Name: "Remark"}, {Name: "Farm"}}}
	for i := range 200 {
		table.Rows = append(table.Rows, []string{fmt.Sprintf("jar%03d", i), strings.Repeat("very ", 14) + "good", "梅の里"})
	}
	return table
}

func report() view.Sections {
	return view.Sections{Items: []view.Section{
		{Title: "Verdict" + hostile, View: view.Text{Body: strings.Repeat("A good year for plums. ", 5) + hostile}},
		{Title: "Totals", View: view.KeyValue{Redacted: []string{"recipe"}, Pairs: []view.Pair{{Key: "best", Value: hostile}, {Key: "recipe", Value: "nutmeg"}}}},
		{Title: "Shelves", View: view.Tree{Roots: []view.Node{{Label: "cellar", Children: []view.Node{{Label: "top", Detail: hostile}, {Label: "bottom"}}}}}},
		{Title: "Jars", View: view.Table{Columns: []view.Column{{Name: "Jar"}}, Rows: [][]string{{"quince"}, {hostile}}}},
		{Title: "Diary", View: view.Text{Body: strings.Repeat("It rained.\n", 40) + "The end."}},
	}}
}
