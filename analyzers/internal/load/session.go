package load

import (
	"cmp"
	"context"
	"errors"
	"go/token"
	"go/types"
	"runtime"
	"sync"

	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/load/diskcache"
	"github.com/rtakit/rta/analyzers/internal/load/golist"
)

// session is one run of a job over a graph.
type session struct {
	cmd   golist.Command
	env   golist.Env
	job   Job
	cache diskcache.Cache
	fset  *token.FileSet
	nodes []*node // each after its imports

	// Decoding export data adds objects to the packages it mentions, so it excludes all other work.
	typesMu  sync.RWMutex
	packages map[string]*types.Package
}

func newSession(cmd golist.Command, graph *golist.Graph, job Job) *session {
	s := &session{
		cmd: cmd, env: graph.Env, job: job, cache: diskcache.Open(),
		fset: token.NewFileSet(), packages: map[string]*types.Package{"unsafe": types.Unsafe},
	}
	byPath := make(map[string]*node, len(graph.Packages))
	for _, p := range graph.Packages {
		if p.ImportPath == "unsafe" || len(p.GoFiles)+len(p.CgoFiles) == 0 {
			continue // built in, or nothing but tests
		}
		n := newNode(p, byPath)
		n.followed = job.Facts != nil && sdkpath.Followed(p.ImportPath, p.InMainModule(), n.importsSDK)
		byPath[p.ImportPath], s.nodes = n, append(s.nodes, n)
	}
	if job.Libraries {
		s.targetLibraries()
	}
	if job.SDKOnly {
		s.spareBystanders()
	}
	return s
}

func (s *session) targets() []*node {
	var targets []*node
	for _, n := range s.nodes {
		if n.target {
			targets = append(targets, n)
		}
	}
	return targets
}

// needSource has n read from source, and its imports from wherever they can be had.
func (s *session) needSource(n *node) {
	n.origin = fromSource
	for _, dep := range n.imports {
		dep.keep = dep.keep || n.followed || n.target || n.Local()
		if dep.origin == unneeded && !s.recall(dep) {
			s.needSource(dep)
		}
	}
}

// execute takes every package in its turn, and returns the errors of those that failed first.
func (s *session) execute(ctx context.Context) error {
	workers := make(chan struct{}, runtime.GOMAXPROCS(0))
	for _, n := range s.nodes {
		go func() {
			defer close(n.done)
			// An unneeded package waits too: its importer's export data may mention its imports.
			if !n.awaitImports() || n.origin == unneeded {
				return
			}
			workers <- struct{}{}
			defer func() { <-workers }()
			if ctx.Err() == nil {
				n.err = s.load(ctx, n)
			}
			n.failed = n.err != nil || ctx.Err() != nil
		}()
	}
	var errs []error
	for _, n := range s.nodes {
		<-n.done
		errs = append(errs, n.err)
	}
	return cmp.Or(ctx.Err(), s.explain(errors.Join(errs...)))
}
