package difftest

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
	"github.com/rtakit/rta/internal/samples"
	"github.com/rtakit/rta/sdk/plugin"
)

const (
	// serveSource is what the interpreter reads, so that each program also reaches it from another package.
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
	tableSource = `-- %[1]s/plugin.go --
package %[1]s

import (
	"example.com/programs/kit"
	"github.com/rtakit/rta/sdk/plugin"
)

func Plugin() plugin.Plugin {
	return plugin.Plugin{Name: "p", Summary: "Many cases", Capabilities: []plugin.Capability{
%s}}
}
`
	// runSource encodes with gob, which keeps the type of a value held in an interface.
	runSource = `-- main.go --
package main

import (
	"encoding/gob"
	"os"

	"example.com/programs/kit"
	"github.com/rtakit/rta/sdk/plugin"
%s)

func main() {
	all := map[string]plugin.Plugin{%s}
	for _, p := range all {
		if marks := os.Getenv("MARKS"); marks != "" {
			kit.Rehearse(p, marks)
		}
	}
	if err := gob.NewEncoder(os.Stdout).Encode(all); err != nil {
		panic(err)
	}
}
`
)

// handlersPerPackage makes a package's own cost, in the compiler and in the analyzers, small beside that of its programs.
const handlersPerPackage = 50

// declarations returns the archive of a package for each program.
func (g grammar) declarations(t *testing.T, from, to int) map[string]string {
	packages := map[string]string{}
	for seed := from; seed < to; seed++ {
		name := fmt.Sprint("p", seed)
		packages[name] = g.file(t, "program", name, seed)
	}
	return packages
}

// handlers returns the archives of packages whose plugin has a capability for each program.
func (g grammar) handlers(t *testing.T, from, to int) map[string]string {
	packages := map[string]string{}
	for first := from; first < to; first += handlersPerPackage {
		name, table := fmt.Sprint("p", first), ""
		for seed := first; seed < min(first+handlersPerPackage, to); seed++ {
			packages[name] += g.file(t, "handler", name, seed)
			table += fmt.Sprintf("kit.Handling(\"p%d\", handle%[1]d),\n", seed)
		}
		packages[name] += fmt.Sprintf(tableSource, name, table)
	}
	return packages
}

func (g grammar) file(t *testing.T, start, name string, seed int) string {
	source, err := g.program(start, name, seed)
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	return fmt.Sprintf("-- %s/p%d.go --\n%s", name, seed, source)
}

func writePrograms(t *testing.T, from int, packages map[string]string) string {
	dir := t.TempDir()
	if *keep != "" {
		dir = filepath.Join(*keep, t.Name(), fmt.Sprint(from))
	}
	if err := os.CopyFS(filepath.Join(dir, "kit"), os.DirFS("testdata/kit")); err != nil {
		t.Fatal(err)
	}
	writeAlternatives(t, dir)
	samples.WriteModule(t, dir, "example.com/programs")
	var imports, calls strings.Builder
	for _, name := range slices.Sorted(maps.Keys(packages)) {
		testtree.Write(t, dir, fmt.Sprintf(serveSource, name)+packages[name])
		fmt.Fprintf(&imports, "\t\"example.com/programs/%s\"\n", name)
		fmt.Fprintf(&calls, "%q: %[1]s.Plugin(), ", name)
	}
	testtree.Write(t, dir, fmt.Sprintf(runSource, &imports, &calls))
	return dir
}

// run builds the programs, and returns what they declare in each run, by name. Each run has one variable in its environment.
func run(t *testing.T, dir string, variables []string) []map[string]plugin.Plugin {
	output(t, exec.Command("go", "-C", dir, "build", "-buildvcs=false", "-gcflags=example.com/...=-N -l -dwarf=false", "-ldflags=-s -w", "-o", "programs", "."))
	runs := make([]map[string]plugin.Plugin, len(variables))
	for i, variable := range variables {
		cmd := exec.Command(filepath.Join(dir, "programs"))
		cmd.Env = []string{variable}
		if err := gob.NewDecoder(output(t, cmd)).Decode(&runs[i]); err != nil {
			t.Fatal(err)
		}
	}
	return runs
}

func output(t *testing.T, cmd *exec.Cmd) *bytes.Buffer {
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, &stderr)
	}
	return &stdout
}

func evaluate(t *testing.T, dir string) []driver.Declaration {
	static, err := driver.Catalogue(t.Context(), driver.Config{Dir: dir}, "./p...")
	if err != nil {
		t.Fatal(err)
	}
	return static
}
