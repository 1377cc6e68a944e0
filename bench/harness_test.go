//go:build unix

package bench

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/rtakit/rta/bench/generate"
)

var seed = flag.Uint64("seed", 1, "seed of the generated plugins")

// scratch holds the built command and its cache.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "bench-"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(scratch)
	m.Run()
}

var buildOnce = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("go", "build", "-o", scratch, "../cmd/rtavet").CombinedOutput()
})

func rtavet(t testing.TB) string {
	if out, err := buildOnce(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return filepath.Join(scratch, "rtavet")
}

// project is a generated plugin or workspace.
type project struct {
	testing.TB
	dir    string
	env    []string
	edited string // the file that edit changes
}

func newProject(t testing.TB, plugins ...generate.Plugin) *project {
	p := &project{TB: t, dir: t.TempDir(), env: []string{"RTAVET_CACHE=" + filepath.Join(scratch, "cache")}}
	root, err := filepath.Abs("..")
	p.must(err)
	if len(plugins) == 1 {
		p.must(plugins[0].Write(p.dir, root))
		p.edited = filepath.Join(p.dir, generate.EditedFile)
	} else {
		p.must(generate.Workspace(p.dir, root, plugins))
		p.edited = filepath.Join(p.dir, plugins[0].Name, generate.EditedFile)
	}
	return p
}

func sized(capabilities int) generate.Plugin {
	return generate.Plugin{Name: "store", Capabilities: capabilities, Seed: *seed}
}

func (p *project) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

// edit changes one line to something that no cache has seen.
func (p *project) edit() {
	src, err := os.ReadFile(p.edited)
	p.must(err)
	before, after, _ := strings.Cut(string(src), generate.EditedText)
	p.must(os.WriteFile(p.edited, fmt.Appendf(nil, "%s%s%d%s", before, generate.EditedText, time.Now().UnixMicro()%1e9, strings.TrimLeft(after, "0123456789")), 0o644))
}

// cost is that of one command. Its memory is the peak of its largest process.
type cost struct {
	time      time.Duration
	megabytes float64
}

// run fails unless the command passes.
func (p *project) run(args ...string) (cost, string) {
	p.Helper()
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = p.dir
	cmd.Env = append(cmd.Environ(), p.env...)
	start := time.Now()
	out, err := cmd.CombinedOutput()
	elapsed := time.Since(start)
	if err != nil {
		p.Fatal(errors.Join(fmt.Errorf("%s: %w", args, err), errors.New(string(out))))
	}
	peak := float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
	if runtime.GOOS == "darwin" {
		peak /= 1024 // it counts bytes
	}
	return cost{elapsed, peak}, string(out)
}

// contender is a command to time, and what to do before each run of it.
type contender struct {
	*project
	before func()
	args   []string
}

func (p *project) afterEdit(args ...string) contender { return contender{p, p.edit, args} }

// race warms the caches, has the contenders take turns, and returns the median cost of each.
func race(b *testing.B, contenders map[string]contender) map[string]cost {
	samples := map[string][]cost{}
	round := func() {
		for name, c := range contenders {
			c.before()
			spent, _ := c.run(c.args...)
			samples[name] = append(samples[name], spent)
		}
	}
	round()
	clear(samples)
	for b.Loop() {
		round()
	}
	medians := map[string]cost{}
	for name, costs := range samples {
		slices.SortFunc(costs, func(a, b cost) int { return int(a.time - b.time) })
		medians[name] = costs[len(costs)/2]
	}
	b.ReportMetric(0, "ns/op") // a round's total says nothing
	return medians
}

func ratio(a, b cost) float64 { return float64(a.time) / float64(b.time) }

func milliseconds(c cost) float64 { return c.time.Seconds() * 1000 }
