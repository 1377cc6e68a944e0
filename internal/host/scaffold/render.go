package scaffold

import (
	"embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"
)

// The suffix keeps Go's tools and git from acting on the templates.
//
//go:embed all:template
var templates embed.FS

const (
	templateDir    = "template/"
	templateSuffix = ".txt"
	namePlace      = "NAME"
)

func render(p Project) (map[string][]byte, error) {
	files := map[string][]byte{}
	err := fs.WalkDir(templates, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := templates.ReadFile(path)
		name := strings.TrimSuffix(strings.TrimPrefix(path, templateDir), templateSuffix)
		files[name] = []byte(strings.ReplaceAll(string(content), namePlace, p.Name))
		return err
	})
	var modErr, sumErr error
	files["go.mod"], modErr = goMod(p)
	files["go.sum"], sumErr = os.ReadFile(filepath.Join(p.Source, "go.sum"))
	return files, errors.Join(err, modErr, sumErr)
}

func goMod(p Project) ([]byte, error) {
	source, err := readModule(p.Source)
	if err != nil {
		return nil, err
	}
	mod := new(modfile.File)
	if err := errors.Join(mod.AddModuleStmt(p.Module), mod.AddGoStmt(source.Go.Version), mod.AddTool(rtaModule+"/cmd/rtavet")); err != nil {
		return nil, err
	}
	mod.AddNewRequire(rtaModule, "v0.0.0", false)
	// With these the plugin builds from the module cache, even where tidying fails.
	for _, required := range source.Require {
		mod.AddNewRequire(required.Mod.Path, required.Mod.Version, true)
	}
	mod.SetRequireSeparateIndirect(mod.Require)
	if err := mod.AddReplace(rtaModule, "", "./"+LinkName, ""); err != nil {
		return nil, err
	}
	mod.Cleanup()
	return mod.Format()
}
