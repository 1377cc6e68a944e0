// Package analyzertest runs one analyzer on its own, as a driver that knows nothing of rta would.
package analyzertest

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/analysistest"

	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
	"github.com/rtakit/rta/internal/samples"
	"github.com/rtakit/rta/sdk/plugin"
)

// The stand-in for upstream's SDK imports next to nothing, and analysistest type-checks every import from source.
const goMod = `-- go.mod --
module example.com/hive

go 1.26.0

require github.com/this-is-tobi/rta v0.0.0

replace github.com/this-is-tobi/rta => %q
`

// Run holds an analyzer to the "want" comments and the golden files of the plugin in ./testdata.
// Notes are no diagnostics, so their rules are listed, in the order of the source.
func Run(t *testing.T, a *analysis.Analyzer, notes ...string) {
	t.Helper()
	runIn(t, testtree.New(t, fmt.Sprintf(goMod, filepath.Join(samples.Root(), "testdata", "upstream"))), a, notes)
}

// RunOnServer is Run for an MCP server on go-sdk.
func RunOnServer(t *testing.T, a *analysis.Analyzer, notes ...string) {
	t.Helper()
	dir := samples.Stage(t, "larder").Dir
	if err := os.Remove(filepath.Join(dir, "main.go")); err != nil {
		t.Fatal(err)
	}
	runIn(t, dir, a, notes)
}

func runIn(t *testing.T, dir string, a *analysis.Analyzer, notes []string) {
	t.Helper()
	t.Setenv("RTAVET_CACHE", "off")
	if err := os.CopyFS(dir, os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, result := range analysistest.RunWithSuggestedFixes(t, dir, a, ".") {
		findings, _ := result.Result.(finding.List)
		for _, f := range findings {
			if f.Severity == plugin.SeverityNote {
				got = append(got, f.Rule)
			}
		}
	}
	if diff := cmp.Diff(notes, got); diff != "" {
		t.Errorf("notes (-want +got):\n%s", diff)
	}
}
