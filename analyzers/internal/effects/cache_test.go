package effects_test

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/effects/mutation"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/stdlib"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/load/diskcache"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/analyzers/internal/program/lower"
)

const handlersSource = `package p

import "os"

var armed, careful = false, false

type store struct{ path string }

func (s store) drop() { os.Remove(s.path) }

func shared() { _ = "shared" }

func declare() []func() {
	return []func(){
		func() { shared(); _ = "first"; os.Remove("a") },
		func() { shared(); if !careful { store{path: "b"}.drop() } },
		func() { if armed { os.Remove("c") } },
	}
}
`

func TestWhatAnotherHandlerStoresCanChangeACall(t *testing.T) {
	t.Setenv(diskcache.Variable, "off")
	described, _ := follow(t, `package p
import ("os"; "os/exec")
var verb = "status"
func declare() []func() { return []func(){ func() { verb = "push"; os.Remove("a") }, func() { exec.Command("git", verb).Run() } } }`)
	if !strings.Contains(described, fmt.Sprint("\n1 ", effects.Unverified, " ")) {
		t.Errorf("the second handler passes:\n%s", described)
	}
}

func TestAnEditRerunsTheHandlersThatItTouches(t *testing.T) {
	for _, test := range []struct {
		name, old, new string
		want           []int
	}{
		{"nothing", "", "", nil},
		{"lines above every function", "var armed", "// A comment.\n\n\nvar armed", nil},
		{"one handler", `_ = "first"`, `var m map[int8][]uint16; _ = m`, []int{0}},
		{"a closure in one handler", `_ = "first"`, `func() {}()`, []int{0}},
		{"a method that one calls", "os.Remove(s.path)", "os.RemoveAll(s.path)", []int{1}},
		{"a helper that two call", `_ = "shared"`, `_ = 1 + len(os.Args)`, []int{0, 1}},
		{"a variable's first value", "false, false", "false, true", []int{0, 1, 2}},
		{"what one leaves for another", `_ = "first"`, `armed = true`, []int{0, 1, 2}},
		{"a field's type", "path string }", "path string; size int }", []int{0, 1, 2}},
	} {
		t.Run(test.name, func(t *testing.T) {
			edited := strings.Replace(handlersSource, test.old, test.new, 1)
			t.Setenv(diskcache.Variable, "off")
			want, _ := follow(t, edited)
			t.Setenv(diskcache.Variable, t.TempDir())
			follow(t, handlersSource)
			for _, wantRun := range [][]int{test.want, nil} {
				if got, run := follow(t, edited); got != want || !slices.Equal(run, wantRun) {
					t.Errorf("ran handlers %v, want %v; their traces are\n%s\nwant\n%s", run, wantRun, got, want)
				}
			}
		})
	}
}

type plainCall struct{ *effects.Run }

func (c plainCall) Call(handler value.Value)             { c.Apply(handler, nil, 0, nil) }
func (plainCall) Model(*interp.Call) (value.Value, bool) { return nil, false }

// follow describes the traces of the handlers that declare returns, and tells which of them were run.
func follow(t *testing.T, source string) (described string, run []int) {
	setting, pkg := &effects.Setting{Table: new(mutation.Table)}, lowered(t, source)
	m := interp.New(interp.NewProgram([]*ir.Package{pkg}, setting), stdlib.New())
	var handlers value.Value
	if m.Exact = true; m.Initialize(pkg, effects.Budget) != nil || m.Run(effects.Budget, func() { handlers = m.CallBlind(m.Func("p.declare"), nil) }) != nil {
		t.Fatal("the handlers were not declared")
	}
	var roots []effects.Root
	var mu sync.Mutex
	elems, start := m.Elems(handlers), m.Checkpoint(m.World)
	for i, handler := range elems {
		roots = append(roots, effects.Root{Start: start, Func: handler, At: handler.From().At, Class: effects.ReadOnly, Key: "plain", Adapt: func(r *effects.Run) effects.Adapter {
			mu.Lock()
			defer mu.Unlock()
			run = append(run, i)
			return plainCall{r}
		}})
	}
	for i, trace := range setting.Follow(roots) {
		for _, e := range trace.Events {
			described += fmt.Sprintln(i, e.Kind, e.Detail, e.Certain, e.Stack.Callee.Key)
			for site := range e.Sites() {
				described += fmt.Sprintln("\t", site.Position())
			}
		}
	}
	if !strings.Contains(described, "removes a file") {
		t.Fatalf("no removal in %q", described)
	}
	slices.Sort(run)
	return described, slices.Compact(run)
}

var standardLibrary = importer.Default()

func lowered(t *testing.T, source string) *ir.Package {
	pass := &analysis.Pass{Fset: token.NewFileSet(), TypesSizes: types.SizesFor("gc", "amd64"), TypesInfo: &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
		Selections: map[*ast.SelectorExpr]*types.Selection{},
	}}
	file, err := parser.ParseFile(pass.Fset, "p.go", source, parser.ParseComments)
	if err != nil {
		t.Fatal(err)
	}
	pass.Files = []*ast.File{file}
	if pass.Pkg, err = (&types.Config{Importer: standardLibrary}).Check("p", pass.Fset, pass.Files, pass.TypesInfo); err != nil {
		t.Fatal(err)
	}
	return lower.Package(pass)
}
