// Package golangci is the module plugin that adds the linter "rtavet" to golangci-lint.
//
// The directory config holds the two files that a plugin's repository copies.
package golangci

import (
	"fmt"
	"slices"

	"github.com/golangci/plugin-module-register/register"
	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers"
	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/settings/project"
	"github.com/rtakit/rta/analyzers/relay"
	"github.com/rtakit/rta/analyzers/ruledoc"
	"github.com/rtakit/rta/sdk/plugin"
)

const name = "rtavet"

func init() { register.Plugin(name, newLinter) }

// linter is the plugin, as its settings describe it.
type linter struct {
	// Notes reports notes too. They then fail the run, as every issue does.
	Notes bool `json:"notes"`
	// Disable lists the rules to leave out, by ID or by analyzer.
	Disable []string `json:"disable"`
}

func newLinter(settings any) (register.LinterPlugin, error) {
	l, err := register.DecodeSettings[linter](settings)
	if err != nil {
		return nil, err
	}
	for _, name := range l.Disable {
		if _, err := ruledoc.Find(name); err != nil {
			return nil, fmt.Errorf("disable: %w", err)
		}
	}
	return l, nil
}

func (linter) GetLoadMode() string { return register.LoadModeTypesInfo }

// BuildAnalyzers returns one that reports, under the linter's name, since any other name is put before each message.
func (l linter) BuildAnalyzers() ([]*analysis.Analyzer, error) {
	modules := project.MainModules()
	for _, dir := range modules {
		if err := project.Check(dir); err != nil {
			return nil, err
		}
	}
	return []*analysis.Analyzer{
		relay.New(analyzers.Suite()).Analyzer(name, "check rta plugins", l.report),
		relay.Salt(project.Digest(modules...)),
	}, nil
}

func (l linter) report(pass *analysis.Pass, findings finding.List) {
	fixes := fixFilter{pass: pass}
	for _, f := range findings {
		if !l.shows(f) {
			continue
		}
		if f.Fix != nil && !fixes.admit(f) {
			f.Fix = nil
		}
		if f.Severity == plugin.SeverityNote {
			f.Message = "note: " + f.Message
		}
		pass.Report(f.Diagnostic())
	}
}

func (l linter) shows(f finding.Finding) bool {
	disabled := slices.Contains(l.Disable, f.Rule) || slices.Contains(l.Disable, f.Analyzer())
	return !disabled && (f.Severity == plugin.SeverityError || f.Loud || l.Notes)
}
