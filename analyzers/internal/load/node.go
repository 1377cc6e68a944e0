package load

import (
	"go/types"

	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/load/diskcache"
	"github.com/rtakit/rta/analyzers/internal/load/golist"
)

// origin is where a package's types and facts come from in this run.
type origin int

const (
	unneeded origin = iota
	fromCache
	fromSource
)

// node is a package and the state of the work on it.
type node struct {
	*golist.Package
	imports    map[string]*node
	importsSDK bool
	followed   bool
	target     bool
	// idle is set on a target that only has to compile.
	idle bool

	stamp stamp
	key   diskcache.Key

	origin origin
	// keep is set on the packages that an edit would need again.
	keep    bool
	collect func(*Unit) // nil but for a target to analyze
	export  []byte
	entries map[diskcache.Key][]byte // waiting to be saved

	done  chan struct{}
	types *types.Package
	facts facts
	err   error
	// failed is set with err, and on every package that imports such a one.
	failed bool
}

func newNode(p *golist.Package, byPath map[string]*node) *node {
	n := &node{
		Package: p, target: !p.DepOnly, imports: make(map[string]*node, len(p.Imports)),
		entries: map[diskcache.Key][]byte{}, done: make(chan struct{}),
	}
	for _, path := range p.Imports {
		if dep, ok := byPath[path]; ok {
			n.imports[path] = dep
			n.importsSDK = n.importsSDK || dep.importsSDK || sdkpath.RoleOf(path) != sdkpath.None
		}
	}
	return n
}

func (n *node) analyzed() bool { return n.followed || n.collect != nil && !n.idle }

func (n *node) awaitImports() (ok bool) {
	for _, dep := range n.imports {
		<-dep.done
		n.failed = n.failed || dep.failed
	}
	return !n.failed
}
