package suitetest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
	"github.com/rtakit/rta/internal/samples"
)

const idleWork = "func work(plugin.Request) {}\n"

// pluginSource returns the start of a file that serves one Write, with this expression as its description on line 18.
// Its handler calls work, which the rest of the file declares.
func pluginSource(description string) string {
	return `package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/this-is-tobi/rta/pkg/plugin"
	"github.com/this-is-tobi/rta/pkg/sdk"
	"github.com/this-is-tobi/rta/pkg/view"
)

var _, _, _ = fmt.Sprint, os.Remove, strings.Join

func main() {
	sdk.Serve(plugin.Plugin{Name: "p", Summary: "One case", Capabilities: []plugin.Capability{{
		Description: ` + description + `,
		ID: "p.put", Summary: "Store it", Safety: plugin.Write,
		Run: func(_ context.Context, req plugin.Request) (view.View, error) { work(req); return nil, nil },
	}}})
}
`
}

func goMod(name string) string {
	return fmt.Sprintf("module example.com/%s\n\ngo 1.26.0\n\nrequire github.com/this-is-tobi/rta v0.0.0\n\nreplace github.com/this-is-tobi/rta => %q\n",
		name, filepath.Join(samples.Root(), "testdata", "upstream"))
}

// module writes an archive's files as a module on the stand-in SDK.
func module(t *testing.T, archive string) string {
	return testtree.New(t, "-- go.mod --\n"+goMod("p")+archive)
}

func wantErrors(t *testing.T, cfg driver.Config, want ...string) {
	t.Helper()
	var got []string
	for _, f := range check(t, cfg).Findings {
		if f.Severity == "error" {
			got = append(got, fmt.Sprintf("%s:%d %s", driver.Relative(cfg.Dir, f.Position.Filename), f.Position.Line, f.Rule))
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

var flagged = pluginSource(`"Add --force."`) + idleWork

func TestVendoredSDK(t *testing.T) {
	dir := module(t, "-- main.go --\n"+flagged)
	if out, err := exec.Command("go", "-C", dir, "mod", "vendor").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	wantErrors(t, driver.Config{Dir: dir, Env: append(os.Environ(), "GOFLAGS=-mod=vendor")}, "main.go:18 spelling/flag")
}

func TestWorkspaceRoot(t *testing.T) {
	archive := "-- go.work --\ngo 1.26.0\n\nuse (\n\t./a\n\t./b\n)\n"
	for _, name := range []string{"a", "b"} {
		archive += fmt.Sprintf("-- %[1]s/go.mod --\n%[2]s-- %[1]s/main.go --\n%[3]s", name, goMod(name), flagged)
	}
	wantErrors(t, driver.Config{Dir: testtree.New(t, archive)}, "a/main.go:18 spelling/flag", "b/main.go:18 spelling/flag")
}

func TestTagsChooseTheDeclaration(t *testing.T) {
	dir := module(t, "-- main.go --\n"+pluginSource("text")+idleWork+`-- plain.go --
//go:build !extra

package main

const text = "Fine."
-- extra.go --
//go:build extra

package main

const text = "--force"
`)
	wantErrors(t, driver.Config{Dir: dir})
	wantErrors(t, driver.Config{Dir: dir, Tags: "extra"}, "extra.go:5 spelling/flag")
}

// A line directive must not move a finding's range off its bytes, nor part a waiver from its call.
func TestLineDirectives(t *testing.T) {
	dir := module(t, "-- main.go --\n"+pluginSource("text")+`
//line template.tmpl:500
const text = "Add --force."

func work(plugin.Request) {
	os.Remove("lock") //rta:ignore dryrun it is nobody's data
}
`)
	report := check(t, driver.Config{Dir: dir})
	if len(report.Findings) != 1 {
		t.Fatalf("want one finding, got %+v", report.Findings)
	}
	if f := report.Findings[0]; testtree.Read(t, dir, "main.go")[f.Position.Offset:f.End.Offset] != "--force" {
		t.Errorf("the range is %v to %v", f.Position, f.End)
	}
}

func TestHalfTypedCodeHasNoVerdict(t *testing.T) {
	for _, code := range []string{"func work(req plugin.Request) { req. }", "func work(req plugin.Request) { req.Strin(1) }"} {
		_, err := driver.Check(t.Context(), driver.Config{Dir: module(t, "-- main.go --\n"+pluginSource(`""`)+code)})
		if err == nil || !strings.Contains(err.Error(), "main.go:23") {
			t.Errorf("%s: want the compiler's error, got %v", code, err)
		}
	}
}

// A directive is not stale where its analyzer had nothing to go on.
func TestDirectiveInCodeThatNoHandlerIsKnownToReach(t *testing.T) {
	dir := module(t, `-- store/store.go --
package store

import "os"

func Unlock() {
	os.Remove("lock") //rta:ignore dryrun it is nobody's data
}
-- main.go --
`+strings.Replace(pluginSource(`""`), `"fmt"`, `"fmt"; "example.com/p/store"`, 1)+"func work(plugin.Request) { store.Unlock() }")
	if found := findings(t, dir, check(t, driver.Config{Dir: dir})); len(found) > 0 {
		t.Errorf("got:\n%s", list(found))
	}
}

func TestFixes(t *testing.T) {
	dir := samples.Stage(t, "oddities").Dir
	edits := map[string][]driver.Edit{}
	for _, f := range check(t, driver.Config{Dir: dir}, "./imports", "./files").Findings {
		if f.Fix != nil {
			file := driver.Relative(dir, f.Fix.File)
			edits[file] = append(edits[file], f.Fix.Edits...)
		}
	}
	if edits["files/generated.go"] != nil {
		t.Error("a generated file has a fix")
	}
	for file, want := range map[string]string{
		"imports/main.go":    "\"Raise `limit`, or give `all`.\"",
		"files/text_crlf.go": "The first line is fine.\r\nSo is the second.\r\nThe third has ",
	} {
		text := testtree.Read(t, dir, file)
		for _, e := range slices.Backward(edits[file]) {
			text = text[:e.Start] + e.Text + text[e.End:]
		}
		if !strings.Contains(text, want) {
			t.Errorf("fixed, %s lacks %q:\n%s", file, want, text)
		}
		if err := os.WriteFile(filepath.Join(dir, file), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	check(t, driver.Config{Dir: dir}, "./imports", "./files") // it still compiles
}

func TestUnreadCodeThatIsHandedTheFlagMayHoldACallbackBack(t *testing.T) {
	const work = `func work(req plugin.Request) {
	retry.Unless(req.DryRun, func() { os.Remove("/srv/a") })
	retry.Unless(false, func() { os.Remove("/srv/b") })
}
`
	main := strings.Replace(pluginSource(`""`), `"strings"`, `"strings"; "example.com/retry"`, 1) + work
	dir := testtree.New(t, "-- go.mod --\n"+goMod("p")+"require example.com/retry v0.0.0\nreplace example.com/retry => ./retry\n"+
		"-- retry/go.mod --\nmodule example.com/retry\n"+
		"-- retry/retry.go --\npackage retry\n\nfunc Unless(skip bool, do func()) {\n\tif !skip {\n\t\tdo()\n\t}\n}\n"+
		"-- main.go --\n"+main)
	wantErrors(t, driver.Config{Dir: dir}, "main.go:25 dryrun/mutation")
}
