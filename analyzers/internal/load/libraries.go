package load

import (
	"path/filepath"

	"github.com/rtakit/rta/analyzers/internal/effects/library/index"
)

// libraries returns from the listing what other drivers gather through facts: where the source of a target's libraries is.
func (s *session) libraries(target *node) *index.Index {
	x := &index.Index{Packages: map[string]*index.Package{}}
	if target.collect == nil || target.idle || s.job.NoSummaries {
		return x
	}
	seen := map[*node]bool{}
	var add func(*node)
	add = func(n *node) {
		for path, dep := range n.imports {
			if seen[dep] {
				continue
			}
			if seen[dep] = true; dep.Standard || index.IsMachinery(path) {
				continue
			}
			if dep.Module != nil && !dep.InMainModule() {
				x.Packages[path] = &index.Package{Path: path, Dir: dep.Dir, Skipped: dep.IgnoredGoFiles, Imports: dep.Imports, Key: dep.key}
			}
			add(dep)
		}
	}
	add(target)
	for _, n := range s.nodes {
		if n.ImportPath == index.Anchor {
			x.Standard = filepath.Dir(n.Dir)
		}
	}
	return x
}
