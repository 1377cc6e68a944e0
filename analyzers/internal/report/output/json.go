// Package output writes reports and declarations for programs to read.
package output

import (
	"encoding/json"
	"go/token"
	"io"
	"path/filepath"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/sdk/plugin"
)

type jsonReport struct {
	Findings []jsonFinding `json:"findings"`
	Plugins  []jsonPlugin  `json:"plugins"`
	Waivers  []jsonWaiver  `json:"waivers"`
	Packages int           `json:"packages"`

	Settings  []string       `json:"settings,omitempty"`
	Baselines []jsonBaseline `json:"baselines,omitempty"`
}

type jsonBaseline struct {
	File    string     `json:"file"`
	LeftOut int        `json:"leftOut"`
	Gone    []jsonGone `json:"gone"`
}

type jsonGone struct {
	Rule         string   `json:"rule"`
	Capabilities []string `json:"capabilities"`
	File         string   `json:"file"`
	Message      string   `json:"message"`
}

type jsonPlace struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
}

type jsonFinding struct {
	Rule         string          `json:"rule"`
	Severity     plugin.Severity `json:"severity"`
	Capabilities []string        `json:"capabilities"`
	jsonPlace
	EndLine   int        `json:"endLine"`
	EndColumn int        `json:"endColumn"`
	Message   string     `json:"message"`
	Path      []jsonStep `json:"path,omitempty"`
	Fix       string     `json:"fix,omitempty"`
}

type jsonStep struct {
	Callee string `json:"callee"`
	jsonPlace
}

type jsonPlugin struct {
	Name         string        `json:"name"`
	Capabilities int           `json:"capabilities"`
	Resolved     int           `json:"resolved"`
	Package      string        `json:"package"`
	Library      bool          `json:"library,omitempty"`
	Unknown      []string      `json:"unknown,omitempty"`
	Verified     int           `json:"verified"`
	Faulty       int           `json:"faulty"`
	Unverified   int           `json:"unverified"`
	Handlers     []jsonHandler `json:"handlers"`
}

type jsonHandler struct {
	Capability string          `json:"capability"`
	Verdict    finding.Verdict `json:"verdict"`
	Reason     string          `json:"reason,omitempty"`
	Waived     bool            `json:"waived,omitempty"`
	*jsonPlace
}

type jsonWaiver struct {
	Analyzer string `json:"analyzer"`
	ID       string `json:"id"`
	Reason   string `json:"reason"`
	jsonPlace
}

// JSON writes the report as one object, with file names relative to dir.
func JSON(w io.Writer, r *driver.Report, dir string) error {
	return WriteJSON(w, jsonReport{
		Packages:  r.Packages,
		Findings:  each(r.Findings, func(f driver.Finding) jsonFinding { return findingJSON(f, dir) }),
		Plugins:   each(r.Plugins, func(p driver.Plugin) jsonPlugin { return pluginJSON(p, dir) }),
		Settings:  each(r.Settings, func(path string) string { return slashed(dir, path) }),
		Baselines: each(r.Baselines, func(b driver.Baseline) jsonBaseline { return baselineJSON(b, dir) }),
		Waivers: each(r.Waivers, func(w driver.Waiver) jsonWaiver {
			return jsonWaiver{w.Analyzer, w.ID, w.Reason, placeJSON(w.Position, dir)}
		}),
	})
}

func pluginJSON(p driver.Plugin, dir string) jsonPlugin {
	handlers := each(p.Handlers, func(h finding.Handler) jsonHandler {
		j := jsonHandler{Capability: h.ID, Verdict: h.Verdict, Reason: h.Reason, Waived: h.Waived}
		if h.Position.IsValid() {
			j.jsonPlace = new(placeJSON(h.Position, dir))
		}
		return j
	})
	return jsonPlugin{
		p.Name, p.Capabilities, p.Resolved, p.Package, !p.Served, each(p.Unknown, pathInCatalogue),
		p.Count(finding.Verified), p.Count(finding.Faulty), p.Count(finding.Unverified), handlers,
	}
}

func findingJSON(f driver.Finding, dir string) jsonFinding {
	j := jsonFinding{
		Rule: f.Rule, Severity: f.Severity, Capabilities: append([]string{}, f.Capabilities...),
		jsonPlace: placeJSON(f.Position, dir), EndLine: f.End.Line, EndColumn: f.End.Column, Message: f.Message,
	}
	for _, step := range f.Path {
		j.Path = append(j.Path, jsonStep{step.Callee, placeJSON(step.Position, dir)})
	}
	if f.Fix != nil {
		j.Fix = f.Fix.Message
	}
	return j
}

func baselineJSON(b driver.Baseline, dir string) jsonBaseline {
	return jsonBaseline{slashed(dir, b.Path), b.LeftOut, each(b.Gone, func(e driver.BaselineEntry) jsonGone {
		return jsonGone{e.Rule, append([]string{}, e.Capabilities...), slashed(dir, e.File), e.Message}
	})}
}

func placeJSON(at token.Position, dir string) jsonPlace {
	return jsonPlace{slashed(dir, at.Filename), at.Line, at.Column}
}

func slashed(dir, file string) string { return filepath.ToSlash(driver.Relative(dir, file)) }

// WriteJSON writes a value the way all of rtavet's JSON is laid out.
func WriteJSON(w io.Writer, value any) error {
	e := json.NewEncoder(w)
	e.SetEscapeHTML(false)
	e.SetIndent("", "  ")
	return e.Encode(value)
}

// each never returns nil, so that an empty list is [] and not null.
func each[T, U any](list []T, convert func(T) U) []U {
	converted := make([]U, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}
