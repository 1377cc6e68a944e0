package interp_test

import (
	"flag"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/packages"

	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/effects/mutation"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/stdlib"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/analyzers/internal/program/lower"
)

var budget = flag.Int("budget", 3000, "the work that each function of the standard library and x/tools may take")

var setting = &effects.Setting{Table: new(mutation.Table)}

// Nobody wrote this code for the interpreter, and it uses all of the language.
func TestEveryFunctionOfOtherPeoplesCodeIsEvaluated(t *testing.T) {
	patterns := []string{"std", "golang.org/x/tools/go/...", "golang.org/x/tools/internal/..."}
	if testing.Short() {
		patterns = []string{"fmt", "slices", "text/template/..."}
	}
	loaded, err := packages.Load(&packages.Config{Mode: packages.LoadAllSyntax}, patterns...)
	if err != nil {
		t.Fatal(err)
	}
	lowered, evaluated := map[string]*ir.Package{}, 0
	for pkg := range packages.Postorder(loaded) {
		if len(pkg.Errors) > 0 {
			continue
		}
		code := roundTrip(t, lower.Package(&analysis.Pass{Fset: pkg.Fset, Files: pkg.Syntax, Pkg: pkg.Types, TypesInfo: pkg.TypesInfo, TypesSizes: pkg.TypesSizes}))
		lowered[pkg.PkgPath] = code
		followed := []*ir.Package{code}
		for _, path := range code.Imports {
			if lowered[path] != nil {
				followed = append(followed, lowered[path])
			}
		}
		evaluated += evaluateAll(t, code, interp.NewProgram(followed, setting))
	}
	if t.Logf("evaluated %d functions of %d packages", evaluated, len(lowered)); evaluated < 1000 {
		t.Error("that is too few to show anything")
	}
}

func roundTrip(t *testing.T, code *ir.Package) *ir.Package {
	data, err := code.Encode()
	if err == nil {
		code, err = ir.Decode(data)
	}
	if err != nil {
		t.Fatal(err)
	}
	return code
}

func evaluateAll(t *testing.T, code *ir.Package, program *interp.Program) (count int) {
	m := interp.New(program, stdlib.New())
	anything := &value.Unknown{}
	for _, cell := range m.Globals() {
		m.SetCell(cell, anything.Derive())
	}
	start := m.Checkpoint(m.World)
	code.EachFunc(func(f *ir.Func) {
		count++
		m := start.Start(stdlib.New(), nil)
		m.Exact, m.Shortcuts = count%3 == 0, interp.Shortcuts(count%3&1*3)
		if halt := m.Run(*budget, func() { m.CallBlind(f, anything) }); halt != nil && strings.HasPrefix(halt.Why, interp.Failure) {
			t.Errorf("%s: %s", f.Site.Position(), halt.Why)
		}
	})
	return count
}
