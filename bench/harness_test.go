//go:build unix

package bench

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rtakit/rta/bench/generate"
	"github.com/rtakit/rta/internal/host/hosttest"
	"github.com/rtakit/rta/internal/samples"
	"github.com/rtakit/rta/internal/turns"
)

var seed = flag.Uint64("seed", 1, "seed of the generated plugins")

func TestMain(m *testing.M) { hosttest.Main(m) }

func rtavet(t testing.TB) string { return hosttest.Build(t, "../cmd/rtavet") }

// project is a generated plugin or workspace.
type project struct {
	testing.TB
	dir      string
	env      []string
	edited   string   // the directory of the plugin that edits change
	patterns []string // of all its packages
}

func newProject(t testing.TB, plugins ...generate.Plugin) *project {
	p := &project{TB: t, dir: t.TempDir(), env: []string{"RTAVET_CACHE=" + t.TempDir()}}
	if len(plugins) == 1 {
		p.must(plugins[0].Write(p.dir, samples.Root()))
		p.edited, p.patterns = p.dir, []string{"./..."}
		return p
	}
	p.must(generate.Workspace(p.dir, samples.Root(), plugins))
	p.edited = filepath.Join(p.dir, plugins[0].Name)
	for _, plugin := range plugins {
		p.patterns = append(p.patterns, "./"+plugin.Name+"/...")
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

func (p *project) apply(e generate.Edit) {
	path := filepath.Join(p.edited, e.File)
	src, err := os.ReadFile(path)
	p.must(err)
	p.must(os.WriteFile(path, []byte(e.Apply(string(src), "")), 0o644))
}

// edit changes one handler.
func (p *project) edit() { p.apply(generate.Handler) }

func (p *project) command(args ...string) *exec.Cmd {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = p.dir
	cmd.Env = append(cmd.Environ(), p.env...)
	return cmd
}

// run returns what a command prints, and fails unless it passes.
func (p *project) run(args ...string) string {
	p.Helper()
	out, err := p.command(args...).CombinedOutput()
	if err != nil {
		p.Fatalf("%s: %v\n%s", args, err, out)
	}
	return string(out)
}

func (p *project) timed(args ...string) turns.Contender {
	return turns.Command(p, func() *exec.Cmd { return p.command(args...) })
}

// checking times a command on all packages after an edit.
func (p *project) checking(args ...string) turns.Contender {
	return p.timed(append(args, p.patterns...)...).After(p.edit)
}
