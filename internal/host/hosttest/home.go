package hosttest

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// Patience is how long anything may take before a test gives up on it.
const Patience = 2 * time.Minute

// Home is one user's machine, as rta sees it.
type Home struct {
	RTA    string // the binary
	Dir    string // HOME
	Config string // rta's configuration directory
	Data   string // rta's data directory
	Bin    string // first on PATH
	Tmp    string // TMPDIR
	Work   string // the working directory, outside HOME
	// Env is the whole environment of each command. A later entry wins.
	Env []string

	t testing.TB
	// user is who commands run as, if not the test's own user.
	user *syscall.Credential
}

// New returns an empty home that is removed when the test ends.
func New(t testing.TB) *Home {
	t.Helper()
	rta := Build(t, rtaPackage)
	// Not t.TempDir, whose path can be too long for a socket's.
	root, err := os.MkdirTemp("/tmp", "home")
	check(t, err)
	t.Cleanup(func() { check(t, os.RemoveAll(root)) })
	root, err = filepath.EvalSymlinks(root)
	check(t, err)
	h := &Home{
		RTA: rta, Dir: root + "/home", Bin: root + "/bin", Tmp: root + "/tmp", Work: root + "/work",
		Config: root + "/home/.config/rta", Data: root + "/home/.local/share/rta", t: t,
	}
	for _, dir := range []string{h.Dir, h.Bin, h.Tmp, h.Work} {
		check(t, os.Mkdir(dir, 0o700))
	}
	check(t, os.Symlink(rta, filepath.Join(h.Bin, "rta")))
	h.Env = []string{"HOME=" + h.Dir, "TMPDIR=" + h.Tmp, "PATH=" + h.Bin + ":/usr/bin:/bin", "TERM=xterm-256color", "LANG=C.UTF-8"}
	return h
}

// Place builds pkg and puts it on PATH as the plugin called name, untrusted.
// It returns the path of that file.
func (h *Home) Place(name, pkg string) string {
	h.t.Helper()
	binary, err := os.ReadFile(Build(h.t, pkg))
	check(h.t, err)
	return h.WriteProgram("rta-plugin-"+name, string(binary))
}

// Install places a plugin and trusts it.
func (h *Home) Install(name, pkg string) string {
	h.t.Helper()
	path := h.Place(name, pkg)
	h.OK("plugin", "trust", name)
	return path
}

// WriteProgram puts an executable on PATH and returns its path.
func (h *Home) WriteProgram(name, content string) string {
	h.t.Helper()
	// A child forked meanwhile would hold the file open, and make running it fail with ETXTBSY.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	path := filepath.Join(h.Bin, name)
	check(h.t, os.WriteFile(path, []byte(content), 0o700))
	return path
}

// WriteFile writes an owner-only file, and its directories, and returns its
// path. A relative name is under HOME.
func (h *Home) WriteFile(name, content string) string {
	h.t.Helper()
	if !filepath.IsAbs(name) {
		name = filepath.Join(h.Dir, name)
	}
	check(h.t, os.MkdirAll(filepath.Dir(name), 0o700))
	check(h.t, os.WriteFile(name, []byte(content), 0o600))
	return name
}

// Configure writes the configuration file.
func (h *Home) Configure(yaml string) {
	h.t.Helper()
	h.WriteFile(filepath.Join(h.Config, "config.yaml"), yaml)
}

// Command returns an rta command that is killed when the test ends.
func (h *Home) Command(args ...string) *exec.Cmd { return h.Program(h.RTA, args...) }

// Program is Command for any other program.
func (h *Home) Program(name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(h.t.Context(), name, args...)
	cmd.Dir, cmd.Env = h.Work, h.Env
	if h.user != nil {
		h.handOver()
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: h.user}
	}
	return cmd
}

// Result is how a command ended.
type Result struct {
	Stdout, Stderr string
	Exit           int
}

// Run runs rta with nothing on its standard input.
func (h *Home) Run(args ...string) Result {
	h.t.Helper()
	return h.Wait(h.Command(args...))
}

// Wait runs a command to its end.
func (h *Home) Wait(cmd *exec.Cmd) Result {
	h.t.Helper()
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); !errors.As(err, new(*exec.ExitError)) {
		check(h.t, err)
	}
	return Result{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// OK runs rta, requires success and returns its standard output.
func (h *Home) OK(args ...string) string {
	h.t.Helper()
	r := h.Run(args...)
	if r.Exit != 0 {
		h.t.Fatalf("rta %q: exit %d\n%s%s", args, r.Exit, r.Stdout, r.Stderr)
	}
	return r.Stdout
}

// Fails runs rta, requires that exit status and error code, and returns its standard error.
func (h *Home) Fails(exit int, code string, args ...string) string {
	h.t.Helper()
	r := h.Run(args...)
	if r.Exit != exit || !strings.Contains(r.Stderr, code) {
		h.t.Fatalf("rta %q: exit %d, want %d and %s\n%s%s", args, r.Exit, exit, code, r.Stdout, r.Stderr)
	}
	return r.Stderr
}

// Eventually waits until done reports true.
func Eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(Patience); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
