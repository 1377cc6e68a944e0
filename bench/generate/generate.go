// Package generate writes plugins for benchmarks, in the shapes of real ones. The module in bench/testdata/store has what
// their handlers share: wrappers around Redis and S3 clients, an error classifier, hints built from optional inputs,
// row builders and a recursive reader. The templates add capabilities, each with code of its own.
package generate

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"go/format"
	"os"
	"path/filepath"
	"slices"
	"text/template"

	"golang.org/x/mod/modfile"
)

// Plugin describes one plugin. The same description always gives the same source.
type Plugin struct {
	Name string
	// Capabilities is a multiple of ten: each file has one of every kind, and so uses all its imports.
	Capabilities int
	Seed         uint64
	// Mistakes is how many descriptions spell a flag, each an error with a fix.
	Mistakes int
	// Remarks is how many sentences open each description. Zero leaves it to the seed.
	Remarks int
}

//go:embed capabilities.tmpl
var templates string

// Write makes dir a module that holds the plugin and takes the SDK from the checkout at sdkRoot.
func (p Plugin) Write(dir, sdkRoot string) error {
	if err := copyModule(dir, "example.com/"+p.Name, sdkRoot); err != nil {
		return err
	}
	t := template.Must(template.New("").Parse(templates))
	all := p.capabilities()
	families := slices.Collect(slices.Chunk(all, len(verbs)))
	for i, family := range families {
		path := filepath.Join(dir, fmt.Sprintf("family%d.go", i))
		if err := writeFile(path, t.Lookup("family"), map[string]any{"Index": i, "Capabilities": family}); err != nil {
			return err
		}
	}
	return writeFile(filepath.Join(dir, "capabilities.go"), t.Lookup("index"), map[string]any{"Name": p.Name, "First": all[0], "Families": families})
}

// Workspace writes the plugins under dir, each in a directory of its name, and a go.work that uses them.
func Workspace(dir, sdkRoot string, plugins []Plugin) error {
	work := []byte("go 1.26.0\n\n")
	for _, p := range plugins {
		if err := p.Write(filepath.Join(dir, p.Name), sdkRoot); err != nil {
			return err
		}
		work = fmt.Appendf(work, "use ./%s\n", p.Name)
	}
	return os.WriteFile(filepath.Join(dir, "go.work"), work, 0o644)
}

func writeFile(path string, t *template.Template, data map[string]any) error {
	var src bytes.Buffer
	if err := t.Execute(&src, data); err != nil {
		return err
	}
	formatted, err := format.Source(src.Bytes())
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return os.WriteFile(path, formatted, 0o644)
}

func copyModule(dir, path, sdkRoot string) error {
	if err := os.CopyFS(dir, os.DirFS(filepath.Join(sdkRoot, "bench", "testdata", "store"))); err != nil {
		return err
	}
	name := filepath.Join(dir, "go.mod")
	gomod, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	file, err := modfile.Parse(name, gomod, nil)
	if err != nil {
		return err
	}
	if err := errors.Join(file.AddModuleStmt(path), file.AddReplace("github.com/rtakit/rta", "", sdkRoot, "")); err != nil {
		return err
	}
	return os.WriteFile(name, modfile.Format(file.Syntax), 0o644)
}
