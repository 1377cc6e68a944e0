//go:build unix

package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rtakit/rta/bench/generate"
)

// The benchmarks mean nothing unless the analyzers get through all of a plugin that has gRPC behind it.
func TestGeneratedPluginsAreFullyChecked(t *testing.T) {
	p := newProject(t, sized(100))
	if _, out := p.run(rtavet(t), "-strict"); !strings.Contains(out, "store: 100 of 100 capabilities resolved") {
		t.Errorf("rtavet printed:\n%s", out)
	}
	if _, deps := p.run("go", "list", "-deps"); !strings.Contains(deps, "\ngoogle.golang.org/grpc\n") {
		t.Error("the plugin does not import gRPC")
	}
}

// BenchmarkEdit times a verdict after a one-line edit. The floor is go list, which any checker must wait for.
func BenchmarkEdit(b *testing.B) {
	for _, n := range []int{10, 100, 1000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) { compareAfterEdit(b, newProject(b, sized(n)), "./...") })
	}
	b.Run("workspace", func(b *testing.B) {
		plugins := make([]generate.Plugin, 12)
		for i := range plugins {
			plugins[i] = generate.Plugin{Name: fmt.Sprint("store", i), Capabilities: 100, Seed: *seed + uint64(i)}
		}
		compareAfterEdit(b, newProject(b, plugins...), "work")
	})
}

func compareAfterEdit(b *testing.B, p *project, pattern string) {
	costs := race(b, map[string]contender{
		"rtavet":  p.afterEdit(rtavet(b), pattern),
		"vettool": p.afterEdit("go", "vet", "-vettool="+rtavet(b), pattern),
		"vet":     p.afterEdit("go", "vet", pattern),
		"test":    p.afterEdit("go", "test", pattern),
		"floor":   p.afterEdit("go", "list", "-deps", "-json=ImportPath,GoFiles,Imports", pattern),
	})
	b.ReportMetric(milliseconds(costs["rtavet"]), "rtavet-ms")
	b.ReportMetric(costs["rtavet"].megabytes, "rtavet-MB")
	for _, pair := range []string{"rtavet/vet", "floor/vet", "rtavet/test", "vettool/vet"} {
		over, under, _ := strings.Cut(pair, "/")
		b.ReportMetric(ratio(costs[over], costs[under]), pair)
	}
}

// BenchmarkCold times a first run. The modules are downloaded, and every other cache is empty.
func BenchmarkCold(b *testing.B) {
	p := newProject(b, sized(100))
	empty := func() { p.env = []string{"GOCACHE=" + b.TempDir(), "RTAVET_CACHE=" + b.TempDir()} }
	ours := race(b, map[string]contender{"rtavet": {p, empty, []string{rtavet(b)}}})["rtavet"]
	b.ReportMetric(milliseconds(ours), "rtavet-ms")
	b.ReportMetric(ours.megabytes, "rtavet-MB")
	if !testing.Short() { // it takes a minute, so once is enough
		empty()
		stock, _ := p.run("go", "vet", "./...")
		b.ReportMetric(ratio(ours, stock), "rtavet/vet")
	}
}

// BenchmarkScale compares ten times the capabilities.
func BenchmarkScale(b *testing.B) {
	costs := race(b, map[string]contender{
		"small": newProject(b, sized(100)).afterEdit(rtavet(b)),
		"large": newProject(b, sized(1000)).afterEdit(rtavet(b)),
	})
	b.ReportMetric(ratio(costs["large"], costs["small"]), "time-1000/100")
	b.ReportMetric(costs["large"].megabytes/costs["small"].megabytes, "memory-1000/100")
}

// BenchmarkFix times mending ten mistakes. Only rtavet -fix also checks the result.
func BenchmarkFix(b *testing.B) {
	flawed := sized(100)
	flawed.Mistakes = 10
	p := newProject(b, flawed)
	path := filepath.Join(p.dir, "family0.go")
	src, err := os.ReadFile(path)
	p.must(err)
	unfix := func() { p.must(os.WriteFile(path, src, 0o644)); p.edit() }
	costs := race(b, map[string]contender{
		"fix":     {p, unfix, []string{rtavet(b), "-fix"}},
		"vettool": {p, unfix, []string{"go", "vet", "-fix", "-vettool=" + rtavet(b), "./..."}},
		"vet":     {p, unfix, []string{"go", "vet", "-fix", "./..."}},
	})
	b.ReportMetric(milliseconds(costs["fix"]), "fix-ms")
	b.ReportMetric(costs["fix"].megabytes, "fix-MB")
	b.ReportMetric(ratio(costs["fix"], costs["vet"]), "fix/vet")
	b.ReportMetric(ratio(costs["vettool"], costs["vet"]), "vettool/vet")
}

// BenchmarkDiff times rtavet diff against the last commit.
func BenchmarkDiff(b *testing.B) {
	p := newProject(b, sized(100))
	p.run("git", "init")
	p.run("git", "add", ".")
	p.run("git", "-c", "user.name=bench", "-c", "user.email=bench@example.com", "-c", "commit.gpgSign=false", "commit", "-m", "first")
	costs := race(b, map[string]contender{
		"diff": p.afterEdit(rtavet(b), "diff", "HEAD"),
		"vet":  p.afterEdit("go", "vet", "./..."),
	})
	b.ReportMetric(milliseconds(costs["diff"]), "diff-ms")
	b.ReportMetric(costs["diff"].megabytes, "diff-MB")
	b.ReportMetric(ratio(costs["diff"], costs["vet"]), "diff/vet")
}
