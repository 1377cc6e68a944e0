// Package settings reads .rtavet.yml, in which a repository sets the severity of rules
// and states what calls into its own clients do.
package settings

import (
	"cmp"
	"go/token"
	"maps"
	"path/filepath"
	"slices"

	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/settings/yamlfile"
	"github.com/rtakit/rta/sdk/plugin"
)

// FileName is the name of the settings file.
const FileName = ".rtavet.yml"

const maxBytes = 1 << 20

// Off is the severity of a finding that is left out.
const Off plugin.Severity = "off"

// Settings are those of one file. The zero Settings change nothing.
type Settings struct {
	// Path is that of the file, or "".
	Path string
	// Effects are the stated ones, the most specific first.
	Effects []Effect

	// sections are the rules for all paths, and then the overrides.
	sections []section
}

// section sets severities in the files that match one of its paths, or without any in all.
type section struct {
	paths  []glob
	levels map[string]level
}

// level is the severity of one rule or analyzer.
type level struct {
	severity plugin.Severity
	key      yamlfile.Value
}

// Load returns the settings for the package in dir, which are the zero ones after an error.
func Load(dir string) (*Settings, error) {
	path, err := yamlfile.Find(dir, FileName)
	if path == "" {
		return new(Settings), err
	}
	data, err := yamlfile.Read(path, maxBytes)
	if err != nil {
		return new(Settings), err
	}
	return Parse(path, data)
}

// Apply returns findings with the severities that are set, less those that are off.
func (s *Settings) Apply(fset *token.FileSet, findings finding.List) (kept finding.List) {
	for _, f := range findings {
		if f.Severity = cmp.Or(s.Severity(f.Analyzer(), f.Rule, fset.Position(f.Pos).Filename), f.Severity); f.Severity != Off {
			kept = append(kept, f)
		}
	}
	return kept
}

// Severity returns what is set for a rule of an analyzer in a file, or "". The last
// section that matches decides, and within it the rule comes before its analyzer.
func (s *Settings) Severity(analyzer, rule, file string) plugin.Severity {
	for _, section := range slices.Backward(s.sections) {
		for _, name := range []string{rule, analyzer} {
			if level, set := section.levels[name]; set && section.covers(filepath.Dir(s.Path), file) {
				return level.severity
			}
		}
	}
	return ""
}

func (s section) covers(root, file string) bool {
	if len(s.paths) == 0 {
		return true
	}
	rel, err := filepath.Rel(root, file)
	return err == nil && filepath.IsLocal(rel) && slices.ContainsFunc(s.paths, func(g glob) bool { return g.MatchString(filepath.ToSlash(rel)) })
}

// CheckNames returns what check says of the first rule or analyzer that it refuses, with the line.
// The analyzers import this package, so it cannot know their rules itself.
func (s *Settings) CheckNames(check func(name string) error) error {
	for _, section := range s.sections {
		for _, name := range slices.Sorted(maps.Keys(section.levels)) {
			if err := check(name); err != nil {
				return section.levels[name].key.Errorf("%w", err)
			}
		}
	}
	return nil
}
