package load_test

import (
	"maps"
	"reflect"
	"slices"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/internal/effects/library/index"
	"github.com/rtakit/rta/analyzers/internal/load"
)

func TestLibrariesAreOfferedUnlessTheJobNeedsNoSummaries(t *testing.T) {
	p := newProject(t, app+`
require example.com/client v0.0.0
replace example.com/client => ../client
-- app/a.go --
package a
import _ "example.com/client"
-- client/go.mod --
module example.com/client
-- client/client.go --
package client
`)
	offered := &analysis.Analyzer{
		Name: "offered", Doc: "list the libraries", Requires: []*analysis.Analyzer{index.Analyzer}, ResultType: reflect.TypeFor[[]string](),
		Run: func(pass *analysis.Pass) (any, error) {
			return slices.Sorted(maps.Keys(pass.ResultOf[index.Analyzer].(*index.Index).Packages)), nil
		},
	}
	for noSummaries, want := range map[bool][]string{false: {"example.com/client"}, true: nil} {
		job := load.Job{Analyzers: []*analysis.Analyzer{offered}, NoSummaries: noSummaries}
		got, err := load.Run(t.Context(), p.cmd, []string{"."}, job, func(u *load.Unit) []string { return load.Result[[]string](u, offered) })
		p.must(err)
		if !slices.Equal(got[0], want) {
			t.Errorf("NoSummaries %t: got %q, want %q", noSummaries, got[0], want)
		}
	}
}
