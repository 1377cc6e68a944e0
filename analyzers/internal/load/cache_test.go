package load_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"
	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
)

// chain has main import mid, which imports lib of another module. plain is not followed.
const chain = sdk + `
-- app/go.mod --
module app
go 1.26
require (
	lib v0.0.0
	plain v0.0.0
)
replace lib => ../lib
replace plain => ../plain
` + requireSDK + `
-- app/main.go --
package main
import ("app/mid"; "plain")
func main() { println(plain.Word); var _ plain.Thing = mid.Thing }
-- app/mid/mid.go --
package mid
import "lib"
var Thing = lib.Thing
func F() { println("mid") }
-- lib/go.mod --
module lib
go 1.26
-- lib/lib.go --
package lib
import (_ "embed"; _ "github.com/rtakit/rta/sdk/plugin"; "plain")
//go:embed word.txt
var text string
var Thing plain.Thing
func F() { println("lib") }
-- lib/word.txt --
embedded
-- plain/go.mod --
module plain
go 1.26
-- plain/plain.go --
package plain
const Word = "constant"
type Thing struct{ n int }
func F() { println("unfollowed") }
`

const chainWords = "constant mid lib embedded"

func warmChain(t *testing.T) *project {
	p := newProject(t, chain)
	p.expect(chainWords, ".")
	p.expectAnalyzed("lib main mid plugin")
	return p
}

// edit replaces text in a file and leaves its size and time as they were.
func (p *project) edit(name, from, to string) {
	p.Helper()
	path := filepath.Join(p.root, name)
	info, err := os.Stat(path)
	p.must(err)
	p.must(os.WriteFile(path, []byte(strings.Replace(testtree.Read(p.T, path), from, to, 1)), 0o644))
	p.must(os.Chtimes(path, info.ModTime(), info.ModTime()))
}

func (p *project) cacheEntries() []string {
	entries, err := filepath.Glob(filepath.Join(p.cache, "*", "*"))
	p.must(err)
	return entries
}

func TestOnlyWhatChangedIsAnalyzedAgain(t *testing.T) {
	p := warmChain(t)
	p.expect(chainWords, ".")
	p.expectAnalyzed("")
	p.edit("app/main.go", "plain.Word", `"literally"`)
	p.expect("literally mid lib embedded", ".")
	p.expectAnalyzed("main")
}

func TestEditsAreNeverMissed(t *testing.T) {
	for name, c := range map[string]struct{ file, old, new, want string }{
		"a body in the module":      {"app/mid/mid.go", `"mid"`, `"MID"`, "constant MID lib embedded"},
		"a body two imports away":   {"lib/lib.go", `"lib"`, `"LIB"`, "constant mid LIB embedded"},
		"an embedded file":          {"lib/word.txt", "embedded", "EMBEDDED", "constant mid lib EMBEDDED"},
		"a package we don't follow": {"plain/plain.go", "constant", "CONSTANT", "CONSTANT mid lib embedded"},
	} {
		t.Run(name, func(t *testing.T) {
			p := warmChain(t)
			p.edit(c.file, c.old, c.new)
			p.expect(c.want, ".")
		})
	}
}

func TestAnotherReplacementIsNotMissed(t *testing.T) {
	p := warmChain(t)
	p.must(os.CopyFS(filepath.Join(p.root, "fork"), os.DirFS(filepath.Join(p.root, "lib"))))
	p.edit("fork/lib.go", `"lib"`, `"fork"`)
	p.edit("app/go.mod", "../lib", "../fork")
	p.expect("constant mid fork embedded", ".")
}

func TestFilesThatComeAndGoAreNotMissed(t *testing.T) {
	p := warmChain(t)
	p.write("-- lib/more.go --\npackage lib\nfunc G() { println(\"more\") }")
	p.expect("constant mid lib more embedded", ".")
	p.must(os.Remove(filepath.Join(p.root, "lib", "more.go")))
	p.expect(chainWords, ".")
}

func TestAnotherLanguageVersionIsNotMissed(t *testing.T) {
	p := warmChain(t)
	p.write("-- lib/loop.go --\npackage lib\nfunc G() { for range 3 {} }")
	p.expect(chainWords, ".")
	p.edit("lib/go.mod", "1.26", "1.21")
	p.expectError("requires go1.22", ".")
}

func TestAnotherArchitectureIsNotMissed(t *testing.T) {
	p := newProject(t, "-- app/go.mod --\nmodule app\n-- app/a.go --\npackage a\nfunc f() { println(^uint(0) >> 31) }")
	for arch, want := range map[string]string{"amd64": "8589934591", "386": "1"} {
		p.cmd.Env = append(os.Environ(), "GOOS=linux", "GOARCH="+arch)
		p.expect(want, ".")
	}
}

// Types from the cache and types from source must be the same types, whichever entry is lost.
func TestAnyEntryMayBeDamaged(t *testing.T) {
	p := warmChain(t)
	entries := p.cacheEntries()
	if len(entries) < 5 {
		t.Fatalf("the cache has %d entries", len(entries))
	}
	for i, entry := range entries {
		p.must(os.WriteFile(entry, []byte(strings.Repeat("damage", 20)), 0o600))
		p.write("-- app/edit.go --\npackage main //" + strings.Repeat(".", i))
		p.expect(chainWords, ".")
	}
}

func TestAnEditDuringARunIsNotCached(t *testing.T) {
	p := newProject(t, chain)
	p.before = func(pass *analysis.Pass) {
		if pass.Pkg.Name() == "plugin" { // lib has its key, and is yet to be read
			p.edit("lib/lib.go", `"lib"`, `"LIB"`)
		}
	}
	p.words(".")
	p.before = func(*analysis.Pass) {}
	p.edit("lib/lib.go", `"LIB"`, `"lib"`)
	p.expect(chainWords, ".")
}

func TestRunsShareACache(t *testing.T) {
	p := newProject(t, chain)
	var wg sync.WaitGroup
	for range 6 {
		wg.Go(func() {
			if got := p.words("."); got != chainWords {
				t.Errorf("got %q", got)
			}
		})
	}
	wg.Wait()
	p.expect(chainWords, ".")
	p.expectAnalyzed("")
}

// A downloaded module is read-only, but people do add a print to one.
func TestAnEditInTheModuleCacheIsNotMissed(t *testing.T) {
	p := newProject(t, app+`
require example.com/dep v1.0.0
-- app/a.go --
package a
import "example.com/dep"
func f() { println(dep.Word) }
-- dep/go.mod --
module example.com/dep
-- dep/dep.go --
package dep
const Word = "shipped"
-- proxy/example.com/dep/@v/v1.0.0.mod --
module example.com/dep
`)
	var archive bytes.Buffer
	p.must(zip.CreateFromDir(&archive, module.Version{Path: "example.com/dep", Version: "v1.0.0"}, filepath.Join(p.root, "dep")))
	p.must(os.WriteFile(filepath.Join(p.root, "proxy/example.com/dep/@v/v1.0.0.zip"), archive.Bytes(), 0o644))
	p.cmd.Env = append(os.Environ(), "GOPROXY=file://"+filepath.ToSlash(p.root)+"/proxy", "GONOSUMDB=*",
		"GOFLAGS=-mod=mod -modcacherw", "GOMODCACHE="+filepath.Join(p.root, "modcache"))
	p.expect("shipped", ".")
	const file = "modcache/example.com/dep@v1.0.0/dep.go"
	p.must(os.Chmod(filepath.Join(p.root, file), 0o644))
	p.write("-- " + file + " --\npackage dep\nconst Word = \"edited by hand\"")
	p.expect("edited by hand", ".")
}
