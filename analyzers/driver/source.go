package driver

import (
	"context"
	"fmt"
	"go/build"
	"go/token"
	"path/filepath"
	"runtime/debug"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers"
	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/load"
	"github.com/rtakit/rta/analyzers/internal/load/golist"
	"github.com/rtakit/rta/sdk/plugin"
)

// Sentence is one text that the source spells out.
type Sentence struct {
	Pos  token.Position
	Text string
}

// CheckSource holds the package in dir to the sentences and naming rules of a running plugin.
// It does not read tests, so the package's own may call it.
func CheckSource(ctx context.Context, dir string, live plugin.Plugin) ([]Finding, error) {
	rules := slices.DeleteFunc(slices.Clone(analyzers.Suite()), func(a *analysis.Analyzer) bool {
		return a.Name != "sentences" && a.Name != "naming"
	})
	job := load.Job{Name: "source " + declared(live), Analyzers: rules, Live: &live}
	findings, err := runOnDir(ctx, dir, job, func(u *load.Unit) []Finding { return findingsOf(u, rules) })
	slices.SortFunc(findings, compareFindings)
	return findings, err
}

// declared spells out all of a plugin but its handlers.
func declared(p plugin.Plugin) string {
	p.Capabilities = slices.Clone(p.Capabilities)
	for i := range p.Capabilities {
		p.Capabilities[i].Run = nil
	}
	return fmt.Sprintf("%#v", p)
}

// Sentences returns the sentences of the package in dir, in source order.
func Sentences(ctx context.Context, dir string) ([]Sentence, error) {
	// Any live plugin has the package read whatever it holds.
	job := load.Job{Name: "sentences", Analyzers: []*analysis.Analyzer{analyzers.Sentences}, Live: &plugin.Plugin{}}
	sentences, err := runOnDir(ctx, dir, job, func(u *load.Unit) (sentences []Sentence) {
		for _, s := range load.Result[[]finding.Sentence](u, analyzers.Sentences) {
			sentences = append(sentences, Sentence{u.Fset.Position(s.Pos), s.Text})
		}
		return sentences
	})
	slices.SortStableFunc(sentences, func(a, b Sentence) int { return comparePositions(a.Pos, b.Pos) })
	return sentences, err
}

func runOnDir[T any](ctx context.Context, dir string, job load.Job, collect func(*load.Unit) []T) ([]T, error) {
	cfg, patterns, err := locate(dir)
	if err != nil {
		return nil, err
	}
	// What a library changes has no bearing on words and names. Its summaries are also cached
	// for one program, and a test binary is a new one after every edit.
	job.NoSummaries = true
	results, err := run(ctx, cfg, patterns, job, collect)
	if err == nil && len(results) == 0 {
		err = fmt.Errorf("no Go files but tests in %s", dir)
	}
	return slices.Concat(results...), err
}

// locate names the package in dir for the go command, as the running program was built.
// Files that are in no module take their imports from the working directory's.
func locate(dir string) (Config, []string, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return Config{}, nil, err
	}
	if golist.ModuleRoot(dir) != "" {
		return Config{Dir: dir, Tags: ownTags()}, []string{"."}, nil
	}
	p, err := build.ImportDir(dir, 0)
	if err == nil && len(p.GoFiles) == 0 {
		err = fmt.Errorf("no Go files but tests in %s", dir)
	}
	return Config{Tags: ownTags()}, (&golist.Package{Dir: dir}).Paths(p.GoFiles), err
}

func ownTags() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "-tags" {
				return setting.Value
			}
		}
	}
	return ""
}
