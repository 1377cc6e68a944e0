package driver

import (
	"cmp"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/settings/baseline"
	"github.com/rtakit/rta/analyzers/internal/settings/project"
	"github.com/rtakit/rta/analyzers/internal/settings/yamlfile"
)

// Baseline says what one baseline file did to a report.
type Baseline struct {
	Path string
	// LeftOut counts the findings that it holds.
	LeftOut int
	// Gone are its entries for which there is no finding any more.
	Gone []BaselineEntry
}

// BaselineEntry is a finding as a baseline holds it.
type BaselineEntry = baseline.Entry

// Source is a checked package of the main module or the workspace.
type Source struct {
	Dir string
	// Excluded are its files that build constraints leave out.
	Excluded []string
}

func (f Finding) entry() baseline.Entry {
	return baseline.Entry{File: f.Position.Filename, Rule: f.Rule, Severity: f.Severity, Capabilities: f.Capabilities, Code: f.Code, Message: f.Message}
}

// readSettings lists the settings that the analyzers went by. They pass over a file that is wrong, which is an error here.
func (r *Report) readSettings() error {
	for _, source := range r.Sources {
		s, err := project.Settings(source.Dir)
		if err != nil {
			return err
		}
		if s.Path != "" && !slices.Contains(r.Settings, s.Path) {
			r.Settings = append(r.Settings, s.Path)
		}
	}
	return nil
}

// leaveOutBaselines takes the findings that a baseline holds out of the report.
func (r *Report) leaveOutBaselines() error {
	scopes, err := r.scopes(func(string) string { return "" })
	if err != nil {
		return err
	}
	for _, s := range scopes {
		b, err := baseline.Read(s.path)
		if err != nil {
			return err
		}
		r.leaveOut(b, s)
	}
	slices.SortFunc(r.Findings, compareFindings)
	return nil
}

func (r *Report) leaveOut(b *baseline.Baseline, s *scope) {
	inside, entries := s.findings(r)
	r.Findings = slices.DeleteFunc(r.Findings, s.has)
	held, used := b.Match(entries)
	outcome := Baseline{Path: b.Path}
	for i, f := range inside {
		if held[i] {
			outcome.LeftOut++
		} else {
			r.Findings = append(r.Findings, f)
		}
	}
	for i, e := range b.Entries {
		if !used[i] && s.speaksFor(e) {
			outcome.Gone = append(outcome.Gone, e)
		}
	}
	r.Baselines = append(r.Baselines, outcome)
}

// scope is the checked packages that share a baseline file.
type scope struct {
	path     string
	dirs     map[string]bool
	excluded map[string]bool
}

// scopes groups the checked packages by their baseline. For one that has none, fallback names a file or returns "".
func (r *Report) scopes(fallback func(dir string) string) ([]*scope, error) {
	byPath := map[string]*scope{}
	for _, source := range r.Sources {
		path, err := yamlfile.Find(source.Dir, baseline.FileName)
		if err != nil {
			return nil, err
		}
		if path = cmp.Or(path, fallback(source.Dir)); path == "" {
			continue
		}
		if byPath[path] == nil {
			byPath[path] = &scope{path, map[string]bool{}, map[string]bool{}}
		}
		byPath[path].dirs[source.Dir] = true
		for _, file := range source.Excluded {
			byPath[path].excluded[file] = true
		}
	}
	return slices.SortedFunc(maps.Values(byPath), func(a, b *scope) int { return cmp.Compare(a.path, b.path) }), nil
}

func (s *scope) has(f Finding) bool { return s.dirs[filepath.Dir(f.Position.Filename)] }

func (s *scope) findings(r *Report) (findings []Finding, entries []baseline.Entry) {
	for _, f := range r.Findings {
		if s.has(f) {
			findings, entries = append(findings, f), append(entries, f.entry())
		}
	}
	return findings, entries
}

// speaksFor reports whether the check would have made the entry's finding if it were still there.
func (s *scope) speaksFor(e baseline.Entry) bool {
	if s.dirs[e.Dir()] {
		return !s.excluded[e.File]
	}
	_, err := os.Stat(e.Dir())
	return errors.Is(err, os.ErrNotExist)
}
