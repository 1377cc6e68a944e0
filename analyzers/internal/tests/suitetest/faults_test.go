package suitetest

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
	"github.com/rtakit/rta/internal/samples"
)

func TestFaultsPutIntoCorrectPluginsAreFound(t *testing.T) {
	findEach(t, "faults.txtar", "zone", "berth")
}

func TestHolesPutIntoCarefulPluginsAreFound(t *testing.T) {
	findEach(t, "holes.txtar", "museum", "forge")
}

// findEach puts the faults of an archive into some plugins, one at a time.
func findEach(t *testing.T, archive string, plugins ...string) {
	if testing.Short() {
		t.Skip("checks a plugin once for each fault")
	}
	faults, err := txtar.ParseFile(filepath.Join(samples.Root(), "testdata", archive))
	if err != nil {
		t.Fatal(err)
	}
	dirs := map[string]string{}
	for _, name := range plugins {
		dirs[name] = samples.Stage(t, name).Dir
	}
	found := 0
	for _, fault := range faults.Files {
		heading := strings.Fields(fault.Name)
		name, file, _ := strings.Cut(heading[0], "/")
		analyzer, capability, _ := strings.Cut(heading[1], "@")
		t.Run(strings.Join(heading[2:], " "), func(t *testing.T) {
			patch(t, filepath.Join(dirs[name], file), string(fault.Data))
			all := findings(t, dirs[name], check(t, driver.Config{Dir: dirs[name]}))
			want := samples.Error
			if strings.HasSuffix(fault.Name, "(a note)") {
				want = samples.Note
			}
			errs := slices.DeleteFunc(slices.Clone(all), func(f samples.Finding) bool { return f.Kind != want })
			if slices.ContainsFunc(errs, func(f samples.Finding) bool { return !strings.HasPrefix(f.Rule, analyzer+"/") }) {
				t.Errorf("want errors of %s alone, got:\n%s", analyzer, list(errs))
			}
			if !slices.ContainsFunc(errs, func(f samples.Finding) bool { return capability == "" || slices.Contains(f.Capabilities, capability) }) {
				t.Fatalf("missed %s; got:\n%s", heading[1], list(all))
			}
			found++
		})
	}
	t.Logf("%d of %d faults found", found, len(faults.Files))
}

// patch replaces text for the length of a test: that of each line that opens with "-" by that of the next, which opens with "+".
func patch(t *testing.T, file, edits string) {
	t.Helper()
	write := func(text string) {
		if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	original := testtree.Read(t, file)
	t.Cleanup(func() { write(original) })
	text := original
	for pair := range slices.Chunk(strings.Split(strings.TrimSpace(edits), "\n"), 2) {
		before, after := strings.TrimPrefix(pair[0], "-"), strings.TrimPrefix(pair[1], "+")
		if n := strings.Count(text, before); n != 1 {
			t.Fatalf("%s holds %q %d times, want once", file, before, n)
		}
		text = strings.Replace(text, before, after, 1)
	}
	write(text)
}
