package relay

import (
	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/settings"
	"github.com/rtakit/rta/analyzers/internal/settings/project"
	"github.com/rtakit/rta/sdk/plugin"
)

// Digest changes with the settings and the baseline of the packages in some directories.
func Digest(dirs ...string) string { return project.Digest(dirs...) }

// Salt returns an analyzer that does nothing. A driver keys its cache by the
// names of its analyzers, and knows nothing of the settings or the baseline.
func Salt(salt string) *analysis.Analyzer {
	return &analysis.Analyzer{
		Name: "rtasalt_" + salt, Doc: "have findings forgotten when rtavet's settings or baseline change",
		Run: func(*analysis.Pass) (any, error) { return nil, nil }, RunDespiteErrors: true,
	}
}

// shown applies the settings and the baseline. A mistake in either
// becomes a finding on the package clause, since gopls shows no analyzer's error.
func shown(pass *analysis.Pass, findings finding.List) finding.List {
	dir := settings.DirOf(pass)
	if dir == "" {
		return findings
	}
	findings, err := project.Shown(pass, findings)
	if err == nil {
		_, err = project.Settings(dir) // without findings, Shown reads nothing
	}
	if err == nil {
		return findings
	}
	var mistakes finding.List
	for _, file := range pass.Files {
		mistakes = append(mistakes, finding.Finding{Rule: "settings", Severity: plugin.SeverityError, Pos: file.Package, End: file.Name.End(), Message: err.Error()})
	}
	return append(mistakes, findings...)
}
