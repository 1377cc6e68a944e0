package load

import (
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
)

// outlineSDKTest returns the declarations of the sdktest package at path, without anything that it imports: the whole
// suite is as large as a host, and only Skip and the rules' constants are needed. It is nil if nothing uses that SDK.
func (s *session) outlineSDKTest(u *Unit, path string) (*types.Package, error) {
	i := slices.IndexFunc(s.nodes, func(n *node) bool {
		return sdkpath.RoleOf(n.ImportPath) == sdkpath.Plugin && sdkpath.IsUpstream(n.ImportPath) == sdkpath.IsUpstream(path)
	})
	if i < 0 {
		return nil, nil
	}
	// The two are in one module, which spares asking the go command.
	way, err := filepath.Rel(filepath.FromSlash(s.nodes[i].ImportPath), filepath.FromSlash(path))
	if err != nil {
		return nil, err
	}
	paths, err := sourcesIn(filepath.Join(s.nodes[i].Dir, way))
	if err != nil {
		return nil, err
	}
	files, err := u.parse(paths)
	if err != nil {
		return nil, err
	}
	config := &types.Config{IgnoreFuncBodies: true, Sizes: u.sizes, Error: func(error) {}}
	pkg, _ := config.Check(path, u.Fset, files, nil) // every import is missing
	return pkg, nil
}

func sourcesIn(dir string) (paths []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") && !strings.ContainsAny(name[:1], "._") {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	return paths, err
}
