package load

import (
	"bytes"
	"context"
	"fmt"
	"go/types"
	"runtime/debug"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/gcexportdata"

	"github.com/rtakit/rta/analyzers/internal/check/ambient"
	"github.com/rtakit/rta/analyzers/internal/effects/library/index"
	"github.com/rtakit/rta/analyzers/internal/settings"
)

// load gives n its types and facts. Its imports have theirs.
func (s *session) load(ctx context.Context, n *node) (err error) {
	defer asError(&err, n.ImportPath)
	if n.origin == fromCache {
		return s.decode(n)
	}
	return s.build(ctx, n)
}

// asError keeps a panic from taking down a program that only wanted a check.
func asError(err *error, what string) {
	if r := recover(); r != nil {
		*err = fmt.Errorf("internal error in %s: %v\n%s", what, r, debug.Stack())
	}
}

func (s *session) decode(n *node) (err error) {
	s.typesMu.Lock()
	defer s.typesMu.Unlock()
	for _, other := range s.nodes {
		if other.origin == fromSource && other.types != nil {
			s.packages[other.ImportPath] = other.types
		}
	}
	n.types, err = gcexportdata.Read(bytes.NewReader(n.export), s.fset, s.packages, n.ImportPath)
	return err
}

func (s *session) build(ctx context.Context, n *node) error {
	u := &Unit{Package: n.Package, Fset: s.fset, node: n, sizes: types.SizesFor("gc", s.env.GOARCH)}
	if err := u.parseSources(); err != nil {
		return err
	}
	s.typesMu.RLock()
	defer s.typesMu.RUnlock()
	if err := u.check(); err != nil {
		return err
	}
	if err := s.analyze(ctx, u); err != nil {
		return err
	}
	s.keepPackage(n)
	return nil
}

func (s *session) analyze(ctx context.Context, u *Unit) (err error) {
	var analyzers []*analysis.Analyzer
	n, known := u.node, new(ambient.Context)
	if n.followed {
		analyzers = append(analyzers, s.job.Facts)
	}
	if n.collect != nil && !n.idle {
		analyzers = append(analyzers, s.job.Analyzers...)
		if known, err = s.ambient(ctx, u); err != nil {
			return err
		}
	}
	supplied := map[*analysis.Analyzer]any{ambient.Analyzer: known, index.Analyzer: s.libraries(n)}
	if s.job.NoSettings {
		supplied[settings.Analyzer] = new(settings.Settings)
	}
	if err := u.run(analyzers, supplied); err != nil {
		return err
	}
	if n.collect != nil {
		n.collect(u)
	}
	return nil
}

// ambient reads the files of a target that a pass does not see.
func (s *session) ambient(ctx context.Context, u *Unit) (_ *ambient.Context, err error) {
	if s.job.Waivers {
		err = s.readWaivers(ctx, u)
	}
	u.Excluded = u.parseExcluded()
	return &ambient.Context{
		Standalone: s.job.Waivers, Waivers: u.Waivers, Live: s.job.Live,
		Excluded: u.Excluded, OtherBuilds: slices.DeleteFunc(u.node.leftOut(), inNoBuild),
	}, err
}
