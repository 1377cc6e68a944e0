// Package generate writes plugins for benchmarks, in the idioms of real ones:
// wrappers that merge inputs, text in many pieces, handlers in callbacks and from factories.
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
	Name         string
	Capabilities int
	Seed         uint64
	// Mistakes is how many descriptions spell a flag, each an error with a fix.
	Mistakes int
	// Remarks is how many sentences open each description. Zero leaves it to the seed.
	Remarks int
}

// EditedFile has a line that holds EditedText, for a benchmark to change.
const (
	EditedFile = "main.go"
	EditedText = "Revision 0"
)

const perFile = 10

//go:embed plugin.tmpl
var templates string

// Write makes dir a module that holds the plugin and takes the SDK from the checkout at sdkRoot.
func (p Plugin) Write(dir, sdkRoot string) error {
	if err := writeModule(dir, "example.com/"+p.Name, sdkRoot); err != nil {
		return err
	}
	t := template.Must(template.New("").Parse(templates))
	families := slices.Collect(slices.Chunk(p.capabilities(), perFile))
	for _, name := range []string{"main.go", "fields.go", "client.go", "main_test.go"} {
		if err := writeFile(filepath.Join(dir, name), t.Lookup(name), map[string]any{"Name": p.Name, "Families": families}); err != nil {
			return err
		}
	}
	for i, family := range families {
		path := filepath.Join(dir, fmt.Sprintf("family%d.go", i))
		if err := writeFile(path, t.Lookup("family"), map[string]any{"Index": i, "Capabilities": family}); err != nil {
			return err
		}
	}
	return nil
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

// writeModule borrows the SDK's own requirements and sums, so that nothing has to be fetched.
func writeModule(dir, path, sdkRoot string) error {
	gomod, err1 := os.ReadFile(filepath.Join(sdkRoot, "go.mod"))
	gosum, err2 := os.ReadFile(filepath.Join(sdkRoot, "go.sum"))
	if err := errors.Join(err1, err2, os.MkdirAll(dir, 0o755)); err != nil {
		return err
	}
	file, err := modfile.Parse("go.mod", gomod, nil)
	if err != nil {
		return err
	}
	sdk := file.Module.Mod.Path
	return errors.Join(
		file.AddModuleStmt(path), file.AddRequire(sdk, "v0.0.0"), file.AddReplace(sdk, "", sdkRoot, ""),
		os.WriteFile(filepath.Join(dir, "go.mod"), modfile.Format(file.Syntax), 0o644),
		os.WriteFile(filepath.Join(dir, "go.sum"), gosum, 0o644),
	)
}
