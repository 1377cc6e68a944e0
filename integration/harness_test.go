package integration

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/rtakit/rta/internal/samples"
)

// root is the checkout.
var root = samples.Root()

var builds sync.Map

// built returns the path of one of the Makefile's programs.
func built(t testing.TB, name string) string {
	t.Helper()
	build, _ := builds.LoadOrStore(name, sync.OnceValues(exec.Command("make", "-C", root, "BIN="+filepath.Join(root, "bin"), name).CombinedOutput))
	if out, err := build.(func() ([]byte, error))(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return filepath.Join(root, "bin", name)
}

// installed returns the path of a program that the checkout cannot build. Only in CI is it a failure to lack it.
func installed(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("RTA_CI") == "1" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
	return path
}

// project is a directory to run commands in.
type project struct {
	testing.TB
	dir string
	env []string
}

func newProject(t testing.TB) *project {
	t.Helper()
	dir, err := filepath.EvalSymlinks(t.TempDir())
	p := &project{TB: t, dir: dir, env: []string{
		"RTAVET_CACHE=" + t.TempDir(), "GOLANGCI_LINT_CACHE=" + t.TempDir(),
		"GIT_CONFIG_GLOBAL=" + os.DevNull, "GIT_ALLOW_PROTOCOL=file",
		"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com", "GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com",
	}}
	p.must(err)
	return p
}

// mutationRule is broken by the sample plugin's handler.
const mutationRule = "safety/read-mutates"

// newHive returns a module that holds the sample plugin, and takes the SDK from the checkout.
func newHive(t testing.TB) *project {
	t.Helper()
	p := newProject(t)
	p.unpack("testdata/hive.txtar")
	samples.WriteModule(t, p.dir, "example.com/hive")
	return p
}

func (p *project) unpack(path string) {
	p.Helper()
	archive, err := txtar.ParseFile(path)
	p.must(err)
	for _, file := range archive.Files {
		p.write(file.Name, string(file.Data))
	}
}

func (p *project) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *project) path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(p.dir, name)
}

func (p *project) read(name string) string {
	p.Helper()
	data, err := os.ReadFile(p.path(name))
	p.must(err)
	return string(data)
}

func (p *project) write(name, text string) {
	p.Helper()
	p.must(os.MkdirAll(filepath.Dir(p.path(name)), 0o755))
	p.must(os.WriteFile(p.path(name), []byte(text), 0o644))
}

func (p *project) edit(name, old, replacement string) {
	p.Helper()
	p.write(name, p.replaced(p.read(name), old, replacement))
}

func (p *project) replaced(text, old, replacement string) string {
	p.Helper()
	p.expect(text, old)
	return strings.ReplaceAll(text, old, replacement)
}

// expect fails unless text holds each of the parts.
func (p *project) expect(text string, parts ...string) {
	p.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			p.Fatalf("no %q in:\n%s", part, text)
		}
	}
}

// relocatable builds as a release does, so that the build cache serves a copy of the source in any directory.
func (p *project) relocatable() {
	p.env = append(p.env, "GOFLAGS=-trimpath -modcacherw", "CGO_ENABLED=0")
}

// onPath lets what the project's commands start find the programs in dir.
func (p *project) onPath(dir string) {
	p.env = append(p.env, "PATH="+dir+string(os.PathListSeparator)+os.Getenv("PATH"))
}

func (p *project) command(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(p.Context(), args[0], args[1:]...)
	cmd.Dir = p.dir
	cmd.Env = append(cmd.Environ(), p.env...)
	return cmd
}

// run returns all that a command prints, and its exit code.
func (p *project) run(args ...string) (output string, code int) {
	p.Helper()
	out, err := p.command(args...).CombinedOutput()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return string(out), exit.ExitCode()
	}
	p.must(err)
	return string(out), 0
}

// exits returns all that a command prints, which must end with the given code.
func (p *project) exits(want int, args ...string) string {
	p.Helper()
	out, code := p.run(args...)
	if code != want {
		p.Fatalf("%s: exit code %d, want %d:\n%s", strings.Join(args, " "), code, want, out)
	}
	return out
}

func (p *project) ok(args ...string) string {
	p.Helper()
	return p.exits(0, args...)
}

func (p *project) goEnv(name string) string {
	p.Helper()
	return strings.TrimSpace(p.ok("go", "env", name))
}

func (p *project) commit() {
	p.Helper()
	p.ok("git", "init", "-q")
	p.ok("git", "add", "-A")
	p.ok("git", "commit", "-qm", "save")
}

// sample returns the code block of the manual that holds some text.
func (p *project) sample(holding string) string {
	p.Helper()
	for _, block := range regexp.MustCompile("(?s)```\\w+\n(.*?)```").FindAllStringSubmatch(p.read(root+"/docs/editors-and-ci.md"), -1) {
		if strings.Contains(block[1], holding) {
			return block[1]
		}
	}
	p.Fatalf("no sample in the manual holds %q", holding)
	return ""
}
