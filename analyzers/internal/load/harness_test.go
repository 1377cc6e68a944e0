package load_test

import (
	"go/ast"
	"go/types"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/internal/load"
	"github.com/rtakit/rta/analyzers/internal/load/diskcache"
	"github.com/rtakit/rta/analyzers/internal/load/golist"
	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
)

// sdk is enough of an SDK, in the module directory rta, to have its importers followed.
const sdk = `
-- rta/go.mod --
module github.com/rtakit/rta
go 1.26
-- rta/sdk/plugin/plugin.go --
package plugin
type Plugin struct{}
-- rta/sdktest/sdktest.go --
` + sdktest + `-- upstream/go.mod --
module github.com/this-is-tobi/rta
-- upstream/pkg/plugin/plugin.go --
package plugin
-- upstream/pkg/sdk/sdktest/sdktest.go --
` + sdktest

const sdktest = `package sdktest
import "example.com/unavailable"
type Rule string
type Option func(*unavailable.Config)
const RuleSpelling, RuleWording, RuleViews Rule = "spelling", "wording", "views"
func Skip(rule Rule, id, why string) Option { return nil }
`

const requireSDK = `
require github.com/rtakit/rta v0.0.0
replace github.com/rtakit/rta => ../rta
require github.com/this-is-tobi/rta v0.0.0
replace github.com/this-is-tobi/rta => ../upstream
`

// words is a fact: the strings in a package's function bodies and its word.txt, and those of its imports.
type words struct{ List []string }

func (*words) AFact() {}

// project is a tree of files with a cache of its own.
type project struct {
	*testing.T
	root, cache string
	cmd         golist.Command
	sdkOnly     bool
	// before runs ahead of each package's analysis.
	before func(*analysis.Pass)

	mu       sync.Mutex
	analyzed []string
}

// newProject runs the go command in the archive's directory app.
func newProject(t *testing.T, archive string) *project {
	p := &project{T: t, root: testtree.New(t, archive), cache: t.TempDir(), before: func(*analysis.Pass) {}}
	p.cmd.Dir = filepath.Join(p.root, "app")
	t.Setenv(diskcache.Variable, p.cache)
	t.Setenv("GOFLAGS", "")
	return p
}

func (p *project) write(archive string) { testtree.Write(p.T, p.root, archive) }

// words returns the targets' facts as one line, or the error.
func (p *project) words(patterns ...string) string {
	a := &analysis.Analyzer{
		Name: "words", Doc: "collect words", Run: p.collectWords,
		FactTypes: []analysis.Fact{new(words)}, ResultType: reflect.TypeFor[[]string](),
	}
	job := load.Job{Name: "words", Facts: a, SDKOnly: p.sdkOnly, Analyzers: []*analysis.Analyzer{a}}
	lists, err := load.Run(p.Context(), p.cmd, patterns, job, func(u *load.Unit) []string { return load.Result[[]string](u, a) })
	if err != nil {
		return "error: " + filepath.ToSlash(strings.ReplaceAll(err.Error(), p.root, ""))
	}
	return strings.Join(slices.Concat(lists...), " ")
}

func (p *project) collectWords(pass *analysis.Pass) (any, error) {
	p.before(pass)
	p.mu.Lock()
	p.analyzed = append(p.analyzed, pass.Pkg.Name())
	p.mu.Unlock()
	list := ownWords(pass)
	for _, imported := range pass.Pkg.Imports() {
		if fact := new(words); pass.ImportPackageFact(imported, fact) {
			list = append(list, fact.List...)
		}
	}
	pass.ExportPackageFact(&words{list})
	return list, nil
}

func ownWords(pass *analysis.Pass) (list []string) {
	for _, file := range pass.Files {
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok && types.ExprString(call.Fun) == "println" {
				value := pass.TypesInfo.Types[call.Args[0]].Value
				list = append(list, strings.Trim(value.String(), `"`))
			}
		}
	}
	text, _ := os.ReadFile(filepath.Join(filepath.Dir(pass.Fset.File(pass.Files[0].Pos()).Name()), "word.txt"))
	return append(list, strings.Fields(string(text))...)
}

func (p *project) expect(want string, patterns ...string) {
	p.Helper()
	p.analyzed = nil
	if got := p.words(patterns...); got != want {
		p.Errorf("got %q, want %q", got, want)
	}
}

func (p *project) expectError(want string, patterns ...string) {
	p.Helper()
	if got := p.words(patterns...); !strings.HasPrefix(got, "error: ") || !strings.Contains(got, want) {
		p.Errorf("got %q, want an error with %q", got, want)
	}
}

// expectAnalyzed names the packages that the last expect did not find in the cache.
func (p *project) expectAnalyzed(want string) {
	p.Helper()
	if got := strings.Join(slices.Sorted(slices.Values(p.analyzed)), " "); got != want {
		p.Errorf("analyzed %q, want %q", got, want)
	}
}

func (p *project) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}
