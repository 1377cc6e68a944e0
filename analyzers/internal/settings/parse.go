package settings

import (
	"strings"

	"github.com/rtakit/rta/analyzers/internal/settings/yamlfile"
	"github.com/rtakit/rta/sdk/plugin"
)

// Parse returns the settings in data, which is the content of the file at path. After an error they are the zero ones.
func Parse(path string, data []byte) (*Settings, error) {
	s := &Settings{Path: path, sections: make([]section, 1)}
	document, err := yamlfile.Parse(path, data)
	if err == nil {
		err = document.Fields(yamlfile.Fields{
			"rules":     func(v yamlfile.Value) error { return s.sections[0].readRules(v) },
			"overrides": func(v yamlfile.Value) error { return v.Items(s.readOverride) },
			"effects":   s.readEffects,
		})
	}
	if err != nil {
		return new(Settings), err
	}
	return s, nil
}

func (s *Settings) readOverride(v yamlfile.Value) error {
	var override section
	err := v.Fields(yamlfile.Fields{
		"paths": func(v yamlfile.Value) error { return v.Items(override.readPath) },
		"rules": override.readRules,
	})
	if err == nil && len(override.paths) == 0 {
		return v.Errorf(`this override has no "paths": name some, or move its rules to the top`)
	}
	s.sections = append(s.sections, override)
	return err
}

func (s *section) readPath(v yamlfile.Value) error {
	text, err := v.Text()
	if err != nil {
		return err
	}
	g, err := compileGlob(text)
	if err != nil {
		return v.Errorf("path %.80q: %w", text, err)
	}
	s.paths = append(s.paths, g)
	return nil
}

func (s *section) readRules(v yamlfile.Value) error {
	s.levels = map[string]level{}
	return v.Pairs(func(name string, key, value yamlfile.Value) error {
		severity, err := yamlfile.OneOf(value, plugin.SeverityError, plugin.SeverityNote, Off)
		if analyzer, _, _ := strings.Cut(name, "/"); err == nil && analyzer == "registration" && severity != plugin.SeverityError {
			return key.Errorf("%.80q cannot be turned off or made a note: a host refuses to load a plugin that breaks a registration rule", name)
		}
		s.levels[name] = level{severity, key}
		return err
	})
}
