package launch

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/rtakit/rta/sdk/view"
)

const (
	// socketDirName holds the host's process ID and a random part.
	socketDirName = "rta.%07d.%.7s"
	// socketOverhead is what the directory and go-plugin's name for the socket add to TMPDIR.
	socketOverhead = len("/rta.0000000.AAAAAAA") + len("/plugin4294967295")
	maxTempDir     = len(syscall.RawSockaddrUnix{}.Path) - 1 - socketOverhead
)

// CheckTempDir returns the error, if any, that TMPDIR would give a launch.
func CheckTempDir() error {
	dir, err := newSocketDir()
	if err != nil {
		return err
	}
	return os.Remove(dir)
}

func newSocketDir() (string, error) {
	tmp, err := filepath.Abs(os.TempDir())
	if len(tmp) > maxTempDir {
		return "", view.Errorf("plugin.tmpdir.toolong", "TMPDIR is %d bytes long, and a plugin's socket needs it to be at most %d", len(tmp), maxTempDir).
			WithHint("set TMPDIR to a shorter directory, such as /tmp")
	}
	if err != nil || strings.ContainsAny(tmp, "|\n") {
		return "", unusable(tmp, cmp.Or(err, errors.New("the handshake cannot carry a path with | or a line break")))
	}
	dir := filepath.Join(tmp, fmt.Sprintf(socketDirName, os.Getpid(), rand.Text()))
	if err := os.Mkdir(dir, 0o700); err != nil {
		return "", unusable(tmp, errors.Unwrap(err))
	}
	return dir, nil
}

func unusable(tmp string, why error) error {
	return view.Errorf("plugin.tmpdir.unusable", "a plugin's socket cannot be put in TMPDIR, %s: %w", tmp, why).
		WithHint("set TMPDIR to a directory that exists and that you can write to, such as /tmp")
}

// sweep removes the socket directories of hosts that were killed together with their supervisors.
func sweep(tmp string) {
	entries, _ := os.ReadDir(tmp)
	for _, entry := range entries {
		if abandoned(entry) {
			_ = os.RemoveAll(filepath.Join(tmp, entry.Name()))
		}
	}
}

func abandoned(entry os.DirEntry) bool {
	var pid int
	var random string
	_, err := fmt.Sscanf(entry.Name(), "rta.%7d.%7s", &pid, &random)
	if err != nil || len(random) != 7 || entry.Name() != fmt.Sprintf(socketDirName, pid, random) || !entry.IsDir() {
		return false
	}
	info, err := entry.Info()
	return err == nil && int(info.Sys().(*syscall.Stat_t).Uid) == os.Getuid() && errors.Is(syscall.Kill(pid, 0), syscall.ESRCH)
}
