package engine

import (
	"bytes"
	"context"
	"fmt"
	"go/types"
	"runtime/debug"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/gcexportdata"

	"github.com/rtakit/rta/analyzers/internal/ambient"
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

func (s *session) analyze(ctx context.Context, u *Unit) error {
	var analyzers []*analysis.Analyzer
	if u.node.followed {
		analyzers = append(analyzers, s.job.Facts)
	}
	if u.node.collect == nil {
		return u.run(analyzers, &ambient.Context{})
	}
	if s.job.Waivers {
		if err := s.readWaivers(ctx, u); err != nil {
			return err
		}
	}
	u.Excluded = u.parseExcluded()
	known := &ambient.Context{Standalone: s.job.Waivers, Waivers: u.Waivers, Excluded: u.Excluded, Live: s.job.Live}
	if err := u.run(append(analyzers, s.job.Analyzers...), known); err != nil {
		return err
	}
	u.node.collect(u)
	return nil
}
