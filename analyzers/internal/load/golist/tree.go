package golist

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

// tree is what lies under a directory.
type tree struct {
	modules []string
	// hasGo says that there is a Go file outside those modules.
	hasGo bool
}

// walk passes over the directories that the go command's ... does, and over npm's.
func walk(root string) (t tree) {
	_ = fs.WalkDir(os.DirFS(root), ".", func(rel string, entry fs.DirEntry, err error) error { // go list reports what cannot be read
		if err != nil || rel == "." {
			return nil
		}
		path, name := filepath.Join(root, rel), entry.Name()
		switch skipped := strings.ContainsAny(name[:1], "._"); {
		case entry.IsDir() && (skipped || name == "testdata" || name == "vendor" || name == "node_modules"):
			return fs.SkipDir
		case entry.IsDir() && isModule(path):
			t.modules = append(t.modules, path)
		case !t.hasGo && !skipped && strings.HasSuffix(name, ".go"):
			t.hasGo = !slices.ContainsFunc(t.modules, func(module string) bool { return within(module, path) })
		}
		return nil
	})
	return t
}

// requires is also true of a go.mod that cannot be read, so that the go command says why.
func requires(module string, wanted func(string) bool) bool {
	data, err := os.ReadFile(filepath.Join(module, "go.mod"))
	if err != nil {
		return true
	}
	file, err := modfile.ParseLax("go.mod", data, nil)
	return err != nil || slices.ContainsFunc(file.Require, func(r *modfile.Require) bool { return wanted(r.Mod.Path) })
}
