package load

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"os"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/internal/check/waiver"
	"github.com/rtakit/rta/analyzers/internal/load/golist"
)

// Unit is a package read from source.
type Unit struct {
	*golist.Package
	Fset  *token.FileSet
	Files []*ast.File
	// Excluded are the files that build constraints leave out here.
	Excluded []*ast.File
	Waivers  []waiver.Waiver

	node    *node
	sizes   types.Sizes
	info    *types.Info
	sources map[string][]byte
	actions map[*analysis.Analyzer]*action
	// volatile is set when the result rests on files that its key does not cover.
	volatile bool
}

// Result returns the result of one of the job's analyzers.
func Result[T any](u *Unit, a *analysis.Analyzer) (result T) {
	if u.node.idle {
		return result
	}
	return u.actions[a].result.(T)
}

// Follows returns the paths of the followed packages that this one imports, directly or not.
func (u *Unit) Follows() []string {
	paths := map[string]bool{}
	u.node.addFollowed(paths)
	return slices.Sorted(maps.Keys(paths))
}

func (n *node) addFollowed(paths map[string]bool) {
	for path, dep := range n.imports {
		if dep.followed && !paths[path] {
			paths[path] = true
			dep.addFollowed(paths)
		}
	}
}

// Source returns the text of one of the package's Go files as it was analyzed, or nil.
func (u *Unit) Source(path string) []byte {
	if src, ok := u.sources[path]; ok || !slices.Contains(u.Paths(u.CgoFiles), path) {
		return src
	}
	src, _ := os.ReadFile(path) // cgo read it in our place
	return src
}
