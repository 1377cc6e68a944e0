// Package samples gives the tests of every driver the plugins under testdata, and what is expected of each.
package samples

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/mod/modfile"
)

// Names lists the samples that any driver can afford. "clients" and "libraries" are left out: they take minutes to compile.
func Names() []string {
	return []string{"hive", "zone", "berth", "museum", "forge", "rules", "shipped", "oddities", "depot", "fleet", "ledger", "northdb", "southdb", "post", "larder", "pantry", "cellar"}
}

// Sample is a copy of a sample, as a module outside this repository. Its files have lost their markers.
type Sample struct {
	Dir     string
	Markers []Marker
}

// Stage copies a sample into a temporary directory, with the modules it may depend on beside it.
// A file whose name ends in _crlf.go gets CRLF line ends.
func Stage(t testing.TB, name string) Sample {
	t.Helper()
	temp, err := filepath.EvalSymlinks(t.TempDir())
	if err == nil {
		err = os.CopyFS(temp, os.DirFS(filepath.Join(Root(), "testdata")))
	}
	if err != nil {
		t.Fatal(err)
	}
	s := Sample{Dir: filepath.Join(temp, "plugins", name)}
	if err := filepath.WalkDir(s.Dir, s.prepare); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(filepath.Join(s.Dir, "go.mod")); err != nil {
		WriteModule(t, s.Dir, "example.com/"+name)
	}
	return s
}

func (s *Sample) prepare(path string, _ fs.DirEntry, err error) error {
	if err != nil || filepath.Ext(path) != ".go" {
		return err
	}
	source, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	source, markers, err := takeMarkers(strings.TrimPrefix(path, s.Dir+string(filepath.Separator)), source)
	if err != nil {
		return err
	}
	s.Markers = append(s.Markers, markers...)
	source = bytes.ReplaceAll(source, []byte("github.com/rtakit/rta/testdata/plugins/"), []byte("example.com/"))
	if strings.HasSuffix(path, "_crlf.go") {
		source = bytes.ReplaceAll(source, []byte("\n"), []byte("\r\n"))
	}
	return os.WriteFile(path, source, 0o644)
}

// WriteModule makes dir a module that depends on this repository's SDK.
func WriteModule(t testing.TB, dir, path string) {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	requirements, err := os.ReadFile(filepath.Join(Root(), "go.mod"))
	must(err)
	sums, err := os.ReadFile(filepath.Join(Root(), "go.sum"))
	must(err)
	file, err := modfile.Parse("go.mod", requirements, nil)
	must(err)
	sdk := file.Module.Mod.Path
	must(file.AddModuleStmt(path))
	must(file.AddRequire(sdk, "v0.0.0"))
	must(file.AddReplace(sdk, "", Root(), ""))
	must(os.WriteFile(filepath.Join(dir, "go.mod"), modfile.Format(file.Syntax), 0o644))
	must(os.WriteFile(filepath.Join(dir, "go.sum"), sums, 0o644))
}

// Root returns the repository's directory.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..")
}
