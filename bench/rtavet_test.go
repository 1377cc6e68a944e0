//go:build unix

package bench

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/rtakit/rta/bench/generate"
	"github.com/rtakit/rta/internal/samples"
	"github.com/rtakit/rta/internal/turns"
)

// usual is the number of capabilities in a plugin of some 2,000 lines, as most real ones are.
const usual = 40

func TestGeneratedPluginsAreFullyChecked(t *testing.T) {
	if testing.Short() {
		t.Skip("downloads and reads real client libraries")
	}
	p := newProject(t, sized(20))
	p.apply(generate.Handler)
	p.apply(generate.Helper)
	p.requireVerified()
}

// requireVerified fails unless every handler is followed to its end. A time means nothing if the analyzers gave up.
func (p *project) requireVerified() {
	p.Helper()
	var report struct {
		Plugins []struct{ Capabilities, Verified int }
	}
	out := p.run(append([]string{rtavet(p), "-strict", "-format=json"}, p.patterns...)...)
	p.must(json.Unmarshal([]byte(out), &report))
	if len(report.Plugins) != len(p.patterns) {
		p.Fatalf("%d plugins of %d were found", len(report.Plugins), len(p.patterns))
	}
	for _, plugin := range report.Plugins {
		if plugin.Capabilities == 0 || plugin.Verified != plugin.Capabilities {
			p.Fatalf("%d handlers of %d are verified:\n%.4000s", plugin.Verified, plugin.Capabilities, out)
		}
	}
}

// linters are the command lines of the stock tools that authors already wait for.
type linters map[string][]string

func buildLinters(b *testing.B) linters {
	bin := b.TempDir()
	module := &project{TB: b, dir: filepath.Join(samples.Root(), "cmd/golangci-lint")}
	module.run("go", "build", "-o", bin, "honnef.co/go/tools/cmd/staticcheck", "github.com/golangci/golangci-lint/v2/cmd/golangci-lint")
	return linters{
		"staticcheck": {bin + "/staticcheck", "-fail="},
		"golangci":    {bin + "/golangci-lint", "run", "--no-config", "--issues-exit-code=0"},
		"gosec":       {bin + "/golangci-lint", "run", "--no-config", "--issues-exit-code=0", "--default=none", "--enable=gosec"},
	}
}

func (l linters) checking(p *project) map[string]turns.Contender {
	contenders := map[string]turns.Contender{}
	for name, args := range l {
		contenders[name] = p.checking(args...)
	}
	return contenders
}

// eachSize runs a benchmark on a plugin of a usual size, on the largest that can be registered, and on a workspace.
func eachSize(b *testing.B, run func(*testing.B, *project)) {
	workspace := make([]generate.Plugin, 12)
	for i := range workspace {
		workspace[i] = generate.Plugin{Name: fmt.Sprint("store", i), Capabilities: usual, Seed: *seed + uint64(i)}
	}
	for _, plugins := range [][]generate.Plugin{{sized(usual)}, {sized(1000)}, workspace} {
		b.Run(fmt.Sprintf("%dx%d", len(plugins), plugins[0].Capabilities), func(b *testing.B) {
			p := newProject(b, plugins...)
			p.requireVerified()
			run(b, p)
			p.requireVerified()
		})
	}
}

// BenchmarkEdit times a verdict after an edit to one handler, and to a helper that all of them call.
// The floor is go list, which any checker must wait for.
func BenchmarkEdit(b *testing.B) {
	eachSize(b, func(b *testing.B, p *project) {
		contenders := map[string]turns.Contender{"floor": p.checking("go", "list", "-deps", "-json=ImportPath,GoFiles,Imports")}
		for name, args := range map[string][]string{"vet": {"go", "vet"}, "rtavet": {rtavet(b)}, "vettool": {"go", "vet", "-vettool=" + rtavet(b)}} {
			contenders[name] = p.checking(args...)
		}
		contenders["helper"] = p.timed(append([]string{rtavet(b)}, p.patterns...)...).After(func() { p.apply(generate.Helper) })
		// It would otherwise pay for the edit to the helper too, which it has not seen.
		vettool := contenders["vettool"]
		contenders["vettool"] = vettool.After(func() { vettool() })
		turns.Race(b, contenders).Report("vet", "rtavet", "rtavet/vet", "helper/vet", "vettool/vet", "floor/vet")
	})
}

// BenchmarkOtherTools compares rtavet after an edit with linters, and with go test, which runs sdktest.
func BenchmarkOtherTools(b *testing.B) {
	p := newProject(b, sized(usual))
	p.requireVerified()
	contenders := buildLinters(b).checking(p)
	contenders["rtavet"], contenders["test"] = p.checking(rtavet(b)), p.checking("go", "test")
	turns.Race(b, contenders).Report("rtavet/test", "rtavet/staticcheck", "rtavet/golangci", "rtavet/gosec")
}

// BenchmarkCold times a first run. The modules are downloaded, and every other cache is empty.
func BenchmarkCold(b *testing.B) {
	p := newProject(b, sized(usual))
	p.requireVerified()
	empty := func() { p.env = append(p.env, "GOCACHE="+b.TempDir(), "RTAVET_CACHE="+b.TempDir()) }
	results := turns.Race(b, map[string]turns.Contender{"rtavet": p.checking(rtavet(b)).After(empty)})
	results.Costs["vet"] = p.checking("go", "vet").After(empty)() // it takes a minute, so once is enough
	results.Report("vet", "rtavet", "rtavet/vet")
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
	flawed := sized(usual)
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
	p := newProject(b, sized(usual))
	p.run("git", "init")
	p.run("git", "add", ".")
	p.run("git", "-c", "user.name=bench", "-c", "user.email=bench@example.com", "-c", "commit.gpgSign=false", "commit", "-m", "first")
	turns.Race(b, map[string]turns.Contender{
		"diff": p.timed(rtavet(b), "diff", "HEAD").After(p.edit),
		"vet":  p.checking("go", "vet"),
	}).Report("diff", "diff/vet")
}
