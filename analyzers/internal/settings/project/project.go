// Package project gives every driver a repository's settings and baseline in the same way.
package project

import (
	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/settings"
	"github.com/rtakit/rta/analyzers/internal/settings/baseline"
	"github.com/rtakit/rta/analyzers/internal/settings/yamlfile"
	"github.com/rtakit/rta/analyzers/ruledoc"
)

// Settings returns those for the package in dir, or what is wrong with them.
func Settings(dir string) (*settings.Settings, error) {
	s, err := settings.Load(dir)
	if err != nil {
		return nil, err
	}
	return s, s.CheckNames(func(name string) error {
		_, err := ruledoc.Find(name)
		return err
	})
}

// Baseline returns the one for the package in dir.
func Baseline(dir string) (*baseline.Baseline, error) {
	path, err := yamlfile.Find(dir, baseline.FileName)
	if err != nil {
		return nil, err
	}
	return baseline.Read(path)
}

// Check returns what is wrong with the settings or the baseline for the package in dir.
func Check(dir string) error {
	if _, err := Settings(dir); err != nil {
		return err
	}
	_, err := Baseline(dir)
	return err
}

// Shown returns a pass's findings as its settings have them, less those that its baseline holds. After an error it returns them all.
func Shown(pass *analysis.Pass, findings finding.List) (finding.List, error) {
	dir := settings.DirOf(pass)
	if dir == "" || len(findings) == 0 {
		return findings, nil
	}
	s, err := Settings(dir)
	if err != nil {
		return findings, err
	}
	b, err := Baseline(dir)
	if err != nil {
		return findings, err
	}
	if findings = s.Apply(pass.Fset, findings); len(b.Entries) == 0 {
		return findings, nil
	}
	var fresh finding.List
	held, _ := b.Match(entriesOf(pass, findings))
	for i, f := range findings {
		if !held[i] {
			fresh = append(fresh, f)
		}
	}
	return fresh, nil
}

func entriesOf(pass *analysis.Pass, findings finding.List) []baseline.Entry {
	sources := map[string][]byte{}
	read := func(path string) []byte {
		if _, done := sources[path]; !done {
			sources[path], _ = pass.ReadFile(path) // without its code a finding matches nothing, and is shown
		}
		return sources[path]
	}
	entries := make([]baseline.Entry, len(findings))
	for i, f := range findings {
		entries[i] = baseline.Entry{
			File: pass.Fset.Position(f.Pos).Filename, Rule: f.Rule, Severity: f.Severity, Capabilities: f.Capabilities,
			Code: baseline.Code(pass.Fset, f.Pos, f.End, read), Message: f.Message,
		}
	}
	return entries
}
