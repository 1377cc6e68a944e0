package driver_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/internal/load/diskcache"
	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
	"github.com/rtakit/rta/sdk/plugin"
)

var live = plugin.Plugin{Name: "hive", Capabilities: []plugin.Capability{{ID: "hive.list"}}}

// The directory is in no module, declares no plugin, and has a test that does not compile.
const loose = `
-- hint.go --
package hints

import "github.com/rtakit/rta/sdk/plugin"

func hint(s plugin.Surface) string {
	return "raise --limit or try " + s.CapabilityName("hive.lost")
}
-- hint_test.go --
package hints

var _ = undefined("pass --all here")
`

func TestCheckSource(t *testing.T) {
	t.Setenv(diskcache.Variable, t.TempDir())
	dir := testtree.New(t, loose)
	other := plugin.Plugin{Name: "hive", Capabilities: []plugin.Capability{{ID: "hive.lost"}}}
	if findings, err := driver.CheckSource(t.Context(), dir, other); len(findings) != 1 {
		t.Fatalf("where the ID is declared: %v, %v", findings, err)
	}
	findings, err := driver.CheckSource(t.Context(), dir, live)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, f := range findings {
		analyzer, _, _ := strings.Cut(f.Rule, "/")
		got = append(got, fmt.Sprintf("%s:%d %s", filepath.Base(f.Position.Filename), f.Position.Line, analyzer))
	}
	if diff := cmp.Diff([]string{"hint.go:6 sentences", "hint.go:6 naming"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestSentences(t *testing.T) {
	t.Setenv(diskcache.Variable, t.TempDir())
	dir := testtree.New(t, "-- go.mod --\nmodule m\n-- a.go --\npackage a\nconst c = \"two words\"\n-- a_plan9.go --\npackage a\nconst d = \"left out\"")
	sentences, err := driver.Sentences(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, s := range sentences {
		got = append(got, fmt.Sprintf("%s:%d %s", filepath.Base(s.Pos.Filename), s.Pos.Line, s.Text))
	}
	if diff := cmp.Diff([]string{"a.go:2 two words", "a_plan9.go:2 left out"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestADirectoryWithoutSourceFails(t *testing.T) {
	t.Setenv(diskcache.Variable, t.TempDir())
	const module, tests = "-- go.mod --\nmodule m\n", "-- a_test.go --\npackage a\n"
	for _, archive := range []string{"", tests, module, module + tests} {
		dir := testtree.New(t, archive)
		if _, err := driver.CheckSource(t.Context(), dir, live); err == nil || !strings.Contains(err.Error(), dir) {
			t.Errorf("%q: got %v, want an error that names the directory", archive, err)
		}
	}
	if _, err := driver.Sentences(t.Context(), "missing"); err == nil || !strings.Contains(err.Error(), "missing") {
		t.Errorf("got %v, want an error that names the directory", err)
	}
}
