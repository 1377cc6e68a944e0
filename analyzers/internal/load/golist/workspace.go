package golist

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

func (e Env) inWorkspace() bool { return e.GOWORK != "" && e.GOWORK != "off" }

// acrossWorkspace makes dir/... cover the workspace's modules under dir. The go
// command stops at a module's edge, and refuses a directory that is in none.
func (c Command) acrossWorkspace(gowork string, patterns []string) ([]string, error) {
	modules, err := workspaceModules(gowork)
	if err != nil {
		return nil, err
	}
	var expanded []string
	for _, pattern := range patterns {
		expanded = append(expanded, c.expand(pattern, modules)...)
	}
	return expanded, nil
}

func (c Command) expand(pattern string, modules []string) []string {
	dir, recursive := strings.CutSuffix(filepath.ToSlash(pattern), "/...")
	if !recursive || !modfile.IsDirectoryPath(dir) {
		return []string{pattern}
	}
	dir = resolve(c.Dir, dir)
	var patterns []string
	for _, module := range modules {
		if module != dir && within(dir, module) {
			patterns = append(patterns, filepath.Join(module, "..."))
		}
	}
	if len(patterns) == 0 || slices.ContainsFunc(modules, func(module string) bool { return within(module, dir) }) {
		patterns = append(patterns, pattern)
	}
	return patterns
}

func workspaceModules(gowork string) ([]string, error) {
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
