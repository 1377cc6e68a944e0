package e2e

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/hosttest"
)

type processFacts struct {
	PID, Group    int
	Env           []string
	NullStdin     bool
	SocketDirMode fs.FileMode
}

func (p processFacts) getenv(name string) string {
	for _, entry := range p.Env {
		if value, ok := strings.CutPrefix(entry, name+"="); ok {
			return value
		}
	}
	return ""
}

func TestWhatThePluginSees(t *testing.T) {
	h := labHome(t)
	passed := append(slices.DeleteFunc(slices.Clone(h.Env), func(e string) bool { return strings.HasPrefix(e, "TERM=") }),
		"TZ=UTC", "LC_TIME=C", "SSL_CERT_FILE=/none", "SSL_CERT_DIR=/none")
	h.Env = append(slices.Clone(passed), "TERM=xterm", "AWS_SECRET_ACCESS_KEY=x", "RTA_LAB_TOKEN=x", "PLUGIN_UNIX_SOCKET_DIR=/none", "PLUGIN_CLIENT_CERT=x")
	cmd := h.Command("lab", "process")
	cmd.Stdin = strings.NewReader("the host's own")
	facts := parse[processFacts](t, h.Wait(cmd).Stdout)

	equal(t, "stdin is the null device", facts.NullStdin, true)
	equal(t, "process group", facts.Group, facts.PID)
	equal(t, "socket directory's mode", facts.SocketDirMode, 0o700)
	equal(t, "socket directory's parent", filepath.Dir(facts.getenv("PLUGIN_UNIX_SOCKET_DIR")), h.Tmp)
	equal(t, "left in TMPDIR", list(t, h.Tmp), nil)

	for _, name := range []string{"HOST", "HOST_PID", "MIN_PORT", "MAX_PORT", "PROTOCOL_VERSIONS", "UNIX_SOCKET_DIR"} {
		passed = append(passed, "PLUGIN_"+name+"="+facts.getenv("PLUGIN_"+name))
	}
	equal(t, "environment", slices.Sorted(slices.Values(facts.Env)), slices.Sorted(slices.Values(passed)))
}

func TestPluginCannotReachTheTerminal(t *testing.T) {
	h := labHome(t)
	term := h.Terminal("lab", "sh", "echo boo > /dev/tty")
	equal(t, "exit", term.Wait(), 1)
	expect.Lacks(t, term.Output(), "boo")
}

func TestEachProcessHasItsOwnSocketDirectory(t *testing.T) {
	h := labHome(t)
	wrapLab(t, h, "twin", "")
	h.OK("plugin", "trust", "twin")
	c := serve(t, h)
	var dirs []string
	for _, tool := range []string{"lab_process", "twin_process"} {
		dirs = append(dirs, filepath.Base(parse[processFacts](t, c.OK(tool, nil).Body).getenv("PLUGIN_UNIX_SOCKET_DIR")))
	}
	equal(t, "in TMPDIR", list(t, h.Tmp), slices.Sorted(slices.Values(dirs)))
}

func TestTempDirAtTheBoundary(t *testing.T) {
	h := newHome(t)
	_, mark := tattler(t, h, "1")
	h.OK("plugin", "trust", "lab")
	longest := map[string]int{"linux": 107 - 37, "darwin": 103 - 37}[runtime.GOOS]
	fits := h.Tmp + "/" + strings.Repeat("x", longest-len(h.Tmp)-1)
	expect.NoError(t, os.Mkdir(fits, 0o700))
	expect.NoError(t, os.Mkdir(fits+"x", 0o700))

	h.Env = append(h.Env, "TMPDIR="+fits+"/")
	dir := parse[processFacts](t, h.OK("lab", "process")).getenv("PLUGIN_UNIX_SOCKET_DIR")
	equal(t, "the longest path of a socket", len(dir+"/plugin4294967295"), longest+37)

	expect.NoError(t, os.Remove(mark))
	h.Env = append(h.Env, "TMPDIR="+fits+"x")
	expect.Contains(t, h.Fails(1, "plugin.tmpdir.toolong", "lab", "process"), fmt.Sprint("at most ", longest))
	expect.Contains(t, h.Run("doctor").Stdout, "plugin.tmpdir.toolong")
	equal(t, "it started", exists(mark), false)
}

func TestUnusableTempDir(t *testing.T) {
	h := labHome(t)
	unusable := []string{h.Tmp + "/absent", h.WriteFile("file", ""), filepath.Dir(h.WriteFile("a|b/file", ""))}
	for _, dir := range unusable {
		h.Env = append(h.Env, "TMPDIR="+dir)
		expect.Contains(t, h.Fails(1, "plugin.tmpdir.unusable", "lab", "process"), dir)
		h.Fails(1, "core.doctor", "doctor")
	}
}

func TestReadOnlyTempDir(t *testing.T) {
	h := labHome(t)
	expect.NoError(t, os.Chmod(h.Tmp, 0o500))
	cmd := h.Command("lab", "process")
	if os.Getuid() == 0 {
		if cmd = h.Program("setpriv", "--bounding-set=-dac_override", h.RTA, "lab", "process"); cmd.Err != nil {
			t.Skip("root writes anywhere, and there is no setpriv to give that up")
		}
	}
	expect.Contains(t, h.Wait(cmd).Stderr, "plugin.tmpdir.unusable", "permission denied")
}

func TestOnlyItsHostCanCallAPlugin(t *testing.T) {
	h := labHome(t)
	startFamily(t, h, "hang")
	sockets, err := filepath.Glob(h.Tmp + "/rta.*/plugin[0-9]*")
	expect.NoError(t, err)
	equal(t, "sockets", len(sockets), 1)
	conn, err := net.Dial("unix", sockets[0])
	expect.NoError(t, err)
	defer conn.Close()
	expect.NoError(t, conn.SetDeadline(time.Now().Add(hosttest.Patience)))

	// A gRPC server greets whoever it admits with its settings.
	if n, err := conn.Read(make([]byte, 1)); n != 0 || !errors.Is(err, io.EOF) {
		t.Errorf("the plugin talked to a stranger: read %d bytes, %v", n, err)
	}
}

func TestPluginRunByHandSaysWhatItIs(t *testing.T) {
	h := newHome(t)
	r := h.Wait(h.Program(hosttest.Build(t, labPackage)))
	equal(t, "exit", r.Exit, 1)
	expect.Contains(t, r.Stderr, "rta plugin trust lab")
}
