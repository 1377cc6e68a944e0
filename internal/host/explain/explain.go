// Package explain describes capabilities to a person.
package explain

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// Capability returns all there is to know before calling or granting one.
func Capability(e catalog.Entry) view.View {
	page := view.Sections{Items: []view.Section{{ID: "capability", Title: e.ID, View: facts(e)}}}
	if e.Description != "" {
		page.Items = append(page.Items, view.Section{ID: "description", Title: "Description", View: view.Text{Body: e.Description}})
	}
	if len(e.AllInputs()) > 0 {
		page.Items = append(page.Items, view.Section{ID: "inputs", Title: "Inputs", View: inputs(e.Capability)})
	}
	if len(e.Examples) > 0 {
		page.Items = append(page.Items, view.Section{ID: "examples", Title: "Examples", View: examples(e)})
	}
	return page
}

// List returns one row for each capability.
func List(entries []catalog.Entry) view.View {
	table := view.Table{Columns: []view.Column{{Name: "Capability"}, {Name: "Safety"}, {Name: "Summary"}}}
	for _, e := range entries {
		table.Rows = append(table.Rows, []string{e.ID, Safety(e.Capability), e.Summary})
	}
	return table
}

func facts(e catalog.Entry) view.KeyValue {
	pairs := []view.Pair{
		{Key: "summary", Value: e.Summary},
		{Key: "safety", Value: Safety(e.Capability)},
		{Key: "command", Value: Usage(e.Capability)},
		{Key: "tool", Value: tool(e.Capability)},
		{Key: "agents", Value: Agents(e.Capability)},
		{Key: "keywords", Value: strings.Join(e.Keywords, ", ")},
	}
	return view.KeyValue{Pairs: slices.DeleteFunc(pairs, func(p view.Pair) bool { return p.Value == "" })}
}

func inputs(c plugin.Capability) view.Table {
	table := view.Table{Columns: []view.Column{{Name: "Input"}, {Name: "Type"}, {Name: "Help"}}}
	for _, f := range c.AllInputs() {
		table.Rows = append(table.Rows, []string{InputName(f), string(f.Type), InputHelp(c, f)})
	}
	return table
}

func examples(e catalog.Entry) (list view.KeyValue) {
	for _, example := range e.Examples {
		list.Pairs = append(list.Pairs, view.Pair{Key: example.Title, Value: Example(e, example)})
	}
	return list
}

// Safety returns the class, and the smaller claim beside it.
func Safety(c plugin.Capability) string {
	if c.Idempotent {
		return string(c.Safety) + ", idempotent"
	}
	return string(c.Safety)
}

func tool(c plugin.Capability) string {
	switch {
	case c.HumanOnly:
		return ""
	case c.HostSpecific:
		return plugin.ToolName(c.ID) + " (not over HTTP)"
	}
	return plugin.ToolName(c.ID)
}

// Agents says what an agent needs: "free", "never", or the command that grants it.
func Agents(c plugin.Capability) string {
	grant := func(record string) string { return "rta grant allow " + c.ID + record + " --agent <agent>" }
	switch {
	case c.HumanOnly:
		return "never"
	case !(catalog.Entry{Capability: c}).Gated():
		return "free"
	case c.Scope == "":
		return grant("")
	}
	commands := []string{grant(" <" + c.Scope + ">")}
	for _, name := range c.ScopeAlso {
		commands = append(commands, grant(" <"+name+">"))
	}
	return strings.Join(commands, " && ")
}

// Needs names credential locations and says where each is.
func Needs(needs []plugin.Need) string {
	named := make([]string, len(needs))
	for i, need := range needs {
		named[i] = string(need) + " (~/" + need.Location() + ")"
	}
	return strings.Join(named, ", ")
}
