package fs

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/host/gate/roots"
)

// directory is an open one. No link leads out of it, not even one that is put in meanwhile.
type directory struct {
	root  *os.Root
	path  string
	fence roots.Fence
}

func openDirectory(ctx context.Context, path string) (directory, error) {
	if info, err := os.Stat(path); err == nil && !info.IsDir() { // opening a named pipe would block
		return directory{}, fmt.Errorf("%s is not a directory", path)
	}
	root, err := os.OpenRoot(path)
	return directory{root, path, roots.FenceOf(ctx)}, err
}

func (d directory) enter(name string) (directory, error) {
	root, err := d.root.OpenRoot(name)
	return directory{root, filepath.Join(d.path, name), d.fence}, err
}

// entries returns those that are open to the caller, sorted.
func (d directory) entries() ([]os.DirEntry, error) {
	f, err := d.root.Open(".")
	if err != nil {
		return nil, err
	}
	defer f.Close()
	entries, err := f.ReadDir(-1)
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return !d.fence.Opens(filepath.Join(d.path, e.Name())) })
	slices.SortFunc(entries, func(a, b os.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, err
}

func label(e os.DirEntry) string {
	if e.IsDir() {
		return e.Name() + "/"
	}
	return e.Name()
}
