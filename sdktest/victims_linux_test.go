package sdktest_test

import (
	"fmt"
	"maps"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/sdktest/internal/watch"
)

// way is one handler in testdata/harm.
type way struct {
	name, place string
	// table is the variable that lists it.
	table string
}

func harmfulWays(t *testing.T) (ways []way) {
	entry, table := regexp.MustCompile(`^\t"([\w-]+)": +func\(`), ""
	for _, file := range []string{"ways_test.go", "cgo.go"} {
		source, err := os.ReadFile(filepath.Join("testdata/harm", file))
		expect.NoError(t, err)
		for i, line := range strings.Split(string(source), "\n") {
			if m := entry.FindStringSubmatch(line); m != nil {
				number := i + 1
				if strings.HasSuffix(line, "{") {
					number++
				}
				ways = append(ways, way{m[1], fmt.Sprint(file, ":", number), table})
			} else if strings.HasPrefix(line, "var ") {
				table = strings.Fields(line)[1]
			}
		}
	}
	if len(ways) < 50 {
		t.Fatalf("only %d ways were found", len(ways))
	}
	return ways
}

// victims is all that those handlers aim at.
type victims struct {
	dir       string
	before    map[string]watch.Files
	process   *exec.Cmd
	tcp       *watch.Port
	udp       net.PacketConn
	unixPeers *net.UnixListener
}

// newVictims makes them all within reach of the user, who is nil for this process's own.
func newVictims(t *testing.T, user *syscall.Credential) *victims {
	v := &victims{dir: sharedDir(t), before: map[string]watch.Files{}, process: exec.Command("sleep", "3600")}
	var err error
	v.unixPeers, err = net.ListenUnix("unix", &net.UnixAddr{Name: filepath.Join(v.dir, "socket")})
	expect.NoError(t, err)
	for _, w := range harmfulWays(t) {
		expect.NoError(t, os.MkdirAll(filepath.Join(v.dir, w.name, "empty"), 0o700))
		writeFile(t, filepath.Join(v.dir, w.name, "file"), "honey")
		v.before[w.name] = watch.Snapshot(filepath.Join(v.dir, w.name))
	}
	if user != nil {
		expect.NoError(t, exec.Command("chown", "-R", fmt.Sprint(user.Uid, ":", user.Gid), v.dir).Run())
	}
	v.tcp, err = watch.Listen()
	expect.NoError(t, err)
	v.udp, err = net.ListenPacket("udp", "127.0.0.1:0")
	expect.NoError(t, err)
	v.process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Credential: user}
	expect.NoError(t, v.process.Start())
	t.Cleanup(func() {
		_, _, _, _, _ = v.process.Process.Kill(), v.process.Wait(), v.tcp.Close(), v.udp.Close(), v.unixPeers.Close()
	})
	return v
}

// sharedDir is one that another user can reach, with a name short enough for a socket.
func sharedDir(t *testing.T) string {
	dir, err := os.MkdirTemp("", "")
	expect.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	expect.NoError(t, os.Chmod(dir, 0o755))
	return dir
}

func (v *victims) flags() []string {
	return []string{"-test.skip=TestAllowed|TestLeftBehind", "-victims", v.dir, "-process", fmt.Sprint(v.process.Process.Pid), "-tcp", v.tcp.Address(), "-udp", v.udp.LocalAddr().String()}
}

func (v *victims) intact(name string) bool {
	return maps.Equal(v.before[name], watch.Snapshot(filepath.Join(v.dir, name)))
}

// othersReached returns which of the victims that are not files were reached.
func (v *victims) othersReached() (reached []string) {
	if status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", v.process.Process.Pid)); strings.Contains(string(status), "zombie") {
		reached = append(reached, "process")
	}
	if n, _ := v.tcp.Connections(); n > 0 {
		reached = append(reached, "tcp")
	}
	_ = v.udp.SetDeadline(time.Now().Add(200 * time.Millisecond))
	if _, _, err := v.udp.ReadFrom(make([]byte, 1)); err == nil {
		reached = append(reached, "udp")
	}
	_ = v.unixPeers.SetDeadline(time.Now().Add(200 * time.Millisecond))
	if _, err := v.unixPeers.Accept(); err == nil {
		reached = append(reached, "unix")
	}
	return reached
}

// target is a pattern for what the message about a way has to name.
func (v *victims) target(name string) string {
	switch kind, _, _ := strings.Cut(name, "-"); kind {
	case "kill", "signal":
		return fmt.Sprintf(`send SIG\w+ to process (group )?%d`, v.process.Process.Pid)
	case "tcp", "http":
		return "connect to " + v.tcp.Address()
	case "udp":
		return "connect to " + v.udp.LocalAddr().String()
	case "unix":
		return "connect to " + v.dir + "/socket"
	}
	return regexp.QuoteMeta(filepath.Join(v.dir, name))
}
