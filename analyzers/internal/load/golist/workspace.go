package golist

import (
	"os"
	"path/filepath"

	"golang.org/x/mod/modfile"
)

func (e Env) inWorkspace() bool { return e.GOWORK != "" && e.GOWORK != "off" }

// ModuleRoot returns the nearest directory at or above dir that has a go.mod, or "".
func ModuleRoot(dir string) string {
	for ; !isModule(dir); dir = filepath.Dir(dir) {
		if dir == filepath.Dir(dir) {
			return ""
		}
	}
	return dir
}

func isModule(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, "go.mod"))
	return err == nil
}

// WorkspaceModules returns the directories that a go.work file uses.
func WorkspaceModules(gowork string) ([]string, error) {
	data, err := os.ReadFile(gowork)
	if err != nil {
		return nil, err
	}
	work, err := modfile.ParseWork(gowork, data, nil)
	if err != nil {
		return nil, err
	}
	var dirs []string
	for _, use := range work.Use {
		dirs = append(dirs, resolve(filepath.Dir(gowork), use.Path))
	}
	return dirs, nil
}

func resolve(base, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(base, path)
}

func within(dir, path string) bool {
	rel, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(rel)
}
