package difftest

import (
	"bytes"
	"encoding/gob"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/internal/testtree"
	"github.com/rtakit/rta/internal/samples"
	"github.com/rtakit/rta/sdk/plugin"
)

var (
	programs  = flag.Int("programs", 60, "how many programs to generate")
	firstSeed = flag.Int("seed", 0, "the seed of the first")
	keep      = flag.String("keep", "", "a directory to write the programs to, and leave them in")
)

// batch is how many programs are linked into one binary.
const batch = 250

func TestEvaluatorAgreesWithGo(t *testing.T) {
	t.Setenv("RTAVET_CACHE", t.TempDir())
	g := parseGrammar(testtree.Read(t, "testdata", "grammar.txt"))
	resolved := 0
	for from, end := *firstSeed, *firstSeed+*programs; from < end; from += batch {
		dir := writePrograms(t, g, from, min(from+batch, end))
		resolved += compare(t, run(t, dir), evaluate(t, dir))
	}
	t.Logf("%d of %d programs resolve fully", resolved, *programs)
	if resolved*100 < *programs*99 {
		t.Error("that is under 99%")
	}
}

// compare holds every declaration to its program's real value, and counts the served ones that have no unknown part.
func compare(t *testing.T, live map[string]plugin.Plugin, static []driver.Declaration) (resolved int) {
	for _, d := range static {
		name := path.Base(strings.TrimSuffix(d.Package, "/serve"))
		if diff := cmp.Diff(live[name], d.Value, cmpopts.EquateEmpty(), ignoreUnknown(d.Unknown), cmpopts.IgnoreTypes(plugin.Handler(nil))); diff != "" {
			t.Errorf("%s, -real +evaluated:\n%s", d.Package, diff)
		}
		switch {
		case !d.Served:
		case len(d.Unknown) == 0:
			resolved++
		default:
			t.Logf("%s: unknown: %q", d.Package, d.Unknown)
		}
	}
	return resolved
}

// ignoreUnknown skips each unknown value. An unknown element stands for any number, so it hides its whole list.
func ignoreUnknown(unknown []plugin.ValuePath) cmp.Option {
	return cmp.FilterPath(func(steps cmp.Path) bool {
		here := valuePath(steps)
		return slices.ContainsFunc(unknown, func(u plugin.ValuePath) bool {
			index, under := strings.CutPrefix(string(u), string(here)+"[")
			return u == here || under && strings.Index(index, "]") == len(index)-1
		})
	}, cmp.Ignore())
}

func valuePath(steps cmp.Path) (p plugin.ValuePath) {
	for _, step := range steps {
		switch step := step.(type) {
		case cmp.StructField:
			p = p.Field(step.Name())
		case cmp.SliceIndex:
			_, evaluated := step.SplitKeys()
			p = p.Index(evaluated)
		case cmp.MapIndex:
			p = p.Key(step.Key().String())
		}
	}
	return p
}

const (
	// serveSource is what the evaluator reads, so that each program also reaches it from another package.
	serveSource = `-- %[1]s/text.txt --
embedded text
-- %[1]s/serve/main.go --
package main

import (
	"example.com/programs/%[1]s"
	"github.com/rtakit/rta/sdk"
)

func main() { sdk.Serve(%[1]s.Plugin()) }
`
	// runSource encodes with gob, which keeps the type of a value held in an interface.
	runSource = `-- main.go --
package main

import (
	"encoding/gob"
	"os"

	"github.com/rtakit/rta/sdk/plugin"
%s)

func main() {
	if err := gob.NewEncoder(os.Stdout).Encode(map[string]plugin.Plugin{%s}); err != nil {
		panic(err)
	}
}
`
)

func writePrograms(t *testing.T, g grammar, from, to int) string {
	dir := t.TempDir()
	if *keep != "" {
		dir = filepath.Join(*keep, fmt.Sprint(from))
	}
	if err := os.CopyFS(filepath.Join(dir, "kit"), os.DirFS("testdata/kit")); err != nil {
		t.Fatal(err)
	}
	samples.WriteModule(t, dir, "example.com/programs")
	var imports, calls strings.Builder
	for seed := from; seed < to; seed++ {
		name := fmt.Sprint("p", seed)
		source, err := g.program(name, seed)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		testtree.Write(t, dir, fmt.Sprintf(serveSource+"-- %[1]s/program.go --\n%s", name, source))
		fmt.Fprintf(&imports, "\t\"example.com/programs/%s\"\n", name)
		fmt.Fprintf(&calls, "%q: %[1]s.Plugin(), ", name)
	}
	testtree.Write(t, dir, fmt.Sprintf(runSource, &imports, &calls))
	return dir
}

func run(t *testing.T, dir string) (live map[string]plugin.Plugin) {
	var stderr bytes.Buffer
	cmd := exec.Command("go", "run", "-gcflags=example.com/...=-N -l", ".")
	cmd.Dir, cmd.Stderr = dir, &stderr
	out, err := cmd.Output()
	if err == nil {
		err = gob.NewDecoder(bytes.NewReader(out)).Decode(&live)
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, &stderr)
	}
	return live
}

func evaluate(t *testing.T, dir string) []driver.Declaration {
	static, err := driver.Catalogue(t.Context(), driver.Config{Dir: dir}, "./p...")
	if err != nil {
		t.Fatal(err)
	}
	return static
}
