package suitetest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
)

// Each archive holds a small library in lib, and in "cases" a verdict and the body of a Read on each line.
func TestKindsOfLibrary(t *testing.T) {
	archives, _ := filepath.Glob("testdata/libraries/*.txt")
	if len(archives) == 0 {
		t.Fatal("no archives")
	}
	for _, path := range archives {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
			archive, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			dir := module(t, "\nrequire example.com/lib v0.0.0\nreplace example.com/lib => ./lib\n-- lib/go.mod --\nmodule example.com/lib\ngo 1.26.0\n"+string(archive))
			cases := strings.Split(strings.TrimSpace(testtree.Read(t, dir, "cases")), "\n")
			testtree.Write(t, dir, "-- main.go --\n"+readsOf(cases))
			report := check(t, driver.Config{Dir: dir}, ".")
			for i, line := range cases {
				want, body, _ := strings.Cut(line, " ")
				if got := verdictOn(report, fmt.Sprint("p.case", i)); got != want {
					t.Errorf("%s: got %s, want %s", body, got, want)
				}
			}
		})
	}
}

func readsOf(cases []string) string {
	var capabilities strings.Builder
	for i, line := range cases {
		_, body, _ := strings.Cut(line, " ")
		fmt.Fprintf(&capabilities, `{ID: "p.case%d", Summary: "One call", Safety: plugin.Read, Run: func(ctx context.Context, _ plugin.Request) (view.View, error) {
			%s
			return view.Text{}, nil
		}},`, i, body)
	}
	return `package main

import (
	"context"

	lib "example.com/lib"
	"github.com/this-is-tobi/rta/pkg/plugin"
	"github.com/this-is-tobi/rta/pkg/sdk"
	"github.com/this-is-tobi/rta/pkg/view"
)

func main() { sdk.Serve(plugin.Plugin{Name: "p", Summary: "Cases", Capabilities: []plugin.Capability{` + capabilities.String() + `}}) }
`
}
