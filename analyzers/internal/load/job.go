// Package load runs analyzers over a package graph, doing as little as it can.
//
// A package is read from source only when the cache lacks what is needed of it.
// Function bodies are checked only where they can matter, and analyzers see only
// the packages that the patterns name and those that they follow.
package load

import (
	"context"
	"fmt"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/load/golist"
	"github.com/rtakit/rta/sdk/plugin"
)

// Job says what to run on the targets, which are the packages that the patterns name.
type Job struct {
	// Name stands for the job and its collector in the cache. Without one, results are not kept.
	Name string
	// Analyzers run on the targets, with their requirements.
	Analyzers []*analysis.Analyzer
	// Facts is all that runs on a followed dependency. It may export package facts only.
	Facts *analysis.Analyzer
	// Waivers has the targets' tests read for theirs.
	Waivers bool
	// Libraries makes targets of the packages that a target imports from its own module, where
	// they use an SDK. The analyzers leave their mistakes to them, so nobody else would tell.
	Libraries bool
	// SDKOnly leaves unanalyzed a target that imports no SDK. It must still compile, and its results are zero.
	SDKOnly bool
	// NoSettings keeps the repository's settings from the analyzers.
	NoSettings bool
	// NoSummaries leaves every call into a library unjudged, and so its source unread.
	NoSummaries bool
	// Live is handed to the analyzers as the running declaration.
	Live *plugin.Plugin
}

// Run returns what collect makes of each target, once the job's analyzers have run on it.
// It calls collect concurrently.
// The results of a named job must survive encoding/gob.
func Run[T any](ctx context.Context, cmd golist.Command, patterns []string, job Job, collect func(*Unit) T) ([]T, error) {
	queries, err := cmd.AcrossModules(ctx, patterns, holdsSDK)
	if err != nil {
		return nil, err
	}
	var all []T
	for _, q := range queries {
		results, err := runQuery(ctx, q, job, collect)
		if err != nil && q.Dir != cmd.Dir {
			return nil, fmt.Errorf("in the module at %s:\n%w", q.Dir, err)
		} else if err != nil {
			return nil, err
		}
		all = append(all, results...)
	}
	return all, nil
}

func holdsSDK(module string) bool {
	return sdkpath.RoleOf(module+"/sdk") == sdkpath.Serve || sdkpath.RoleOf(module+"/pkg/sdk") == sdkpath.Serve
}

func runQuery[T any](ctx context.Context, q golist.Query, job Job, collect func(*Unit) T) ([]T, error) {
	graph, err := q.List(ctx, q.Patterns...)
	if err != nil {
		return nil, err
	}
	return runSession(ctx, newSession(q.Command, graph, job), collect)
}

func runSession[T any](ctx context.Context, s *session, collect func(*Unit) T) ([]T, error) {
	if err := s.tooNew(); err != nil {
		return nil, err
	}
	if err := s.identify(); err != nil {
		return nil, err
	}
	targets := s.targets()
	results := make([]T, len(targets))
	for i, n := range targets {
		if s.recallResult(n, &results[i]) {
			continue
		}
		n.collect = func(u *Unit) {
			results[i] = collect(u)
			s.keepResult(u, results[i])
		}
		s.needSource(n)
	}
	err := s.execute(ctx)
	s.save()
	if err != nil {
		return nil, err
	}
	return results, nil
}
