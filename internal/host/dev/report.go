package dev

import (
	"cmp"
	"strings"

	"github.com/rtakit/rta/internal/host"
	"github.com/rtakit/rta/internal/host/explain"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// Report describes the plugin and who can reach each of its capabilities.
func (s *Session) Report() (page view.Sections) {
	if s.Plugin != nil {
		page.Items = []view.Section{
			{ID: "plugin", Title: "Plugin", View: s.facts()},
			Capabilities("capabilities", s.Plugin.Plugin),
		}
	}
	return page
}

func (s *Session) facts() view.KeyValue {
	p := s.Plugin
	facts := view.KeyValue{Pairs: []view.Pair{
		{Key: "name", Value: strings.TrimSpace(p.Name + " " + p.Version)},
		{Key: "summary", Value: p.Summary},
	}}
	if s.built.Digest != "" {
		facts.Pairs = append(facts.Pairs,
			view.Pair{Key: "source", Value: s.built.Source}, view.Pair{Key: "sha256", Value: s.built.Digest}, view.Pair{Key: "confinement", Value: s.confinement()})
	}
	if s.static || s.built.Digest != "" {
		facts.Pairs = append(facts.Pairs, view.Pair{Key: "asks for", Value: cmp.Or(explain.Needs(p.Needs), "no credential location")})
		return facts
	}
	install := "rta plugin trust " + p.Name
	if len(p.Needs) > 0 {
		install += " && rta " + host.AllowCommand(p.Name, p.Needs)
	}
	facts.Pairs = append(facts.Pairs,
		view.Pair{Key: "confinement", Value: s.confinement()},
		view.Pair{Key: "allowed here", Value: cmp.Or(explain.Needs(p.Needs), "no credential location")},
		view.Pair{Key: "an install needs", Value: install})
	return facts
}

func (s *Session) confinement() string {
	by, whyNot := s.host.Confinement(s.Plugin.Name)
	return cmp.Or(string(by), "not confined: "+whyNot)
}

// Capabilities returns a section, with that ID, on who can reach each of a plugin's.
func Capabilities(id string, p plugin.Plugin) view.Section {
	table := view.Table{Columns: []view.Column{{Name: "Capability"}, {Name: "Safety"}, {Name: "CLI"}, {Name: "Agents"}}}
	for _, c := range p.Capabilities {
		table.Rows = append(table.Rows, []string{c.ID, explain.Safety(c), explain.Usage(c), explain.Agents(c)})
	}
	return view.Section{ID: id, Title: "Capabilities", View: table}
}

// Findings returns what the analyzers found, for a program to read.
func (s *Session) Findings() view.Section {
	table := view.Table{Columns: []view.Column{{Name: "Position"}, {Name: "Severity", Kind: view.KindStatus}, {Name: "Rule"}, {Name: "Message"}, {Name: "Source"}}}
	for _, f := range s.Checked.Findings {
		table.Rows = append(table.Rows, []string{f.Position.String(), string(f.Severity), f.Rule, f.Message, f.Line})
	}
	return view.Section{ID: "findings", Title: "Findings", View: table}
}
