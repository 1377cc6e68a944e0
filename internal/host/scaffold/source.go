package scaffold

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"github.com/rtakit/rta/sdk/view"
)

const (
	rtaModule  = "github.com/rtakit/rta"
	codeSource = "plugin.new.source"
)

// findSource returns the directory given, or else the source that this rta came with.
func findSource(ctx context.Context, given string) (string, error) {
	if given != "" {
		if _, err := readModule(given); err != nil {
			return "", view.Errorf(codeSource, "--rta-source is not the root of rta's source: %w", err)
		}
		return filepath.Abs(given)
	}
	for _, dir := range []string{shipped(), compiledFrom(), cached(ctx)} {
		if _, err := readModule(dir); err == nil && filepath.IsAbs(dir) {
			return dir, nil
		}
	}
	return "", view.Errorf(codeSource, "a plugin builds against rta's source, and none came with this rta").
		WithHint("name a checkout of it with --rta-source")
}

func readModule(dir string) (*modfile.File, error) {
	path := filepath.Join(dir, "go.mod")
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if modfile.ModulePath(data) != rtaModule {
		return nil, fmt.Errorf("%s is not for %s", path, rtaModule)
	}
	return modfile.Parse(path, data, nil)
}

// shipped returns where a release archive has the source, seen from its bin/rta.
func shipped() string {
	self, _ := os.Executable()
	self, _ = filepath.EvalSymlinks(self)
	return filepath.Join(self, "../../share/rta/src")
}

// compiledFrom returns the checkout, or the module cache's copy. After -trimpath it is not absolute.
func compiledFrom() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(file, "../../../..")
}

// cached returns the module cache's copy of this version.
func cached(ctx context.Context) string {
	info, ok := debug.ReadBuildInfo()
	cache, err := exec.CommandContext(ctx, "go", "env", "GOMODCACHE").Output()
	if !ok || err != nil {
		return ""
	}
	version, _ := module.EscapeVersion(info.Main.Version)
	return filepath.Join(strings.TrimSpace(string(cache)), rtaModule+"@"+version)
}
