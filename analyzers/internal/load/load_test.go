package load_test

import (
	"context"
	"errors"
	"go/build"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/internal/load"
)

const app = "-- app/go.mod --\nmodule app\ngo 1.26\n"

func TestWhatDoesNotCompileIsAnError(t *testing.T) {
	for name, c := range map[string]struct{ file, old, new, want string }{
		"syntax":                   {"app/main.go", "func main()", "func main(", "/app/main.go:3:"},
		"types":                    {"app/main.go", "mid.Thing", "mid.Other", "/app/main.go:3:60: undefined: mid.Other"},
		"a missing import":         {"app/main.go", `"plain"`, `"plain"; _ "app/gone"`, "app/gone"},
		"a missing body":           {"app/mid/mid.go", `{ println("mid") }`, "", "/app/mid/mid.go:4:6: missing function body"},
		"an import cycle":          {"app/mid/mid.go", `"lib"`, `"app/mid"`, "import cycle"},
		"a followed body":          {"lib/lib.go", `println("lib")`, "nope()", "/lib/lib.go:6:12: undefined: nope"},
		"a body in a working copy": {"plain/plain.go", `println("unfollowed")`, "nope()", "/plain/plain.go:4:12: undefined: nope"},
	} {
		t.Run(name, func(t *testing.T) {
			p := warmChain(t)
			p.edit(c.file, c.old, c.new)
			p.expectError(c.want, ".")
			p.expectError(c.want, ".") // and not cached as a pass
		})
	}
}

func TestAPatternMustMatch(t *testing.T) {
	p := newProject(t, app+"-- app/a/a.go --\npackage a\nfunc f() { println(\"a\") }\n-- app/docs/x.txt --\n")
	for _, missing := range []string{"./docs/...", "./docs", "./typo/...", "./typo"} {
		p.cmd.AllowMissing = false
		p.expectError(missing[2:6], "./a", missing)
		p.cmd.AllowMissing = true
		p.expect("a", "./a", missing)
	}
}

func TestTags(t *testing.T) {
	p := newProject(t, app+`
-- app/on.go --
//go:build pro
package a
func f() { println("on") }
-- app/off.go --
//go:build !pro
package a
func f() { println("off") }
`)
	p.expect("off", ".")
	p.cmd.Tags = "other,pro"
	p.expect("on", ".")
	p.cmd.Tags = ""
	p.expect("off", ".")
	t.Setenv("GOFLAGS", "-tags=pro")
	p.expect("on", ".")
	t.Setenv("GOFLAGS", "-overlay=o.json")
	p.expectError("-overlay", ".")
}

func TestWorkspace(t *testing.T) {
	p := newProject(t, `
-- app/go.work --
go 1.26
use (
	./a
	./sub/b
	../outside
)
-- app/a/go.mod --
module a
-- app/a/a.go --
package a
func f() { println("a") }
-- app/sub/b/go.mod --
module b
-- app/sub/b/b.go --
package b
func f() { println("b") }
-- outside/go.mod --
module outside
-- outside/c.go --
package c
func f() { println("outside") }
`)
	p.expect("a b", "./...")
	p.expect("b", "./sub/...")
	p.write(app + "-- app/root.go --\npackage root\nfunc f() { println(\"root\") }")
	p.edit("app/go.work", "./a", "./a\n.")
	p.expect("a b root", "./...")
}

func TestVendor(t *testing.T) {
	p := newProject(t, chain)
	vendor := exec.Command("go", "mod", "vendor")
	vendor.Dir = p.cmd.Dir
	if out, err := vendor.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	p.must(os.RemoveAll(filepath.Join(p.root, "lib")))
	p.expect(chainWords, ".")
	p.edit("app/vendor/lib/lib.go", `"lib"`, `"LIB"`)
	p.expect("constant mid LIB embedded", ".")
}

func TestCgo(t *testing.T) {
	if !build.Default.CgoEnabled {
		t.Skip("cgo is off")
	}
	p := newProject(t, app+`
-- app/a.go --
package a
import ("app/c"; "os/user")
var _ user.User
func f() { println(c.N + 1) }
-- app/c/c.go --
package c
// #include "n.h"
import "C"
const N = C.N
-- app/c/n.h --
#define N 41
`)
	p.expect("42", ".")
	p.edit("app/c/n.h", "41", "99")
	p.expect("100", ".")
}

func TestADirectoryOfTestsIsNoTarget(t *testing.T) {
	p := newProject(t, app+"-- app/e2e/a_test.go --\npackage e2e\n-- app/a.go --\npackage a\n")
	p.expect("", "./...")
	p.expectAnalyzed("a")
}

func TestABodyMayBeElsewhere(t *testing.T) {
	p := newProject(t, app+`
-- app/asm/a.go --
package asm
func f()
-- app/asm/a.s --
-- app/link/a.go --
package link
import _ "unsafe"
//go:linkname now runtime.nanotime
func now() int64
`)
	p.expect("", "./...")
}

func TestBystandersOnlyHaveToCompile(t *testing.T) {
	p := newProject(t, chain+`
-- app/helper/a.go --
package helper
func f() { println("helper") }
-- app/bystander/a.go --
package bystander
func f() { println("bystander") }
-- app/more.go --
package main
import _ "app/helper"
`)
	p.sdkOnly = true
	p.expect("mid lib embedded "+chainWords+" helper", "./...")
	p.expectAnalyzed("helper lib main mid plugin")
	p.edit("app/bystander/a.go", "println", "printer")
	p.expectError("undefined: printer", "./...")
}

func TestAPanicIsAnError(t *testing.T) {
	p := newProject(t, chain)
	p.before = func(*analysis.Pass) { panic("boom") }
	p.expectError("internal error in analyzer words on github.com/rtakit/rta/sdk/plugin: boom", ".")
}

func TestCancel(t *testing.T) {
	p := newProject(t, chain)
	ctx, cancel := context.WithCancel(t.Context())
	stop := &analysis.Analyzer{Name: "stop", Run: func(*analysis.Pass) (any, error) { cancel(); return nil, nil }}
	_, err := load.Run(ctx, p.cmd, []string{"."}, load.Job{Facts: stop}, func(*load.Unit) bool { return true })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want no verdict", err)
	}
}
