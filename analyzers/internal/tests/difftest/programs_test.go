package difftest

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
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
	for name, p := range all {
		if marks := os.Getenv("MARKS"); marks != "" {
			kit.Rehearse(p, marks+"/"+name)
		}
	}
	if err := gob.NewEncoder(os.Stdout).Encode(all); err != nil {
		panic(err)
	}
}
`
)

func writePrograms(t *testing.T, g grammar, start string, from, to int) string {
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
	for seed := from; seed < to; seed++ {
		name := fmt.Sprint("p", seed)
		source, err := g.program(start, name, seed)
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

// run builds the programs, and returns what they declare in each run, by name. Each run has one variable in its environment.
func run(t *testing.T, dir string, variables []string) []map[string]plugin.Plugin {
	output(t, exec.Command("go", "-C", dir, "build", "-buildvcs=false", "-gcflags=example.com/...=-N -l", "-o", "programs", "."))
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
