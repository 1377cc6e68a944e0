package project

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/rtakit/rta/analyzers/internal/load/golist"
	"github.com/rtakit/rta/analyzers/internal/settings"
	"github.com/rtakit/rta/analyzers/internal/settings/baseline"
	"github.com/rtakit/rta/analyzers/internal/settings/yamlfile"
)

// Digest changes with the settings and the baseline of the packages in some directories.
// Other programs' caches know only of Go files, and get this into their keys.
func Digest(dirs ...string) string {
	h := sha256.New()
	for _, dir := range dirs {
		for _, name := range []string{settings.FileName, baseline.FileName} {
			if path, err := yamlfile.Find(dir, name); err != nil {
				fmt.Fprintln(h, err)
			} else if path != "" {
				addFile(h, dir, path)
			}
		}
	}
	return fmt.Sprintf("%x", h.Sum(nil)[:16])
}

// addFile leaves out where the repository is, so that its clones share what go vet knows of their dependencies.
func addFile(w io.Writer, dir, path string) {
	rel, _ := filepath.Rel(dir, path) // path was found from dir
	data, err := yamlfile.Read(path, baseline.MaxBytes)
	fmt.Fprintf(w, "%q %v %x\n", rel, err, sha256.Sum256(data))
}

// MainModules returns the roots of the modules that the go command works on in the working directory.
// Asking it would cost as much as a run of go vet that has nothing to do.
func MainModules() []string {
	dir, err := os.Getwd()
	if err != nil {
		return nil
	}
	modules, _ := golist.WorkspaceModules(workFile(dir)) // the go command says what is wrong with one
	return append(modules, cmp.Or(golist.ModuleRoot(dir), dir))
}

func workFile(dir string) string {
	if named := os.Getenv("GOWORK"); named != "" && named != "auto" {
		return named
	}
	for ; ; dir = filepath.Dir(dir) {
		path := filepath.Join(dir, "go.work")
		if _, err := os.Stat(path); err == nil || dir == filepath.Dir(dir) {
			return path
		}
	}
}
