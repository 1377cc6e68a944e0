// Package driver runs the analyzers on packages, as the rtavet command does.
//
// It compiles nothing and runs none of the code it reads. What it learns of
// dependencies is kept in the directory that RTAVET_CACHE names, by default
// rtavet in the user's cache directory; "off" keeps nothing.
package driver

import (
	"context"
	"path/filepath"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers"
	"github.com/rtakit/rta/analyzers/internal/load"
	"github.com/rtakit/rta/analyzers/internal/load/golist"
	"github.com/rtakit/rta/analyzers/internal/settings/project"
)

// Config says where and how packages are looked up. The zero Config is the go command's own.
type Config struct {
	// Dir is what patterns are relative to, by default the working directory.
	Dir string
	// Tags is the go command's -tags.
	Tags string
	// Env replaces the go command's environment unless it is nil.
	Env []string
	// AllowMissing lets a pattern match nothing, which is otherwise an error.
	AllowMissing bool
	// NoSettings and NoBaseline pass over the repository's .rtavet.yml and its baseline,
	// as whoever checks a stranger's code should: they let its author hide findings.
	NoSettings, NoBaseline bool
	// Effects has Catalogue follow the handlers too.
	Effects bool
}

// Check runs every analyzer on the packages that the patterns name, by default ./...,
// and on those of their own module that they import and that use an SDK.
// An error means that there is no verdict, as for code that does not compile.
func Check(ctx context.Context, cfg Config, patterns ...string) (*Report, error) {
	suite := analyzers.Suite()
	job := load.Job{Name: "check", Analyzers: append(analyzers.Suite(), analyzers.Verdicts), Waivers: true, Libraries: true}
	reports, err := run(ctx, cfg, patterns, job, func(u *load.Unit) Report { return reportOf(u, suite) })
	if err != nil {
		return nil, err
	}
	report := merge(reports)
	if !cfg.NoSettings {
		err = report.readSettings()
	}
	if err == nil && !cfg.NoBaseline {
		err = report.leaveOutBaselines()
	}
	if err != nil {
		return nil, err
	}
	return report, nil
}

// Catalogue returns the plugins that the packages declare. A library that one of them serves is not listed again.
func Catalogue(ctx context.Context, cfg Config, patterns ...string) ([]Declaration, error) {
	lister := analyzers.Declarations
	if cfg.Effects {
		lister = analyzers.Verdicts
	}
	job := load.Job{Analyzers: []*analysis.Analyzer{lister}}
	found, err := run(ctx, cfg, patterns, job, func(u *load.Unit) []Declaration { return declarationsOf(u, lister) })
	declarations := outermost(slices.Concat(found...), func(d Declaration) Plugin { return d.Plugin })
	for _, d := range declarations {
		if err == nil && cfg.Effects && !cfg.NoSettings {
			_, err = project.Settings(filepath.Dir(d.Position.Filename)) // the analyzers pass over a file that is wrong
		}
	}
	return declarations, err
}

func run[T any](ctx context.Context, cfg Config, patterns []string, job load.Job, collect func(*load.Unit) T) ([]T, error) {
	dir, err := filepath.Abs(cfg.Dir)
	if err != nil {
		return nil, err
	}
	if len(patterns) == 0 {
		patterns = []string{"./..."}
	}
	job.Facts, job.SDKOnly, job.NoSettings = analyzers.Code, job.Live == nil, cfg.NoSettings || job.Live != nil
	return load.Run(ctx, golist.Command{Dir: dir, Tags: cfg.Tags, Env: cfg.Env, AllowMissing: cfg.AllowMissing}, patterns, job, collect)
}
