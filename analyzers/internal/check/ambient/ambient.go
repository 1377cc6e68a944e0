// Package ambient carries what only our own driver can know about a package.
//
// Under go vet, golangci-lint and gopls the analyzer's result is the zero
// Context. Our driver does not run it, and supplies the result itself.
package ambient

import (
	"go/ast"
	"reflect"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/internal/check/waiver"
	"github.com/rtakit/rta/sdk/plugin"
)

// Context is what a pass cannot see for itself.
type Context struct {
	// Standalone says that Waivers is complete, so a stale one can be told.
	Standalone bool
	// Waivers are those of the package's tests, internal and external.
	Waivers []waiver.Waiver
	// Excluded are the files that build constraints leave out, parsed into the pass's file set.
	Excluded []*ast.File
	// OtherBuilds are the paths of such files, here and in the working copies that are followed from here.
	// With any, another build may have other findings.
	OtherBuilds []string
	// Live is the running declaration, when sdktest asks. The source is then read whatever it holds.
	Live *plugin.Plugin
}

// Analyzer yields a *Context.
var Analyzer = &analysis.Analyzer{
	Name:             "rtacontext",
	Doc:              "carry what only the rtavet command knows about a package",
	Run:              func(*analysis.Pass) (any, error) { return &Context{}, nil },
	RunDespiteErrors: true,
	ResultType:       reflect.TypeFor[*Context](),
}
