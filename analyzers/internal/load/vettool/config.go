package vettool

import (
	"cmp"
	"encoding/json"
	"fmt"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/rtakit/rta/analyzers/internal/load/goversion"
)

// config is go vet's description of one package. Only Go 1.26 leaves Module out.
type config struct{ unitchecker.Config }

func readConfig(file string) (cfg config, err error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return cfg, err
	}
	if err := json.Unmarshal(data, &cfg); err != nil {
		return cfg, fmt.Errorf("%s: %w", file, err)
	}
	return cfg, nil
}

// tooNew goes by the toolchain, since go vet has us type-check its standard library too.
func (c config) tooNew() error {
	toolchain := cmp.Or(os.Getenv("GOVERSION"), c.GoVersion)
	return goversion.Check("go vet is that of", toolchain, toolchain)
}

func (c config) write(file string) error {
	data, err := json.Marshal(c)
	if err != nil {
		return err
	}
	return os.WriteFile(file, data, 0o600)
}

// wouldHideFindings reports whether a later go vet of this package would take this run for its own.
// Go 1.26 caches a run for facts and a run for findings under one key, so the first must report too.
// A package with tests of its own is safe, since it is vetted together with them.
func (c config) wouldHideFindings() bool {
	return c.VetxOnly && c.Module == nil && c.inMainModule() && !c.hasInternalTests()
}

func (c config) inMainModule() bool {
	if c.Module != nil {
		return c.Module.Path != "" && c.Module.Version == ""
	}
	return c.ModulePath != "" && c.ModuleVersion == ""
}

func (c config) hasInternalTests() bool {
	files, _ := os.ReadDir(c.Dir) // go vet has just read it
	return slices.ContainsFunc(files, func(file os.DirEntry) bool {
		name, path := file.Name(), filepath.Join(c.Dir, file.Name())
		if !strings.HasSuffix(name, "_test.go") || strings.ContainsAny(name[:1], "._") || slices.Contains(c.IgnoredFiles, path) {
			return false
		}
		f, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.PackageClauseOnly)
		return err == nil && !strings.HasSuffix(f.Name.Name, "_test")
	})
}
