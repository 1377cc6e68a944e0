// Package hosttest runs the real rta binary, with real plugin processes, in a
// home directory of the test's own.
package hosttest

import (
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

const rtaPackage = "github.com/rtakit/rta/cmd/rta"

var (
	buildDir string
	builds   sync.Map // import path to func() (string, error)
)

// Main is the TestMain of a package that uses this one.
func Main(m *testing.M) {
	var err error
	if buildDir, err = os.MkdirTemp("", "hosttest"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	code := m.Run()
	_ = os.RemoveAll(buildDir)
	os.Exit(code)
}

// Build returns the binary of a main package, given by import path or relative
// to the test's directory. It is built once for all tests.
func Build(t testing.TB, pkg string) string {
	t.Helper()
	if buildDir == "" {
		t.Fatal("TestMain must call hosttest.Main")
	}
	once, _ := builds.LoadOrStore(pkg, sync.OnceValues(func() (string, error) { return build(pkg) }))
	binary, err := once.(func() (string, error))()
	if err != nil {
		t.Fatal(err)
	}
	return binary
}

func build(pkg string) (string, error) {
	dir, err := os.MkdirTemp(buildDir, "")
	if err != nil {
		return "", err
	}
	binary := filepath.Join(dir, path.Base(pkg))
	// Leaving out debug information halves the time to link.
	if out, err := exec.Command("go", "build", "-ldflags=-w", "-o", binary, pkg).CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", pkg, err, out)
	}
	return binary, noteSources(pkg)
}

// noteSources touches the binary's source files. That is how "go test" learns
// that a cached result depends on them.
func noteSources(pkg string) error {
	const files = `{{if and .Module .Module.Main}}{{range .GoFiles}}{{$.Dir}}/{{.}}
{{end}}{{range .EmbedFiles}}{{$.Dir}}/{{.}}
{{end}}{{end}}`
	out, err := exec.Command("go", "list", "-deps", "-f", files, pkg).Output()
	for file := range strings.Lines(string(out)) {
		_, _ = os.Stat(strings.TrimSuffix(file, "\n"))
	}
	return err
}
