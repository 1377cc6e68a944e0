// Package index says where the source of a package's libraries is.
//
// That is all that travels in facts. A dependency's pass cannot know whether anybody calls it, so it
// does no more than name itself, and every driver then reads the same files for the same calls.
package index

import (
	"maps"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/load/diskcache"
)

// Index lists the libraries that a package imports, directly or not.
type Index struct {
	// Standard is the directory that holds the standard library's packages.
	Standard string
	Packages map[string]*Package
}

// Package is one package of a library.
type Package struct {
	Path, Dir string
	// Skipped names the Go files in Dir, other than tests, that the build leaves out.
	Skipped []string
	Imports []string
	// Key changes with the package and with all that it imports.
	Key diskcache.Key
}

// Closure returns a package and the libraries that it imports, directly or not, in the order of their paths.
func (x *Index) Closure(path string) []*Package {
	found := map[string]*Package{}
	var add func(string)
	add = func(path string) {
		if p := x.Packages[path]; p != nil && found[path] == nil {
			found[path] = p
			for _, imported := range p.Imports {
				add(imported)
			}
		}
	}
	add(path)
	return sorted(found)
}

// Importers returns the libraries that import a package directly, in the order of their paths.
func (x *Index) Importers(path string) []*Package {
	return slices.DeleteFunc(sorted(x.Packages), func(p *Package) bool { return !slices.Contains(p.Imports, path) })
}

// Key changes with any of the libraries.
func (x *Index) Key() (key diskcache.Key) {
	for _, p := range sorted(x.Packages) {
		key = key.Derive(string(p.Key[:]))
	}
	return key
}

func sorted(packages map[string]*Package) []*Package {
	return slices.SortedFunc(maps.Values(packages), func(a, b *Package) int { return strings.Compare(a.Path, b.Path) })
}

// IsMachinery reports whether a package is part of an SDK, so that what it imports is no library of the plugin's.
func IsMachinery(path string) bool {
	return sdkpath.RoleOf(path) != sdkpath.None || strings.HasPrefix(path, "github.com/rtakit/rta/internal/sdk/")
}
