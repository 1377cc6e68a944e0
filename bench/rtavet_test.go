//go:build unix

package bench

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rtakit/rta/bench/generate"
	"github.com/rtakit/rta/internal/samples"
	"github.com/rtakit/rta/internal/turns"
)

// The benchmarks mean nothing unless the analyzers get through all of a plugin that has gRPC behind it.
func TestGeneratedPluginsAreFullyChecked(t *testing.T) {
	p := newProject(t, sized(100))
	if out := p.run(rtavet(t), "-strict"); !strings.Contains(out, "store: 100 of 100 capabilities resolved") {
		t.Errorf("rtavet printed:\n%s", out)
	}
	if !strings.Contains(p.run("go", "list", "-deps"), "\ngoogle.golang.org/grpc\n") {
		t.Error("the plugin does not import gRPC")
	}
}

// linters are the command lines of the stock tools that authors already wait for.
type linters map[string][]string

func buildLinters(b *testing.B) linters {
	bin := b.TempDir()
	module := &project{TB: b, dir: filepath.Join(samples.Root(), "cmd/golangci-lint")}
	module.run("go", "build", "-o", bin, "honnef.co/go/tools/cmd/staticcheck", "github.com/golangci/golangci-lint/v2/cmd/golangci-lint")
	return linters{
		"vet":         {"go", "vet"},
		"staticcheck": {bin + "/staticcheck", "-fail="},
		"golangci":    {bin + "/golangci-lint", "run", "--no-config", "--issues-exit-code=0"},
	}
}

func (l linters) checking(p *project) map[string]turns.Contender {
	contenders := map[string]turns.Contender{}
	for name, args := range l {
		contenders[name] = p.checking(args...)
	}
	return contenders
}

// BenchmarkEdit times a verdict after a one-line edit. The floor is go list, which any checker must wait for.
func BenchmarkEdit(b *testing.B) {
	others := buildLinters(b)
	compare := func(b *testing.B, plugins ...generate.Plugin) {
		p := newProject(b, plugins...)
		contenders := others.checking(p)
		maps.Copy(contenders, map[string]turns.Contender{
			"rtavet":  p.checking(rtavet(b)),
			"vettool": p.checking("go", "vet", "-vettool="+rtavet(b)),
			"test":    p.checking("go", "test"),
			"floor":   p.checking("go", "list", "-deps", "-json=ImportPath,GoFiles,Imports"),
		})
		turns.Race(b, contenders).Report("rtavet", "rtavet/vet", "floor/vet", "rtavet/test", "rtavet/staticcheck", "rtavet/golangci", "vettool/vet")
	}
	for _, n := range []int{10, 100, 1000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) { compare(b, sized(n)) })
	}
	b.Run("workspace", func(b *testing.B) {
		plugins := make([]generate.Plugin, 12)
		for i := range plugins {
			plugins[i] = generate.Plugin{Name: fmt.Sprint("store", i), Capabilities: 100, Seed: *seed + uint64(i)}
		}
		compare(b, plugins...)
	})
}

// BenchmarkCold times a first run. The modules are downloaded, and every other cache is empty.
func BenchmarkCold(b *testing.B) {
	p := newProject(b, sized(100))
	empty := func() {
		for _, cache := range []string{"GOCACHE", "RTAVET_CACHE", "STATICCHECK_CACHE", "GOLANGCI_LINT_CACHE"} {
			p.env = append(p.env, cache+"="+b.TempDir())
		}
	}
	others := buildLinters(b).checking(p)
	results := turns.Race(b, map[string]turns.Contender{"rtavet": p.checking(rtavet(b)).After(empty)})
	results.Report("rtavet")
	for name, other := range others { // each takes up to a minute, so once is enough
		results.Costs[name] = other.After(empty)()
		results.Report("rtavet/" + name)
	}
}

// BenchmarkTenfold times rtavet on ten times the capabilities, and on ten times the text in each.
func BenchmarkTenfold(b *testing.B) {
	b.Run("capabilities", func(b *testing.B) {
		turns.Tenfold(b, 100, func(n int) turns.Contender { return newProject(b, sized(n)).checking(rtavet(b)) })
	})
	b.Run("text", func(b *testing.B) {
		turns.Tenfold(b, 1, func(n int) turns.Contender {
			wordy := sized(1000)
			wordy.Remarks = n
			return newProject(b, wordy).checking(rtavet(b))
		})
	})
}

// BenchmarkFix times mending ten mistakes. Only rtavet -fix also checks the result.
func BenchmarkFix(b *testing.B) {
	flawed := sized(100)
	flawed.Mistakes = 10
	p := newProject(b, flawed)
	path := filepath.Join(p.dir, "family0.go")
	src, err := os.ReadFile(path)
	p.must(err)
	unfix := func() { p.must(os.WriteFile(path, src, 0o644)) }
	turns.Race(b, map[string]turns.Contender{
		"fix":     p.checking(rtavet(b), "-fix").After(unfix),
		"vettool": p.checking("go", "vet", "-fix", "-vettool="+rtavet(b)).After(unfix),
		"vet":     p.checking("go", "vet", "-fix").After(unfix),
	}).Report("fix", "fix/vet", "vettool/vet")
}

// BenchmarkDiff times rtavet diff against the last commit.
func BenchmarkDiff(b *testing.B) {
	p := newProject(b, sized(100))
	p.run("git", "init")
	p.run("git", "add", ".")
	p.run("git", "-c", "user.name=bench", "-c", "user.email=bench@example.com", "-c", "commit.gpgSign=false", "commit", "-m", "first")
	turns.Race(b, map[string]turns.Contender{
		"diff": p.timed(rtavet(b), "diff", "HEAD").After(p.edit),
		"vet":  p.checking("go", "vet"),
	}).Report("diff", "diff/vet")
}
